"""From files to a trained model."""

from collections.abc import Iterable
from importlib.metadata import version
from os import PathLike
from pathlib import Path

from oie.learning.learners import NeuralOptions, fit
from oie.learning.model import Learner
from oie.learning.progress import Progress, silent
from oie.pipeline.extracting import GrammarChoice
from oie.pipeline.inputs import list_files
from oie.pipeline.labelling import Labeller
from oie.pipeline.models import ModelExtractor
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
    files = list_files([inputs] if isinstance(inputs, str | PathLike) else inputs)
    labeller = Labeller(grammar, lang)
    model = fit(labeller.read(files, on_error), learner, variant, options, progress, on_error)
    model.lang = None if model.variant == "delexicalised" else labeller.lang
    model.training |= {
        "files": [Path(source_name(file)).name for file in files],
        "grammar": Path(str(getattr(grammar, "path", grammar))).name if labeller.by_grammar else None,
        "oie-rules": version("oie-rules"),
    }
    return ModelExtractor(model)
