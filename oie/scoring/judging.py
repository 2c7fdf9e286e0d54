"""From files of sentences and their gold to the judged extractions that confidences are fitted on."""

from collections.abc import Iterable, Sequence

from oie.data import InputError, Sentence
from oie.data.document import Document
from oie.data.results import Result
from oie.pipeline.extracting import sentence_results
from oie.pipeline.folders import find_files
from oie.pipeline.inputs import Trees, file_inputs
from oie.pipeline.plan import Plan
from oie.reading.files import PathName
from oie.reading.text import Parser, parse_documents
from oie.scoring.agreement import Comparison
from oie.scoring.calibration import JudgedExtraction, judge
from oie.scoring.metrics import TupleMetric


def judge_file(
    plan: Plan, sentences: PathName, gold: PathName, metric: TupleMetric
) -> list[JudgedExtraction]:
    return judge(sentence_results(plan, file_inputs(find_files(sentences), plan)), gold, metric)


def parse_texts(texts: Iterable[str], parser: Parser) -> list[list[Sentence]]:
    """The sentences of each text, as the parser gives them."""
    parsed = [list(items) for items in parse_documents([Document(None, text) for text in texts], parser)]
    sentences = [[item for item in items if isinstance(item, Sentence)] for items in parsed]
    errors = [item for items in parsed for item in items if isinstance(item, InputError)]
    if errors and not any(sentences):  # the parser itself is at fault
        raise errors[0]
    return sentences


def results_of(plan: Plan, document: list[Sentence]) -> list[Result]:
    """The sentences in UD, with their extractions. One that is refused is left out."""
    return list(sentence_results(plan, [Trees([document], is_one_document=True)], lambda error: None))


def compare(plan: Plan, trees: Sequence[Sentence], parses: Sequence[list[Sentence]]) -> list[Comparison]:
    """The plan must name the language, which a single sentence does not show."""
    return [
        Comparison(gold, results_of(plan, parse))
        for tree, parse in zip(trees, parses, strict=True)
        for gold in results_of(plan, [tree])
    ]
