"""What the CaRB and BenchIE scorers find: for each extraction, each sentence and the whole file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from oie.scoring.propositions import Proposition


class Score(Struct, frozen=True):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0

    def figures(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1}


class Point(Score, frozen=True):
    """The score of the extractions whose confidence is at least the threshold."""

    threshold: float


class Tally(NamedTuple):
    """The numerator and denominator of precision, and the numerator of recall."""

    right: float = 0
    counted: float = 0
    found: float = 0


class Judgement(Struct):
    predicted: Proposition
    credit: float
    """From 0 to 1: what it adds to precision. BenchIE gives 0 or 1."""
    gold: int | None
    """The index in its sentence's `gold` of the fact that it counts for."""


class GoldFact(Struct):
    wordings: Sequence[Proposition]
    credit: float
    """From 0 to 1: what it adds to recall."""


class SentenceResult(Struct):
    text: str
    sent_id: str | None
    judgements: list[Judgement]
    gold: list[GoldFact]
    tallies: dict[float, Tally]
    """At each confidence of the sentence's extractions, from the highest down."""


class RuleResult(Struct):
    rule: str
    extractions: int
    precision: float


class Result(Struct):
    score: Score
    """The benchmark's figure: CaRB's is the best point of the curve, BenchIE's the last."""
    curve: list[Point]
    """From the highest threshold down."""
    sentences: list[SentenceResult]
    unscored: int
    """The number of extractions from sentences that the gold lacks."""
    auc: float | None = None

    @property
    def judgements(self) -> Iterator[Judgement]:
        return (judgement for sentence in self.sentences for judgement in sentence.judgements)

    @property
    def extractions(self) -> int:
        return sum(len(sentence.judgements) for sentence in self.sentences)

    def figures(self) -> dict[str, float]:
        figures = self.score.figures()
        if self.auc is not None:
            figures["auc"] = self.auc
        if isinstance(self.score, Point):
            figures["threshold"] = self.score.threshold
        return figures | {"extractions": self.extractions}

    def by_rule(self) -> list[RuleResult]:
        """The mean credit of each rule's extractions, the most productive rule first."""
        credits = defaultdict(list)
        for judgement in self.judgements:
            if extraction := judgement.predicted.extraction:
                credits[extraction.rule].append(judgement.credit)
        rules = [RuleResult(rule, len(found), sum(found) / len(found)) for rule, found in credits.items()]
        return sorted(rules, key=lambda result: (-result.extractions, result.rule))


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def thresholds(predicted: Iterable[Proposition]) -> list[float]:
    return sorted({proposition.confidence for proposition in predicted}, reverse=True)


def precision_recall_curve(sentences: Sequence[SentenceResult]) -> list[Point]:
    steps = defaultdict(list)
    for sentence in sentences:
        before = Tally()
        for threshold, tally in sentence.tallies.items():
            steps[threshold].append((before, tally))
            before = tally
    facts = sum(len(sentence.gold) for sentence in sentences)
    curve = []
    right = counted = found = 0.0
    for threshold in sorted(steps, reverse=True):
        for before, after in steps[threshold]:
            right += after.right - before.right
            counted += after.counted - before.counted
            found += after.found - before.found
        curve.append(Point(ratio(right, counted), ratio(found, facts), threshold))
    return curve


def area_under(curve: Sequence[Score]) -> float:
    """By trapezoids, from precision 1 at recall 0."""
    return sum(
        (b.recall - a.recall) * (a.precision + b.precision) / 2 for a, b in pairwise([Score(1, 0), *curve])
    )
