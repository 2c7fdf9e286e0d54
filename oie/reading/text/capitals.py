"""Text as a parser's model knows it. Each character keeps its place; slots keep their own spelling."""

import re

from oie.reading.language import common_words
from oie.reading.parsers import LoadedParser
from oie.reading.words import TextWords

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_TWO_CAPITALS = re.compile(r"[A-ZÀ-Þ]'?[A-ZÀ-Þ]")
_SHOUTED_RUN = 3
_LONGEST_ACRONYM = 4


def in_usual_case(
    text: str, lang: str | None, words: TextWords, parser: LoadedParser, seams: tuple[int, ...] = ()
) -> str:
    """Models take a word in capitals for a name, and so lose the negation in "DOESN'T" or "NUNCA"."""
    text = text.replace("’", "'")  # which they hardly know either
    if (first := _WORD.match(text)) and first[0] in words.clause_openers:  # after a semicolon
        text = text[0].upper() + text[1:]
    for seam in seams:  # an item's "The" no longer opens a sentence
        first = _WORD.match(text, seam + 2)
        if first and first[0].lower() in words.openers and len(first[0].lower()) == len(first[0]) > 1:
            text = text[: first.start()] + first[0].lower() + text[first.end() :]
    if not _TWO_CAPITALS.search(text) and not _may_be_title(text):
        return text
    found = list(_WORD.finditer(text))
    spellings = [word[0] for word in found]
    plain = common_words(lang) | words.negators | words.denials | words.hedges | words.subordinators
    is_title = _is_title(spellings, plain) and "capitalised-nouns" not in words.habits
    shouted = _shouted(spellings, plain - words.acronyms)
    characters = list(text)
    for index, word in enumerate(spellings):
        lower = word.lower()
        is_plain = lower in plain or lower.endswith(words.contractions)
        if index in shouted or (is_title and word.istitle()):
            usual = lower if is_plain else _commonest_case(word, parser) if word.isupper() else word
        elif word.isupper() and len(word) > 1 and lower not in words.acronyms:
            is_emphasised = len(word) > _LONGEST_ACRONYM and parser.rank(lower) is not None
            usual = lower if is_plain else _commonest_case(word, parser) if is_emphasised else word
        else:
            usual = lower if lower in words.negators and not word.istitle() else word
        if usual != word and len(usual) == len(word) and word != "I":
            characters[slice(*found[index].span())] = usual if index else word[0] + usual[1:]
    return "".join(characters)


def _may_be_title(text: str) -> bool:
    return 2 * sum(word[:1].isupper() for word in text.split()) > text.count(" ") + 1


def _is_title(spellings: list[str], plain: frozenset[str]) -> bool:
    """Whether Each Word Has A Capital, as in a headline."""
    long_words = [word for word in spellings if len(word) > _LONGEST_ACRONYM]
    capitalised = [word for word in spellings[1:] if word[0].isupper()]
    return all(word[0].isupper() for word in long_words) and (
        2 * len(capitalised) > len(spellings) and any(word.lower() in plain for word in capitalised)
    )


def _shouted(spellings: list[str], plain: frozenset[str]) -> set[int]:
    """The words in runs of capitals that are no row of acronyms."""
    shouted: set[int] = set()
    start = 0
    for end, word in enumerate([*spellings, ""]):
        if not word.replace("ß", "").isupper():
            run = [word.lower() for word in spellings[start:end]]
            if len(run) >= _SHOUTED_RUN and (len(run) == len(spellings) or not plain.isdisjoint(run)):
                shouted.update(range(start, end))
            start = end + 1
    return shouted


def _commonest_case(word: str, parser: LoadedParser) -> str:
    spellings = word.lower(), word.capitalize(), word
    ranks = {rank: spelling for spelling in spellings if (rank := parser.rank(spelling)) is not None}
    if ranks:
        return ranks[min(ranks)]
    is_word = "'" in word or parser.knows(spellings[0]) or not parser.knows("a")  # or it knows none at all
    return spellings[0 if is_word else 1]
