"""The measure of Naithani (2018, section 4.1): each of a tuple's three elements is scored apart."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from statistics import fmean
from types import ModuleType
from typing import Literal

from msgspec import Struct

from oie.data.extras import extra
from oie.scoring.carb import by_sentence, one_to_one
from oie.scoring.propositions import Proposition
from oie.scoring.results import Score, ratio

Match = Literal["exact", "overlap"]
MATCHES: tuple[Match, ...] = ("overlap", "exact")
ELEMENTS = ("argument1", "relation", "argument2")
FOLDS = 30

Words = tuple[str, ...]


class Counts(Struct, frozen=True):
    matched: int
    predicted: int
    gold: int


class ElementsResult(Struct):
    sentences: list[dict[tuple[Match, str], Counts]]
    """For each gold sentence, the counts of each kind of match and element."""
    relations: dict[Match, list[tuple[str, str]]]
    """The predicted and the gold relation of each pair of tuples whose arguments both match."""
    extractions: int
    unscored: int
    """The number of extractions from sentences that the gold lacks."""

    @property
    def score(self) -> Score:
        """All three elements together, by overlap."""
        return self.of()

    def of(self, match: Match = "overlap", element: str | None = None, part: slice = slice(None)) -> Score:
        """The score of one of `ELEMENTS`, or of all, on a part of the sentences."""
        names = [element] if element else ELEMENTS
        counts = [sentence[match, name] for sentence in self.sentences[part] for name in names]
        matched = sum(count.matched for count in counts)
        return Score(
            ratio(matched, sum(count.predicted for count in counts)),
            ratio(matched, sum(count.gold for count in counts)),
        )

    def bleu(self, match: Match) -> float:
        """The mean sentence BLEU of `relations`, from 0 to 1, on as many n-gram orders as each has."""
        bleu = _library("sacrebleu").BLEU(tokenize="none", effective_order=True)
        scores = [bleu.sentence_score(found, [wanted]).score / 100 for found, wanted in self.relations[match]]
        return min(1.0, fmean(scores)) if scores else 0.0

    def figures(self) -> dict[str, float]:
        return self.score.figures() | {"extractions": self.extractions}


def score(predicted: Iterable[Proposition], gold: Iterable[Proposition]) -> ElementsResult:
    found = by_sentence(predicted)
    result = ElementsResult([], {match: [] for match in MATCHES}, 0, 0)
    for key, wanted in by_sentence(gold).items():
        _add_sentence(result, _words(found.pop(key, [])), _words(wanted))
    result.unscored = sum(map(len, found.values()))
    return result


def paired_t_test(
    first: ElementsResult, second: ElementsResult, match: Match = "overlap", element: str | None = None
) -> float | None:
    """The two-sided p-value for a difference in F1 over 30 folds; None with fewer sentences."""
    if len(first.sentences) < FOLDS:
        return None
    a, b = (
        [result.of(match, element, slice(fold, None, FOLDS)).f1 for fold in range(FOLDS)]
        for result in (first, second)
    )
    differences = {round(x - y, 9) for x, y in zip(a, b, strict=True)}
    if len(differences) == 1:  # no variance, so the statistic is undefined
        return 1.0 if differences == {0} else 0.0
    return float(_library("scipy.stats").ttest_rel(a, b).pvalue)


def _library(name: str) -> ModuleType:
    with extra("statistics"):
        return import_module(name)


def _words(propositions: list[Proposition]) -> list[list[Words]]:
    return [[tuple(text.split()) for text in proposition.elements] for proposition in propositions]


def _add_sentence(result: ElementsResult, predicted: list[list[Words]], gold: list[list[Words]]) -> None:
    overlaps = {
        (g, p): [_overlap(a, b) for a, b in zip(found, wanted, strict=True)]
        for g, wanted in enumerate(gold)
        for p, found in enumerate(predicted)
    }
    counts = {}
    for match in MATCHES:
        least = 1 if match == "exact" else 0.5
        for slot, element in enumerate(ELEMENTS):
            pairs = _pair_off({pair: o[slot] for pair, o in overlaps.items() if o[slot] >= least})
            filled = [sum(bool(words[slot]) for words in tuples) for tuples in (predicted, gold)]
            counts[match, element] = Counts(len(pairs), *filled)
        pairs = _pair_off({pair: sum(o) for pair, o in overlaps.items() if min(o[0], o[2]) >= least})
        result.relations[match] += [
            (" ".join(predicted[p][1]), " ".join(gold[g][1])) for p, g in pairs.items()
        ]
    result.sentences.append(counts)
    result.extractions += len(predicted)


def _pair_off(likeness: dict[tuple[int, int], float]) -> dict[int, int]:
    return one_to_one(sorted(likeness, key=likeness.__getitem__, reverse=True))


def _overlap(first: Sequence[str], second: Sequence[str]) -> float:
    """The longest common subsequence, as a share of the longer side."""
    if set(first).isdisjoint(second):
        return 0.0
    lengths = [0] * (len(second) + 1)
    for word in first:
        above = lengths.copy()
        for index, other in enumerate(second):
            lengths[index + 1] = above[index] + 1 if word == other else max(above[index + 1], lengths[index])
    return lengths[-1] / max(len(first), len(second))
