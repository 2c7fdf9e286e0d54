"""Labelled sentences for learners: from a grammar, from silver data or from gold tuples."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import msgspec

from oie.data import InputError, Sentence
from oie.engine import UNIVERSAL
from oie.learning.facts import LabelledSentence
from oie.learning.gold import locate
from oie.learning.silver import format_example, is_labelled, parse_example
from oie.pipeline.batches import Batcher, Parsed
from oie.pipeline.extracting import extract
from oie.pipeline.folders import InputFile
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import GrammarChoice, make_plan
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName
from oie.scoring import read_carb_gold, sentence_key
from oie.scoring.carb import by_sentence


class Labeller:
    """LabelGroups parsed sentences with a grammar. A sentence that already has labels keeps them."""

    def __init__(self, grammar: GrammarChoice = "facts", lang: str | None = None) -> None:
        self.plan = make_plan(grammar, lang=lang, entities=False)
        self._batcher = Batcher(self.plan)
        self._languages: set[str] = set()
        self.by_grammar = 0
        """How many sentences the grammar has labelled."""

    @property
    def lang(self) -> str | None:
        """The language of all that was read so far, if it is known and there is only one."""
        only = self.plan.lang or (next(iter(self._languages)) if len(self._languages) == 1 else None)
        return None if only == UNIVERSAL else only

    def read(self, files: Iterable[InputFile], on_error: OnError | None = None) -> Iterator[LabelledSentence]:
        return without_errors(map(self.items, files), on_error)

    def items(self, file: InputFile) -> Iterator[LabelledSentence | InputError]:
        for sentence in self._batcher.sentences(file_inputs([file], self.plan)):
            yield sentence if isinstance(sentence, InputError) else self._label(sentence)

    def _label(self, sentence: Sentence) -> LabelledSentence | InputError:
        self._languages.add(sentence.lang or UNIVERSAL)
        if is_labelled(sentence):
            try:
                return parse_example(sentence)
            except InputError as error:
                return error
        *_, result = extract(self.plan, Parsed([sentence], [], False))
        self.by_grammar += 1
        return result if isinstance(result, InputError) else LabelledSentence.of(*result.results[0])


class GoldLabeller:
    """LabelGroups sentences with the tuples of a CaRB gold file. Sentences without any are passed over."""

    def __init__(self, gold: PathName) -> None:
        self._tuples = by_sentence(read_carb_gold(gold))
        self.offered = sum(map(len, self._tuples.values()))

    def label(self, sentences: Iterable[Sentence]) -> Iterator[LabelledSentence]:
        for sentence in sentences:
            if tuples := self._tuples.get(sentence_key(sentence.text)):
                facts = (locate(sentence, one.relation, one.arguments) for one in tuples)
                yield LabelledSentence(sentence, list(dict.fromkeys(filter(None, facts))))


def write_examples(examples: Iterable[LabelledSentence], out: BinaryIO, *, as_jsonl: bool = False) -> None:
    """As silver data, or as the extractions that `evaluate` takes for gold."""
    encoder = msgspec.json.Encoder()
    for example in examples:
        out.write(
            encoder.encode_lines(example.extractions()) if as_jsonl else format_example(example).encode()
        )
