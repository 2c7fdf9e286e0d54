"""The sentences of some files, read as `apply` reads them, each with the grammar for its language."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from oie.data import InputError, Sentence
from oie.engine import UNIVERSAL, Grammar
from oie.pipeline.extracting import Pipeline
from oie.pipeline.inputs import Chunk
from oie.pipeline.labels import stray_labels

T = TypeVar("T")


class Corpus:
    def __init__(self, inputs: Iterable[Iterable[Chunk]], grammar: str, lang: str | None) -> None:
        self._inputs = inputs
        self._pipeline = Pipeline(grammar, lang)
        self.lang = UNIVERSAL
        """The language of the sentence that was given last."""
        self.refused = 0

    def map(self, work: Callable[[Grammar, Sentence], T]) -> Iterator[T]:
        """A sentence that cannot be read or worked on is logged, and the others go on."""
        for chunks in self._inputs:
            for batch in self._pipeline.batches(chunks):
                self.lang = batch.lang
                for sentence in batch.chunk:
                    try:
                        yield work(*self._checked(sentence))
                    except InputError as error:
                        self.refused += 1
                        logging.getLogger("oie").error("%s", error)

    def _checked(self, sentence: Sentence | InputError) -> tuple[Grammar, Sentence]:
        if isinstance(sentence, InputError):
            raise sentence
        grammar = cast(Grammar, self._pipeline.extractor(self.lang))
        if labels := grammar.unknown_labels(sentence):
            raise stray_labels(sentence, labels)
        return grammar, sentence
