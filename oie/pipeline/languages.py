"""Which language's grammar an input gets, and what the user is told about it."""

import logging
import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from oie.data import Extractor, Sentence
from oie.data.languages import language_code
from oie.engine import UNIVERSAL, Grammar, safety_languages, shipped_languages
from oie.reading.language import common_words, other_language, recognise_language

_SENTENCES_TO_DOUBT_THE_USER = 3


class LanguageChoice(NamedTuple):
    lang: str
    notice: str = ""
    level: int = logging.INFO


def choose_language(sample: list[Sentence], given: str | None, parsed_as: str | None) -> LanguageChoice:
    """Raw text is in the language that it was parsed as, paragraph by paragraph."""
    if given == UNIVERSAL:
        return LanguageChoice(UNIVERSAL)
    if not (given or parsed_as):
        saved = sorted(
            {lang for each in sample if each.conllu and (lang := _language_of_parser(each.parser))}
        )
        if len(saved) > 1:
            return LanguageChoice(UNIVERSAL, f"languages named by its parsers: {', '.join(saved)}")
    found = parsed_as = parsed_as and language_code(parsed_as)
    if parsed_as:
        given = given if given == parsed_as else None
    else:
        found = _recognised(sample) if not given or len(sample) >= _SENTENCES_TO_DOUBT_THE_USER else None
    code = given or found
    if not code:
        return LanguageChoice(
            UNIVERSAL, "language not recognised; using universal (or give the option `lang`)"
        )
    with_words = [*shipped_languages(), *safety_languages()]
    lang = code if code in with_words else UNIVERSAL
    if found != code and found in with_words:
        # Another language's words miss negations and conditions.
        notice = f"the language is given as {code}, but the text looks like {found}; using {lang}"
        return LanguageChoice(lang, notice, logging.WARNING)
    notice = f"language {'is' if given else 'recognised as'} {code}"
    if lang == UNIVERSAL:
        return LanguageChoice(lang, f"{notice}, which has no grammar of its own; using universal")
    if lang in safety_languages():
        return LanguageChoice(lang, f"{notice}; using universal with its safety words")
    return LanguageChoice(lang, "" if given else notice)


def wrong_grammar(extractor: Extractor, lang: str) -> str:
    """A warning if a user's grammar has the words of another language."""
    home = extractor.home_language if isinstance(extractor, Grammar) else UNIVERSAL
    if home == lang or UNIVERSAL in (home, lang):
        return ""
    return f"the text looks like {lang}, but the grammar builds on {home}, and will miss its negations"


def own_language(sentence: Sentence, expected: str) -> str:
    """Of a sentence in CoNLL-U, which may mix languages. Only one with few common words is looked into."""
    if sentence.parser and (saved := _language_of_parser(sentence.parser)):
        return saved
    common = common_words(expected)
    is_strange = common and 10 * len(common.intersection(sentence.forms)) < len(sentence.forms) - 3
    other = other_language(sentence.text, expected) if is_strange else None
    return choose_language([], None, other).lang if other else expected


@lru_cache(64)
def _language_of_parser(parser: str | None) -> str | None:
    """The name of a model, in `# parser`, tells it."""
    found = re.match(r"(?:spacy|stanza)/([a-z]{2,3})[-_]", parser or "")
    return choose_language([], None, found[1]).lang if found else None


def _recognised(sample: list[Sentence]) -> str | None:
    found = sample[0].spacy_language or recognise_language(chain.from_iterable(s.forms for s in sample))
    return found and language_code(found)
