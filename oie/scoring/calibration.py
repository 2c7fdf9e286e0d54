"""Fitting `Confidence` to gold data, and checking it on sentences that it was not fitted on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from statistics import fmean

import numpy as np
import yaml
from msgspec import Struct, to_builtins
from numpy.typing import NDArray

from oie.data import Extraction, InputError, Sentence
from oie.data.confidence import FEATURES, Confidence, measure, terms
from oie.reading.files import PathName
from oie.scoring.metrics import TupleMetric, evaluate
from oie.scoring.tables import percent, table

FOLDS = 10
FEWEST_EXAMPLES = 20
_PENALTY = 4.0  # the precision of the normal prior on each weight
_BANDS = 5


class JudgedExtraction(Struct, dict=True):
    extraction: Extraction
    sentence: Sentence
    credit: float

    @cached_property
    def terms(self) -> dict[str, float]:
        values = measure(self.extraction, self.sentence)
        return {name: factor for part in map(terms, FEATURES, values) for name, factor in part.items()}


Dataset = Sequence[JudgedExtraction]
Verdict = tuple[float, float]
"""The confidence that an extraction was given, and the credit that it earned."""


class Band(Struct):
    """The extractions whose confidence lies in one fifth of the range."""

    lowest: float
    extractions: int
    confidence: float
    precision: float


class Quality(Struct):
    extractions: int
    precision: float
    top_third: float
    """The precision of the most confident third."""
    calibration_error: float
    """The distance between a band's confidence and its precision, averaged over the extractions."""
    bands: list[Band]


def judge(
    results: Iterable[tuple[Sentence, list[Extraction]]], gold: PathName, metric: TupleMetric
) -> list[JudgedExtraction]:
    """Those of the sentences' extractions that the measure gives a verdict on."""
    found = [(extraction, sentence) for sentence, extractions in results for extraction in extractions]
    sentence_of = {id(extraction): sentence for extraction, sentence in found}
    result = evaluate([extraction for extraction, _ in found], gold, metric)
    if not result.extractions:
        raise InputError("no extraction can be held against this gold", str(gold))
    return [
        JudgedExtraction(extraction, sentence_of[id(extraction)], judgement.credit)
        for judgement in result.judgements
        if (extraction := judgement.predicted.extraction)
    ]


def fit(datasets: Sequence[Dataset]) -> Confidence:
    """A logistic regression of credit, with each weight drawn towards zero.

    Each dataset has an offset of its own, so that a strict gold is not blamed on the rules that happen to
    fire there. The offsets are then averaged into the intercept.
    """
    examples = [example for dataset in datasets for example in dataset]
    origins = np.array([number for number, dataset in enumerate(datasets) for _ in dataset])
    features, by_feature = _matrix([example.terms for example in examples])
    rules, by_rule = _matrix([{example.extraction.rule: 1} for example in examples])
    # Counts are scaled so that one prior suits all weights. The floor keeps rare labels from being blown up.
    mean, spread = by_feature.mean(axis=0), by_feature.std(axis=0).clip(min=1)

    blocks = [np.eye(len(datasets))[origins], (by_feature - mean) / spread, by_rule]
    offsets, scaled, rule_weights = _regress(blocks, np.array([example.credit for example in examples]))
    weights = scaled / spread
    return Confidence(
        intercept=round(float(offsets[origins].mean() - weights @ mean), 3),
        rules=_named(rules, rule_weights),
        features=_named(features, weights),
    )


def cross_validate(datasets: Sequence[Dataset]) -> list[list[Verdict]]:
    """Each example's confidence from a model that saw no sentence of its id, in any dataset or language."""
    ids = sorted({example.sentence.sent_id for dataset in datasets for example in dataset})
    if len(ids) < 2 or sum(map(len, datasets)) < FEWEST_EXAMPLES:
        raise InputError(f"calibration needs {FEWEST_EXAMPLES} extractions or more, from several sentences")
    fold_of = {sent_id: place % FOLDS for place, sent_id in enumerate(ids)}
    models = [
        fit([[e for e in dataset if fold_of[e.sentence.sent_id] != fold] for dataset in datasets])
        for fold in range(min(FOLDS, len(ids)))
    ]
    return [
        [(models[fold_of[e.sentence.sent_id]].estimate(e.extraction, e.sentence), e.credit) for e in dataset]
        for dataset in datasets
    ]


def assess(pairs: Sequence[Verdict]) -> Quality:
    cut, _ = sorted(pairs, reverse=True)[(len(pairs) - 1) // 3]
    bands = []
    for band in range(_BANDS):
        if inside := [pair for pair in pairs if min(int(pair[0] * _BANDS), _BANDS - 1) == band]:
            bands.append(Band(band / _BANDS, len(inside), *map(fmean, zip(*inside, strict=True))))
    return Quality(
        extractions=len(pairs),
        precision=fmean(credit for _, credit in pairs),
        top_third=fmean(credit for confidence, credit in pairs if confidence >= cut),
        calibration_error=sum(b.extractions * abs(b.confidence - b.precision) for b in bands) / len(pairs),
        bands=bands,
    )


def quality_table(qualities: Mapping[str, Quality]) -> str:
    return table(
        ["data", "extractions", "precision", "most confident third", "calibration error"],
        (
            [name, q.extractions, *map(percent, (q.precision, q.top_third, q.calibration_error))]
            for name, q in qualities.items()
        ),
    )


def band_table(quality: Quality) -> str:
    return table(
        ["confidence from", "extractions", "mean confidence", "precision"],
        ([b.lowest, b.extractions, percent(b.confidence), percent(b.precision)] for b in quality.bands),
    )


def rule_file(confidence: Confidence) -> str:
    content = {"version": 1, "confidence": to_builtins(confidence)}
    heading = "# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.\n"
    return heading + yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=200)


def _matrix(rows: Sequence[Mapping[str, float]]) -> tuple[list[str], NDArray[np.float64]]:
    """The names that occur in the rows, and a column for each."""
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)


def _named(names: Sequence[str], weights: NDArray[np.float64]) -> dict[str, float]:
    return {
        name: value for name, weight in zip(names, weights, strict=True) if (value := round(float(weight), 3))
    }


def _regress(blocks: list[NDArray[np.float64]], credits: NDArray[np.float64]) -> list[NDArray[np.float64]]:
    """The weights of each block of columns, by Newton's method. The first block is hardly penalised."""
    design = np.hstack(blocks)
    penalty = np.full(design.shape[1], _PENALTY)
    penalty[: blocks[0].shape[1]] = 0.1
    weights = np.zeros(design.shape[1])
    for _ in range(50):
        estimates = 0.5 + 0.5 * np.tanh(design @ weights / 2)
        gradient = design.T @ (estimates - credits) + penalty * weights
        curvature = (design.T * (estimates * (1 - estimates))) @ design + np.diag(penalty)
        step = np.linalg.solve(curvature, gradient)
        weights -= step
        if np.abs(step).max() < 1e-5:
            break
    return np.split(weights, np.cumsum([block.shape[1] for block in blocks[:-1]]))
