"""The sentences of some files, read as `apply` reads them, each with the grammar for its language."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from oie.data import InputError, Sentence
from oie.engine import UNIVERSAL, Grammar
from oie.pipeline.extracting import Pipeline
from oie.pipeline.labels import stray_labels
from oie.reading.files import PathName

T = TypeVar("T")


class Corpus:
    def __init__(self, files: Iterable[PathName], grammar: str, lang: str | None) -> None:
        self._files = files
        self._pipeline = Pipeline(grammar, lang)
        self.lang = UNIVERSAL
        """The language of the sentence that was given last."""
        self.refused = 0

    def map(self, work: Callable[[Grammar, Sentence], T]) -> Iterator[T]:
        """A sentence that cannot be read or worked on is logged, and the others go on."""
        for file in self._files:
            for batch in self._pipeline.file_batches(file):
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
