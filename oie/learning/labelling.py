"""Labelled sentences for learners: from a grammar, from silver data or from gold tuples."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import BinaryIO, cast

import msgspec

from oie.data import InputError, Sentence
from oie.data.results import DocumentResult
from oie.engine import UNIVERSAL
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.learning.facts import LabelledSentence
from oie.learning.gold import locate
from oie.learning.sheets import Row, is_sheet, read_sheet
from oie.learning.silver import format_example, is_labelled, parse_example
from oie.pipeline.batches import Batcher, Parsed
from oie.pipeline.extracting import extract
from oie.pipeline.folders import CONLLU_SUFFIXES, InputFile, find_files
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import GrammarChoice, make_plan
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName, content_suffix, source_name
from oie.scoring import read_carb_gold, sentence_key


def files_to_label(paths: PathName | Iterable[PathName]) -> list[InputFile]:
    """A folder that holds CoNLL-U stands for that alone: its notes and licence are nothing to learn from."""
    files = [file for file in find_files(paths) if not file.is_passed_over]
    parsed = {file for file in files if content_suffix(file.path) in CONLLU_SUFFIXES}
    corpora = {file.folder for file in parsed} - {None}
    return [file for file in files if file in parsed or file.folder not in corpora]


class Labeller:
    """Labels parsed sentences with a grammar. A sentence that already has labels keeps them."""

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
        return self.labelled(self.sentences(file))

    def labelled(self, sentences: Iterator[Sentence | InputError]) -> Iterator[LabelledSentence | InputError]:
        while some := list(islice(sentences, SENTENCES_AT_ONCE)):
            unlabelled = [each for each in some if isinstance(each, Sentence) and not is_labelled(each)]
            self.by_grammar += len(unlabelled)
            document, *errors = extract(self.plan, Parsed(unlabelled, [], False))
            assert isinstance(document, DocumentResult)
            found, refusals = {id(result[0]): result for result in document.results}, iter(errors)
            for each in some:
                if isinstance(each, InputError):
                    yield each
                elif id(each) in found:
                    yield LabelledSentence.of(*found[id(each)])
                else:
                    yield _with_own_labels(each) if is_labelled(each) else cast(InputError, next(refusals))

    def sentences(self, file: InputFile) -> Iterator[Sentence | InputError]:
        for sentence in self._batcher.sentences(file_inputs([file], self.plan)):
            if isinstance(sentence, Sentence):
                self._languages.add(sentence.lang or UNIVERSAL)
            yield sentence


def _with_own_labels(sentence: Sentence) -> LabelledSentence | InputError:
    try:
        return parse_example(sentence)
    except InputError as error:
        return error


class GoldLabeller:
    """Labels sentences with a CaRB gold file or a corrected sheet. Other sentences are passed over."""

    def __init__(self, gold: PathName, on_error: OnError | None = None) -> None:
        self._source, self._on_error = source_name(gold), on_error
        self._is_sheet = is_sheet(gold)
        if self._is_sheet:
            rows: Iterable[Row] = without_errors([read_sheet(gold)], on_error)
        else:
            rows = (Row(0, one.sentence, one.relation, list(one.arguments)) for one in read_carb_gold(gold))
        self._rows: dict[str, list[Row]] = {}
        for row in rows:
            self._rows.setdefault(sentence_key(row.sentence), []).append(row)
        self.offered = sum(bool(row.relation) for rows in self._rows.values() for row in rows)

    def label(self, sentences: Iterable[Sentence]) -> Iterator[LabelledSentence]:
        unseen = dict(self._rows)
        for sentence in sentences:
            if rows := self._rows.get(key := sentence_key(sentence.text)):
                unseen.pop(key, None)
                facts = {
                    row.line or n: locate(sentence, row.relation, row.arguments)
                    for n, row in enumerate(rows)
                    if row.relation
                }
                for line in (line for line, fact in facts.items() if not fact):
                    self._report("the words of this fact are not in its sentence", line)
                yield LabelledSentence(sentence, list(dict.fromkeys(filter(None, facts.values()))))
        for first, *_ in unseen.values():
            self._report("this sentence is not in the corpus; was it changed?", first.line)

    def _report(self, cause: str, line: int) -> None:
        """A benchmark's gold is as it is, but a user's correction should not be lost unnoticed."""
        if self._is_sheet and self._on_error:
            self._on_error(InputError(cause, self._source, line))


def write_examples(examples: Iterable[LabelledSentence], out: BinaryIO, *, as_jsonl: bool = False) -> None:
    """As silver data, or as the extractions that `evaluate` takes for gold."""
    encoder = msgspec.json.Encoder()
    for example in examples:
        out.write(
            encoder.encode_lines(example.extractions()) if as_jsonl else format_example(example).encode()
        )
