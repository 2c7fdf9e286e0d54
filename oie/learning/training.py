"""From files to a trained model."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from oie.learning.extractor import ModelExtractor
from oie.learning.labelling import Labeller
from oie.learning.learners import fit
from oie.learning.model import Learner
from oie.learning.neural.options import NeuralOptions
from oie.learning.progress import Progress, silent
from oie.pipeline.folders import find_files
from oie.pipeline.plan import GrammarChoice
from oie.reading.conllu import OnError
from oie.reading.files import PathName, source_name


def train(
    inputs: PathName | Iterable[PathName],
    learner: Learner = "crf",
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    variant: str | None = None,
    options: NeuralOptions | None = None,
    progress: Progress = silent,
    on_error: OnError | None = None,
) -> ModelExtractor:
    """What `oie-rules train` does. The grammar labels the sentences that have no labels yet."""
    files = find_files(inputs)
    labeller = Labeller(grammar, lang)
    model = fit(labeller.read(files, on_error), learner, variant, options, progress, on_error)
    model.lang = None if model.variant == "delexicalised" else labeller.lang
    model.training |= {
        "files": [Path(source_name(file.path)).name for file in files if file.may_be_read],
        "grammar": labeller.plan.extractor.name if labeller.by_grammar else None,
        "oie-rules": version("oie-rules"),
    }
    return ModelExtractor(model)
