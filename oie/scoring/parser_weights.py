"""Fitting the weights by which a parser's mistakes are told, from its agreement with gold trees."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from itertools import count, groupby
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from oie.data import InputError
from oie.data.confidence import Confidence
from oie.data.cues import Cues
from oie.data.extras import extra
from oie.scoring.agreement import Comparison, agreement
from oie.scoring.tables import percent, table

FEWEST_FACTS = 100
MOST_WEIGHTS = 1200

_RAREST_CUE = 12
_PENALTY = 60.0  # the precision of the normal prior on each weight
_INTERCEPT = "always"


def fit_parsers(comparisons: Iterable[Comparison], patterns: Sequence[str]) -> dict[str, dict[str, float]]:
    """One logistic regression, in which a fact's cues weigh once for each pattern that its parser fits.

    So a wide pattern learns what parsers have in common, and a narrow one what is special to some.
    """
    with extra("statistics"):
        from scipy.sparse import csr_array

    columns: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)
    rows, credits = [], []
    for comparison in comparisons:
        for sentence, facts in groupby(comparison.credits(), lambda each: each[0]):
            cues = Cues(sentence)
            fitting = [pattern for pattern in patterns if fnmatchcase(sentence.parser or "", pattern)]
            for _, fact, credit in facts:
                rows.append([columns[p, cue] for cue in sorted(cues.of(fact)) for p in fitting])
                credits.append(credit)
    if len(rows) < FEWEST_FACTS:
        raise InputError(f"the parses give {len(rows)} extractions, but fitting needs {FEWEST_FACTS} or more")
    ends = np.cumsum([0, *map(len, rows)])
    design = csr_array((np.ones(ends[-1], np.float32), np.concatenate(rows), ends))
    names, counts = list(columns), design.sum(axis=0)
    penalties = np.array([1.0 if cue == _INTERCEPT else _PENALTY for _, cue in names])

    def regress(chosen: NDArray[np.intp]) -> NDArray[np.float64]:
        return _regress(design[:, chosen], np.array(credits), penalties[chosen])

    common = np.flatnonzero(counts >= _RAREST_CUE)
    telling = common[np.argsort(-abs(regress(common)) * np.sqrt(counts[common]))[:MOST_WEIGHTS]]
    fitted = {names[column]: round(float(w), 2) for column, w in zip(telling, regress(telling), strict=True)}
    tables = {p: {cue: w for (of, cue), w in sorted(fitted.items()) if of == p and w} for p in patterns}
    return {pattern: weights for pattern, weights in tables.items() if weights}


def held_out_table(comparisons: Sequence[Comparison], patterns: Sequence[str], base: Confidence) -> str:
    """Agreement at several thresholds on the last fifth of the sentences, with weights from the others."""
    cut = len(comparisons) * 4 // 5
    confidence = replace(base, parsers=fit_parsers(comparisons[:cut], patterns))
    counts = {
        threshold: agreement(comparison.above(threshold, confidence) for comparison in comparisons[cut:])
        for threshold in sorted({0, 0.4, 0.5, 0.6, 0.7, 0.8, base.threshold})
    }
    rows = ([threshold, c.found, percent(c.precision), percent(c.recall)] for threshold, c in counts.items())
    return table(["threshold", "asserted facts", "precision", "recall"], rows)


def _regress(
    design: Any, credits: NDArray[np.float64], penalties: NDArray[np.float64]
) -> NDArray[np.float64]:
    from scipy.optimize import minimize
    from scipy.special import expit

    scale = 1 / np.sqrt(design.sum(axis=0) / 5 + penalties)  # evens out the curvature, for fewer steps

    def loss(scaled: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = scaled * scale
        log_odds = design @ weights
        value = np.logaddexp(0, log_odds).sum() - log_odds @ credits + penalties @ weights**2 / 2
        return value, (design.T @ (expit(log_odds) - credits) + penalties * weights) * scale

    best = minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options={"maxiter": 80})
    return np.asarray(best.x * scale)
