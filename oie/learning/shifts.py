"""Two files of equal length can still be a sentence apart. Their ids or their sentences' lengths show it."""

from collections.abc import Sequence
from math import log
from statistics import fmean

from oie.data import InputError, Sentence

Pair = tuple[Sentence, Sentence]

STRETCH = 30
_LEAST_PAIRS = 6
_BETTER_FIT = 0.5
"""Translations differ in length about a quarter as much as neighbours do."""


def refuse_shift(pairs: Sequence[Pair]) -> None:
    """Takes a stretch of a corpus and its translation."""
    sources, targets = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    for shifted in (
        list(zip(sources, targets[1:], strict=False)),
        list(zip(sources[1:], targets, strict=False)),
    ):
        named = [pair for pair in shifted if pair[0].sent_id == pair[1].sent_id != str(pair[0].number)]
        by_ids = named and any(source.sent_id != target.sent_id for source, target in pairs)
        if by_ids or (len(shifted) >= _LEAST_PAIRS and _misfit(shifted) < _BETTER_FIT * _misfit(pairs)):
            source, target = (named or shifted)[0]
            cause = (
                f"the files are a sentence apart: this one seems to translate {source.source}:{source.line}"
            )
            raise InputError(cause, target.source, target.line)


def _misfit(pairs: Sequence[Pair]) -> float:
    ratios = [log(len(source.text) / len(target.text)) for source, target in pairs]
    usual = fmean(ratios)
    return fmean(abs(ratio - usual) for ratio in ratios)
