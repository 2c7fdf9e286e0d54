"""Trees in another scheme become UD, by the rule file in `grammars/*/conversion` that fits their labels."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from oie.data import InputError, Sentence
from oie.data.folders import GRAMMARS, RULES
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.node import feature_column
from oie.engine.syntax.definitions import read_file
from oie.pipeline.labels import UnknownLabels
from oie.reading.columns import is_tree

_UD = RULES / "base.yaml"
_LEAST_FIT = 0.8

_grammar = cache(Grammar)


def choose_conversion(sample: list[Sentence], unknown_labels: UnknownLabels) -> Path | None:
    """None if the extractor takes the sample as it is, or no conversion knows its labels."""
    # A short text may have only labels that UD has too, so a spaCy model's language speaks first.
    own = _conversions(lang) if (lang := sample[0].spacy_language) else []
    if not any(map(unknown_labels, sample)):
        fitting = (path for path in own if _fit(sample, path) == len(sample))
        return next((path for path in fitting if not _is_written_for(path, sample[0], unknown_labels)), None)
    candidates = [*own, *_conversions(UNIVERSAL), *_conversions("*")]
    best = max(candidates, key=lambda path: (_fit(sample, path), _own_subtypes(sample, path)))
    fit = _fit(sample, best)
    return best if fit > _fit(sample, _UD) and fit >= _LEAST_FIT * len(sample) else None


def _is_written_for(conversion: Path, sentence: Sentence, unknown_labels: UnknownLabels) -> bool:
    """Whether a user's grammar declares most of the labels that only this scheme has."""
    labels = {label.partition(":")[0] for label in _own_labels(conversion)} - _own_labels(_UD)
    return 2 * len(unknown_labels(replace(sentence, deprels=list(labels)))) < len(labels)


def convert(sentence: Sentence, conversion: Path) -> Sentence:
    """Words keep their ids and places, so extractions point into the input."""
    with _grammar(conversion).rewritten(sentence) as graph:
        words = graph.words
        edges = [word.inc[0] for word in words if word.inc]
    heads = [int(edge.head.id) if edge.head else 0 for edge in edges]
    if len(heads) < len(words) or not is_tree(heads):
        cause = f"the conversion from {conversion.stem} leaves this sentence without a tree"
        raise InputError(cause, sentence.source, sentence.line)
    return replace(
        sentence,
        lemmas=[word.lemma for word in words],
        upos=[word.upos for word in words],
        feats=[feature_column(word.feats) for word in words],
        heads=heads,
        deprels=[edge.label for edge in edges],
    )


@cache
def _conversions(lang: str) -> list[Path]:
    return sorted(GRAMMARS.glob(f"{lang}/conversion/*.yaml"))


@cache
def _own_labels(path: Path) -> frozenset[str]:
    return frozenset(read_file(path).labels)


def _fit(sample: list[Sentence], path: Path) -> int:
    """How many sentences have only labels that this file itself declares."""
    labels = _own_labels(path)
    return sum(all(label.partition(":")[0] in labels for label in sentence.deprels) for sentence in sample)


def _own_subtypes(sample: list[Sentence], path: Path) -> int:
    """Two schemes may differ in their subtypes alone, as spaCy's Chinese one and UD v1 do."""
    labels = _own_labels(path)
    return sum(":" in label and label in labels for sentence in sample for label in sentence.deprels)
