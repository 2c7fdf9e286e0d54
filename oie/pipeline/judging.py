"""From a file of sentences and its gold to the examples that confidences are fitted on."""

from oie.pipeline.extracting import Pipeline
from oie.reading.conllu import without_errors
from oie.reading.files import PathName
from oie.scoring.calibration import Example, judge
from oie.scoring.metrics import TupleMetric


def judge_file(pipeline: Pipeline, sentences: PathName, gold: PathName, metric: TupleMetric) -> list[Example]:
    results = map(pipeline.results, pipeline.file_batches(sentences))
    return judge(without_errors(results, None), gold, metric)
