"""Tokens as spaCy's models saw them in training, which is not always how its tokenisers cut."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from oie.reading.words import LOST_LETTER, TextWords

_LONGEST_KEPT_TOGETHER = 100  # tokens; more is a text without punctuation
_STOPS = tuple(".!?…。！？؟।")
_HYPHENATED = re.compile(r"\b\w++(?:-\w++)++")
_DAMAGED = re.compile(rf"(?<![\w{LOST_LETTER}])\w*+{LOST_LETTER}[\w{LOST_LETTER}]*+")
_NEXT_WORD = re.compile(r" (\w+)")
_QUOTED = re.compile(r"""(?<!\w)["“]([\w'-]++(?: [\w'-]++){1,9})[,.]?["”]""")
_SHORTENED = re.compile(r"(?<![\w.])\w++(?:\.\w++)*+\.(?= \S)")
# The stop after a year or an amount, which tokenisers take for that of an ordinal or an initial.
_LAST_STOP = re.compile(r"\d[^\W\d]{0,2}(\.)\W*$")


def tokenised(nlp: Any, text: str, words: TextWords) -> Any:
    """A `Doc` that is ready for the pipeline. The text is most often a single sentence."""
    doc = nlp.make_doc(text)
    # Of two that overlap, the longer is made last.
    if mended := sorted(_whole_tokens(text, words), key=lambda span: span[1] - span[0]):
        cuts = {place for token in doc for place in (token.idx, token.idx + len(token))}
        for start, end in mended:
            cuts.difference_update(range(start, end))
            cuts.update((start, end))
        spans = [(start, end) for start, end in pairwise(sorted(cuts)) if text[start:end] != " "]
        if len(spans) != len(doc) or any(t.idx != start for t, (start, _) in zip(doc, spans, strict=True)):
            norms = {(token.idx, token.idx + len(token)): token.norm_ for token in doc}
            doc = type(doc)(
                nlp.vocab, [text[s:e] for s, e in spans], [text[e : e + 1] == " " for _, e in spans]
            )
            for token, span in zip(doc, spans, strict=True):
                token.norm_ = norms.get(span, token.norm_)  # "n't" is "not"
    _keep_sentences_together(doc, words)
    return doc


def _whole_tokens(text: str, words: TextWords) -> Iterator[tuple[int, int]]:
    for found in _SHORTENED.finditer(text):
        if found[0][:-1].lower() in words.titles:
            yield found.span()
    if LOST_LETTER in text:
        yield from (found.span() for found in _DAMAGED.finditer(text))
    if last := _LAST_STOP.search(text, max(0, len(text) - 10)):
        yield last.span(1)
    if "capitalised-titles" in words.habits:
        for found in _QUOTED.finditer(text):
            if _is_title(found[1].split(), words):
                yield found.span(1)
    for found in _HYPHENATED.finditer(text) if "-" in text else ():
        following = _NEXT_WORD.match(text, found.end())
        if found[0].endswith(words.verb_endings) and following and following[1] in words.determiners:
            yield found.span()  # "fine-tuned the model"
        else:
            yield from _hyphenated_tokens(found[0].lower().split("-"), found.start(), words)


def _is_title(quoted: list[str], words: TextWords) -> bool:
    """A work's title is one name, or "I Knew You Were Trouble" would be parsed as a clause."""
    is_minor = [word in words.linkers or word in words.conjunctions for word in quoted]
    return all(word[0].isupper() or minor for word, minor in zip(quoted, is_minor, strict=True)) and not (
        is_minor[0] or is_minor[-1]
    )


def _hyphenated_tokens(parts: list[str], start: int, words: TextWords) -> Iterator[tuple[int, int]]:
    if "whole-compounds" in words.habits:
        # A pronoun after a verb is a token with its hyphen: `a`, `-t-il`.
        stem = len(parts)
        while stem > 1 and parts[stem - 1] in words.clitics:
            stem -= 1
        tokens = ["-".join(parts[:stem]), *re.findall(r"(?:-\w(?=-))?-\w+", "-".join(["", *parts[stem:]]))]
        for token in tokens:
            yield start, (start := start + len(token))
        return
    for prefix, word in pairwise(parts):
        if prefix in words.prefixes:
            yield start, start + len(prefix) + 1 + len(word)
        start += len(prefix) + 1


def _keep_sentences_together(doc: Any, words: TextWords) -> None:
    """Left to itself, the parser also ends sentences where no stop is, and cuts claims from their source."""
    stopped, last_stop, before = False, 0, ""
    for index, token in enumerate(doc):
        text = token.text
        goes_on = text in ",;" or (text.islower() and before != ".")
        if 0 < index <= last_stop + _LONGEST_KEPT_TOGETHER and (goes_on or not stopped):
            token.is_sent_start = False
        is_stop = text.endswith(_STOPS) and not _never_ends(text[:-1], words)
        stopped = is_stop or (stopped and token.is_punct and not goes_on)
        last_stop, before = index if stopped else last_stop, text


def _never_ends(shortened: str, words: TextWords) -> bool:
    """A title, an initial or an ordinal. Where one does end a sentence, the text was cut there before."""
    return (
        shortened.lower() in words.titles
        or (shortened.isalnum() and len(shortened) == 1)
        or shortened.isdigit()
    )
