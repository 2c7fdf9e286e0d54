"""From files to a trained model."""

from collections.abc import Iterable
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path

from msgspec.structs import replace

from oie.data import InputError, OieError
from oie.learning import holding_back
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import Labeller, files_to_label
from oie.learning.learners import fit
from oie.learning.model import Learner, StoredModel
from oie.learning.neural.options import NeuralOptions
from oie.learning.progress import Progress, silent
from oie.learning.silver import has_labels, is_labelled
from oie.learning.start import Start
from oie.pipeline.folders import InputFile
from oie.pipeline.plan import GrammarChoice
from oie.reading.conllu import OnError
from oie.reading.files import PathName, read_bytes, source_name


def train(
    inputs: PathName | Iterable[PathName],
    learner: Learner = "crf",
    grammar: GrammarChoice | None = None,
    *,
    lang: str | None = None,
    variant: str | None = None,
    options: NeuralOptions | None = None,
    hold_back: float = 0,
    progress: Progress = silent,
    on_error: OnError | None = None,
) -> ModelExtractor:
    """What `oie-rules train` does. The grammar, `facts` by default, labels the sentences that have no labels.

    Where some have, a CRF starts from a grammar that is named. With `hold_back`, a trial on that share of the
    sentences comes first, and its scores are in `model.training["held_back"]`.
    """
    files = files_to_label(inputs)
    labeller = Labeller(grammar or "facts", lang)
    examples: Iterable[LabelledSentence] = labeller.read(files, on_error)
    first = list(islice(examples, 1))
    examples = chain(first, examples)
    can_start = grammar and learner == "crf" and variant != "thesis"
    is_corrected = any(is_labelled(one.sentence) for one in first) or any(map(_begins_labelled, files[1:]))
    start = Start(labeller.plan.extractor) if can_start and is_corrected else None

    def trained(some: Iterable[LabelledSentence], options: NeuralOptions | None) -> StoredModel:
        model = fit(some, learner, variant, options, progress, on_error, start)
        model.lang = None if model.variant == "delexicalised" else labeller.lang
        return model

    trial = None
    if hold_back:
        examples = list(examples)
        seen, unseen = holding_back.hold_back(examples, hold_back)
        if not any(example.facts for example in unseen):
            raise OieError("there are too few sentences to hold some back")
        unsaved = options and replace(options, checkpoint=None)  # the checkpoint is the final model's
        rivals = {"grammar": labeller.plan.extractor, "model": ModelExtractor(trained(seen, unsaved))}
        trial = {"sentences": len(unseen)} | {
            name: holding_back.score(rival, unseen).figures() for name, rival in rivals.items()
        }
    model = trained(examples, options)
    model.training |= {
        "files": [Path(source_name(file.path)).name for file in files],
        "grammar": labeller.plan.extractor.name if labeller.by_grammar or start else None,
        "held_back": trial,
        "oie-rules": version("oie-rules"),
    }
    return ModelExtractor(model)


def _begins_labelled(file: InputFile) -> bool:
    if not Path(file.path).is_file():  # a look into a pipe would use up its start
        return False
    try:
        return has_labels(next(read_bytes(file.path), b"").decode(errors="replace"))
    except InputError:  # it is reported when its turn comes
        return False
