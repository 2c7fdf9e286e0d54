"""The one door to all learners. Each is imported only when it is asked for."""

from collections.abc import Callable, Iterable, Iterator
from time import process_time

from oie.data import InputError, OieError, Sentence
from oie.data.errors import suggestion
from oie.data.extras import extra
from oie.learning.facts import LabelledSentence
from oie.learning.model import Learner, Predictor, StoredModel
from oie.learning.neural.options import NeuralOptions
from oie.learning.progress import Progress, silent
from oie.learning.start import Start
from oie.learning.word_order import OvertakingCounts

VARIANTS: dict[Learner, tuple[str, ...]] = {
    "crf": ("full", "delexicalised", "thesis"),
    "bilstm": ("TD", "D", "T"),
    "seq2seq": ("copying",),
}
"""The first is the default."""

_MAX_WORDS: dict[Learner, int] = {"crf": 1000, "bilstm": 500, "seq2seq": 250}


def fit(
    examples: Iterable[LabelledSentence],
    learner: Learner = "crf",
    variant: str | None = None,
    options: NeuralOptions | None = None,
    progress: Progress = silent,
    on_error: Callable[[InputError], object] | None = None,
    start: Start | None = None,
) -> StoredModel:
    """Only the CRF takes a `start`. Too long a sentence raises `InputError`, or goes to `on_error`."""
    if learner not in VARIANTS:
        raise OieError(f"there is no learner `{learner}`{suggestion(learner, VARIANTS)}")
    variant = variant or VARIANTS[learner][0]
    if variant not in VARIANTS[learner]:
        raise OieError(f"`{learner}` has no variant `{variant}`{suggestion(variant, VARIANTS[learner])}")
    counts = {"sentences": 0, "facts": 0}
    teaches_relations = False
    overtakings = OvertakingCounts()

    def counted() -> Iterator[LabelledSentence]:
        nonlocal teaches_relations
        for example in examples:
            try:
                check_length(example.sentence, learner)
            except InputError as error:
                if on_error is None:
                    raise
                on_error(error)
                continue
            counts["sentences"] += 1
            progress("reading sentences", counts["sentences"], None)
            counts["facts"] += len(example.facts)
            teaches_relations |= example.complete and bool(example.facts)
            overtakings.add(example)
            yield example
        if not teaches_relations:
            lack = "is marked `complete = no`" if counts["facts"] else "is without a fact"
            cause = f"each sentence {lack}" if counts["sentences"] else "there is no sentence"
            raise OieError(f"nothing to learn from: {cause}")

    began = process_time()
    if learner == "crf":
        from oie.learning.crf.learner import train

        model = train(counted(), variant, start, progress)
        if start:
            start.store(model)
    else:
        with extra("neural"):
            from oie.learning.neural.learner import train_network

        model = train_network(list(counted()), learner, variant, options or NeuralOptions(), progress)
    model.overtakings = overtakings.usual()
    model.training |= counts | {"cpu_seconds": round(process_time() - began)}
    return model


def check_length(sentence: Sentence, learner: Learner) -> None:
    """A sentence's cost grows with the square of its length."""
    if len(sentence) > _MAX_WORDS[learner]:
        cause = (
            f"the sentence has {len(sentence):,} words, and `{learner}` takes up to {_MAX_WORDS[learner]:,}"
        )
        raise InputError(cause, sentence.source, sentence.line)


def predictor(model: StoredModel) -> Predictor:
    """Raises `KeyError` or `ValueError` if the model's parts do not fit together."""
    if model.learner == "crf":
        from oie.learning.crf.learner import CrfPredictor

        return CrfPredictor(model)
    with extra("neural"):
        from oie.learning.neural.learner import NetworkPredictor

    return NetworkPredictor(model)
