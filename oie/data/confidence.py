"""The probability that an extraction is true: by its rule and shape, times the trust in its parser's tree."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from math import fsum, log1p, tanh

from msgspec import Struct
from msgspec.structs import replace

from oie.data.cues import Cues
from oie.data.errors import suggestion
from oie.data.extraction import Argument, Extraction
from oie.data.sentence import Sentence

COUNTS = ("sentence-words", "subject-words", "relation-words", "object-words", "relation-parts")
DISTANCES = ("subject-distance", "object-distance")
FLAGS = ("object-has-gap", "unasserted")
LABELS = ("subject-label", "object-label", "tag-after-object")
FEATURES = COUNTS + DISTANCES + FLAGS + LABELS

Value = int | str

_NO_ARGUMENT = Argument("", "", (), (), None)


def measure(extraction: Extraction, sentence: Sentence) -> tuple[Value, ...]:
    """The value of each of `FEATURES`. The subject is the first argument, the object the last other one."""
    arguments, relation, labels = extraction.arguments, extraction.relation, sentence.deprels
    subject = arguments[0] if arguments else _NO_ARGUMENT
    other = arguments[-1] if len(arguments) > 1 else _NO_ARGUMENT
    before, words, after = subject.ids, relation.ids, other.ids
    return (
        len(labels),
        len(before),
        len(words),
        len(after),
        len(relation.spans),
        words[0] - before[-1] - 1 if before and words else 0,
        after[0] - words[-1] - 1 if words and after else 0,
        len(other.spans) > 1,
        extraction.asserted is False,
        labels[subject.head - 1] if subject.head else "none",
        labels[other.head - 1] if other.head else "none",
        sentence.upos[after[-1]] if after and after[-1] < len(labels) else "none",
    )


def terms(feature: str, value: Value) -> dict[str, float]:
    """The weights that a feature's value brings in, by name, each with its factor."""
    if isinstance(value, str):
        return {f"{feature}={value.partition(':')[0]}": 1}  # subtypes differ between treebanks
    if feature in COUNTS:
        return {feature: value, f"log-{feature}": log1p(value)}
    if feature in DISTANCES:
        return {
            f"log-{feature}": log1p(abs(value)),
            f"no-{feature}": value == 0,
            f"negative-{feature}": value < 0,
        }
    return {feature: value}


class Confidence(Struct, dict=True, forbid_unknown_fields=True, omit_defaults=True):
    """Weights in log-odds, as `oie-rules calibrate` fits them. What is not listed weighs nothing."""

    threshold: float = 0
    """Below this, an extraction is left out unless the user asks for it."""
    floor: float = 0
    """The share of true extractions among those that the gold did not accept."""
    intercept: float = 0
    rules: dict[str, float] = {}
    features: dict[str, float] = {}
    parsers: dict[str, dict[str, float]] = {}
    """For each pattern of parsers' names, the weights of the cues."""

    def __post_init__(self) -> None:
        self.rules, self.features = _plain(self.rules), _plain(self.features)
        self.parsers = {str(pattern): _plain(weights) for pattern, weights in self.parsers.items()}
        if not (0 <= self.threshold <= 1 and 0 <= self.floor <= 1):
            raise ValueError("`threshold` and `floor` must lie between 0 and 1")
        tables = ({"": self.intercept}, self.rules, self.features, *self.parsers.values())
        if not all(abs(weight) <= 1e6 for table in tables for weight in table.values()):
            raise ValueError("a confidence weight must be a number between -1000000 and 1000000")
        known = [name for feature in FEATURES for name in terms(feature, "LABEL" if feature in LABELS else 0)]
        for name in self.features:
            if name not in known and not name.startswith(tuple(f"{feature}=" for feature in LABELS)):
                raise ValueError(f"unknown feature `{name}`{suggestion(name, known)}")

    def after(self, inherited: "Confidence") -> "Confidence":
        """A block replaces the inherited one as a whole, unless it only sets a threshold."""
        is_partial = self.threshold and self == Confidence(threshold=self.threshold)
        return replace(inherited, threshold=self.threshold) if is_partial else self

    def estimate(self, extraction: Extraction, sentence: Sentence, trust: float = 1) -> float:
        """From 0.001 to 1, in steps of 0.001. `trust` is the probability that the tree bears it out."""
        log_odds = self.intercept + self.rules.get(extraction.rule, 0.0)
        if self.features:
            log_odds = sum(map(_Effects.__getitem__, self._effects, measure(extraction, sentence)), log_odds)
        return (int(0.5 + 1000 * trust * (self.floor + (1 - self.floor) * _logistic(log_odds))) or 1) / 1000

    def trust(self, extractions: Sequence[Extraction], sentence: Sentence) -> list[float] | None:
        """For each, the probability that its parser has not misled it. None if no weights fit the parser."""
        if not (extractions and (weights := self._of_parser(sentence.parser or ""))):
            return None
        cues = Cues(sentence)
        return [_logistic(fsum(weights.get(cue, 0) for cue in cues.of(each))) for each in extractions]

    @cached_property
    def _effects(self) -> list["_Effects"]:
        return [_Effects(feature, self.features) for feature in FEATURES]

    @cached_property
    def _of_parser(self) -> Callable[[str], Mapping[str, float]]:
        @lru_cache(maxsize=64)
        def summed(parser: str) -> Mapping[str, float]:
            total: defaultdict[str, float] = defaultdict(float)
            for pattern, weights in self.parsers.items():
                for cue, weight in weights.items() if fnmatchcase(parser, pattern) else ():
                    total[cue] += weight
            return total

        return summed


class _Effects(dict[Value, float]):
    """What each value of a feature adds to the log-odds, worked out when it first occurs."""

    def __init__(self, feature: str, weights: dict[str, float]) -> None:
        self.feature = feature
        self.weights = weights

    def __missing__(self, value: Value) -> float:
        factors = terms(self.feature, value)
        effect = self[value] = sum(self.weights.get(name, 0.0) * factor for name, factor in factors.items())
        return effect


def _plain(weights: dict[str, float]) -> dict[str, float]:
    """A rule file's keys know their line, and are slower to look up."""
    return {str(name): weight for name, weight in weights.items()}


def _logistic(log_odds: float) -> float:
    """In a form that cannot overflow."""
    return 0.5 + 0.5 * tanh(log_odds / 2)
