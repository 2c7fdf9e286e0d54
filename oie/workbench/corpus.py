"""The sentences of files or a text, read as `apply` reads them, each with the grammar for its language."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from oie.data import Document, Extractor, InputError, Sentence
from oie.engine import UNIVERSAL, Grammar
from oie.pipeline.batches import Batcher
from oie.pipeline.folders import InputFile
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import GrammarChoice, make_plan
from oie.reading.conllu import OnError

T = TypeVar("T")


class Corpus:
    def __init__(
        self, files: Iterable[InputFile] | Document, grammar: GrammarChoice, lang: str | None, refuse: OnError
    ) -> None:
        self._plan = make_plan(grammar, lang=lang, entities=False)
        self._inputs = [files] if isinstance(files, Document) else file_inputs(files, self._plan)
        self.refuse = refuse

    def map(self, work: Callable[[Grammar, Sentence], T]) -> Iterator[T]:
        """A sentence that cannot be read or worked on goes to `refuse`, and the others go on."""
        for sentence in self.sentences():
            try:
                yield work(cast(Grammar, self.extractor_for(sentence)), sentence)
            except InputError as error:
                self.refuse(error)

    def sentences(self) -> Iterator[Sentence]:
        for sentence in Batcher(self._plan).sentences(self._inputs):
            if isinstance(sentence, InputError):
                self.refuse(sentence)
            else:
                yield sentence

    def extractor_for(self, sentence: Sentence) -> Extractor:
        return self._plan.extractor.in_language(language_of(sentence))


def language_of(sentence: Sentence) -> str:
    return sentence.lang or UNIVERSAL
