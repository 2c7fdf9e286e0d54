"""What a change to a grammar adds and removes."""

from collections.abc import Iterator
from itertools import groupby, islice

from oie.data import Extraction, Extractor, InputError, Sentence
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.pipeline.extracting import confident
from oie.workbench.corpus import Corpus, language_of

Difference = tuple[str, str, str]
"""The sign, the extraction and its rule."""


def compare(corpus: Corpus, old: Extractor, new: Extractor) -> Iterator[tuple[Sentence, list[Difference]]]:
    for lang, sentences in groupby(corpus.sentences(), language_of):
        while batch := list(islice(sentences, SENTENCES_AT_ONCE)):
            results = (_given(each.in_language(lang), batch) for each in (old, new))
            for sentence, before, after in zip(batch, *results, strict=True):
                if isinstance(before, InputError):
                    corpus.refuse(before)
                elif isinstance(after, InputError):
                    corpus.refuse(after)
                else:
                    yield sentence, differences(before, after)


def _given(extractor: Extractor, sentences: list[Sentence]) -> list[list[Extraction] | InputError]:
    """Without what `apply` leaves out as probably false."""
    least = extractor.min_confidence
    return [
        found if isinstance(found, InputError) else confident(found, least)
        for found in extractor.extract_each(sentences)
    ]


def differences(old: list[Extraction], new: list[Extraction]) -> list[Difference]:
    """An extraction that only another rule gives now is no difference."""
    if old == new:
        return []
    before, after = ({_reading(e): e.rule for e in extractions} for extractions in (old, new))
    removed = [("-", line, rule) for line, rule in before.items() if line not in after]
    return removed + [("+", line, rule) for line, rule in after.items() if line not in before]


def _reading(extraction: Extraction) -> str:
    flags = [*["negated"] * extraction.negated, *filter(None, [extraction.modality])]
    return f"{extraction} ({', '.join(flags)})" if flags else str(extraction)
