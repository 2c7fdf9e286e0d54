"""What the pipeline asks of a grammar or a model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from oie.data.errors import InputError, OieError
from oie.data.extraction import Extraction
from oie.data.sentence import Sentence
from oie.data.sentence_graph import SentenceGraph


class Extractor(Protocol):
    """A subclass need only write `extract`. It can be pickled, so that workers can share it."""

    def extract(self, sentence: Sentence) -> list[Extraction]:
        """Raises `InputError` for a sentence that is past a limit."""
        ...

    def extract_each(self, sentences: Sequence[Sentence]) -> list[list[Extraction] | InputError]:
        """What `extract` gives or raises for each sentence."""
        results: list[list[Extraction] | InputError] = []
        for sentence in sentences:
            try:
                results.append(self.extract(sentence))
            except InputError as error:
                results.append(error)
        return results

    def converted(self, sentence: Sentence) -> SentenceGraph:
        raise OieError("a model makes no graph of a sentence; use a grammar for this format")

    def unknown_labels(self, sentence: Sentence) -> set[str]:
        """The sentence's labels and tags that would be misread."""
        return set()

    def with_right_types(self, extractions: list[Extraction]) -> list[Extraction]:
        """Those whose entities, once resolved, are of the types that their roles need."""
        return extractions

    def in_language(self, lang: str) -> "Extractor":
        return self

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def lang(self) -> str | None:
        """The language of every input, if it was made for only one."""
        return None

    @property
    def needs_tree(self) -> bool:
        return True

    @property
    def needs_entities(self) -> bool:
        return False

    @property
    def min_confidence(self) -> float:
        """Below this, an extraction is probably false."""
        return 0

    @property
    def unsafe(self) -> str | None:
        """Why it cannot tell what a sentence asserts, if that is so."""
        return None

    @property
    def files(self) -> Sequence[Path]:
        """What it was read from."""
        return ()
