"""Labelled sentences for learners: from a grammar, from silver data or from gold tuples."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import msgspec

from oie.data import InputError, Sentence
from oie.engine import UNIVERSAL
from oie.learning.facts import Example
from oie.learning.gold import locate
from oie.learning.silver import format_example, is_labelled, parse_example
from oie.pipeline.extracting import Batch, GrammarChoice, Pipeline
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName
from oie.scoring import read_carb_gold, sentence_key
from oie.scoring.carb import by_sentence


class Labeller:
    """Labels parsed sentences with a grammar. A sentence that already has labels keeps them."""

    def __init__(self, grammar: GrammarChoice = "facts", lang: str | None = None) -> None:
        self._pipeline = Pipeline(grammar, lang)
        self._languages: set[str] = set()
        self.by_grammar = 0
        """How many sentences the grammar has labelled."""

    @property
    def lang(self) -> str | None:
        """The language of all that was read so far, if it is known and there is only one."""
        only = self._pipeline.lang or (next(iter(self._languages)) if len(self._languages) == 1 else None)
        return None if only == UNIVERSAL else only

    def read(self, files: Iterable[PathName], on_error: OnError | None = None) -> Iterator[Example]:
        return without_errors(map(self.items, files), on_error)

    def items(self, file: PathName) -> Iterator[Example | InputError]:
        for chunk, lang in self._pipeline.file_batches(file):
            self._languages.add(lang)
            for sentence in chunk:
                yield sentence if isinstance(sentence, InputError) else self._label(sentence, lang)

    def _label(self, sentence: Sentence, lang: str) -> Example | InputError:
        if is_labelled(sentence):
            try:
                return parse_example(sentence)
            except InputError as error:
                return error
        (result,) = self._pipeline.results(Batch([sentence], lang))
        self.by_grammar += 1
        return result if isinstance(result, InputError) else Example.of(*result)


class GoldLabeller:
    """Labels sentences with the tuples of a CaRB gold file. Sentences without any are passed over."""

    def __init__(self, gold: PathName) -> None:
        self._tuples = by_sentence(read_carb_gold(gold))
        self.offered = sum(map(len, self._tuples.values()))

    def label(self, sentences: Iterable[Sentence]) -> Iterator[Example]:
        for sentence in sentences:
            if tuples := self._tuples.get(sentence_key(sentence.text)):
                facts = (locate(sentence, one.relation, one.arguments) for one in tuples)
                yield Example(sentence, list(dict.fromkeys(filter(None, facts))))


def write_examples(examples: Iterable[Example], out: BinaryIO, *, as_jsonl: bool = False) -> None:
    """As silver data, or as the extractions that `evaluate` takes for gold."""
    encoder = msgspec.json.Encoder()
    for example in examples:
        out.write(
            encoder.encode_lines(example.extractions()) if as_jsonl else format_example(example).encode()
        )
