"""The probability that an extraction is right: a logistic model of its rule and its shape."""

from functools import cached_property
from math import tanh
from operator import mul

from msgspec import Struct

from oie.data.errors import suggestion
from oie.data.extraction import Extraction
from oie.data.sentence import Sentence

FEATURES = (
    "sentence-words",
    "relation-words",
    "subject-words",
    "object-words",
    "arguments",
    "unasserted",
)


def measure(extraction: Extraction, sentence: Sentence) -> tuple[float, ...]:
    """The value of each of `FEATURES`."""
    arguments = extraction.arguments
    return (
        len(sentence.forms),
        len(extraction.relation.ids),
        len(arguments[0].ids) if arguments else 0,
        len(arguments[-1].ids) if len(arguments) > 1 else 0,
        len(arguments),
        not extraction.asserted,
    )


class Confidence(Struct, dict=True, forbid_unknown_fields=True):
    """Weights in log-odds, as `oie-rules calibrate` fits them. What is not listed weighs nothing."""

    intercept: float = 0
    rules: dict[str, float] = {}
    features: dict[str, float] = {}

    def __post_init__(self) -> None:
        for name in self.features:
            if name not in FEATURES:
                raise ValueError(f"unknown feature `{name}`{suggestion(name, FEATURES)}")

    @cached_property
    def _weights(self) -> tuple[float, ...]:
        return tuple(self.features.get(name, 0.0) for name in FEATURES)

    def estimate(self, extraction: Extraction, sentence: Sentence) -> float:
        """From 0 to 1, in steps of 0.001."""
        start = self.intercept + self.rules.get(extraction.rule, 0.0)
        log_odds: float = sum(map(mul, self._weights, measure(extraction, sentence)), start)
        # The logistic function, in a form that cannot overflow.
        return int(500.5 + 500 * tanh(log_odds / 2)) / 1000
