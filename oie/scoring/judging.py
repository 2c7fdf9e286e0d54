"""From a file of sentences and its gold to the examples that confidences are fitted on."""

from oie.pipeline.extracting import sentence_results
from oie.pipeline.folders import find_files
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import Plan
from oie.reading.files import PathName
from oie.scoring.calibration import Example, judge
from oie.scoring.metrics import TupleMetric


def judge_file(plan: Plan, sentences: PathName, gold: PathName, metric: TupleMetric) -> list[Example]:
    return judge(sentence_results(plan, file_inputs(find_files(sentences), plan)), gold, metric)
