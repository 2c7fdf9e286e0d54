"""Trees in another scheme become UD, by the rule file in `grammars/*/conversion` that fits their labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from oie.data import InputError, Sentence
from oie.data.folders import GRAMMARS
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.node import feature_column
from oie.engine.syntax.definitions import PRELUDE, read_file
from oie.pipeline.inputs import Chunk
from oie.pipeline.labels import UnknownLabels
from oie.reading.passages import spacy_language

_LEAST_FIT = 0.8

_grammar = cache(Grammar)


def choose_conversion(sample: list[Sentence], unknown_labels: UnknownLabels) -> Path | None:
    """None if the extractor takes the sample as it is, or no conversion knows its labels."""
    # A short text may have only labels that UD has too, so a spaCy model's language speaks first.
    own = _conversions(lang) if (lang := spacy_language(sample[0])) else []
    if not any(map(unknown_labels, sample)):
        # Labels that are known but not UD are those that the user's grammar is written for.
        return next(
            (path for path in own if _fit(sample, path) == _fit(sample, PRELUDE) == len(sample)), None
        )
    best = max([*own, *_conversions(UNIVERSAL), *_conversions("*")], key=lambda path: _fit(sample, path))
    fit = _fit(sample, best)
    return best if fit > _fit(sample, PRELUDE) and fit >= _LEAST_FIT * len(sample) else None


def convert(sentence: Sentence, conversion: Path) -> Sentence:
    """Words keep their ids and places, so extractions point into the input."""
    with _grammar(conversion).rewritten(sentence) as graph:
        words = graph.words
        edges = [word.inc[0] for word in words]
    return replace(
        sentence,
        lemmas=[word.lemma for word in words],
        upos=[word.upos for word in words],
        feats=[feature_column(word.feats) for word in words],
        heads=[int(edge.head.id) if edge.head else 0 for edge in edges],
        deprels=[edge.label for edge in edges],
    )


@dataclass
class ConvertedChunk:
    """Converts in whichever process iterates over it."""

    chunk: Chunk
    conversion: Path

    def __iter__(self) -> Iterator[Sentence | InputError]:
        for item in self.chunk:
            try:
                yield convert(item, self.conversion) if isinstance(item, Sentence) else item
            except InputError as error:
                yield error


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
