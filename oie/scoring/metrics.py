"""The measures by name."""

from collections.abc import Callable
from os import PathLike
from typing import Any, Literal, overload

from oie.data import InputError, OieError
from oie.data.errors import suggestion
from oie.scoring import benchie, carb, elements
from oie.scoring.elements import ElementsResult
from oie.scoring.propositions import Proposition, Source, read_benchie, read_carb, read_carb_gold
from oie.scoring.results import Result

TupleMetric = Literal["carb", "benchie"]

# How each measure reads its gold, reads predictions, and scores the latter against the former.
METRICS: dict[str, tuple[Callable[..., Any], Callable[[Source], list[Proposition]], Callable[..., Any]]] = {
    "carb": (read_carb_gold, read_carb, carb.score),
    "benchie": (benchie.read_gold, read_benchie, benchie.score),
    "elements": (read_carb_gold, read_carb, elements.score),
}


@overload
def evaluate(
    predicted: Source, gold: Source, metric: TupleMetric, *, asserted_only: bool = False
) -> Result: ...
@overload
def evaluate(
    predicted: Source, gold: Source, metric: Literal["elements"], *, asserted_only: bool = False
) -> ElementsResult: ...
def evaluate(
    predicted: Source, gold: Source, metric: str, *, asserted_only: bool = False
) -> Result | ElementsResult:
    """Score a file or a list of extractions. Those from sentences that the gold lacks are only counted."""
    if metric not in METRICS:
        raise OieError(f"unknown metric `{metric}`{suggestion(metric, METRICS)}")
    read_gold, read_predicted, score = METRICS[metric]
    if not (wanted := read_gold(gold)):
        raise InputError("the gold is empty", _name(gold))
    found = read_predicted(predicted)
    if asserted_only:
        if any(proposition.extraction is None for proposition in found):
            raise InputError("only JSON Lines says which extractions are asserted", _name(predicted))
        found = [p for p in found if p.extraction and p.extraction.asserted is not False]
    result: Result | ElementsResult = score(found, wanted)
    if result.unscored and not result.extractions:
        cause = f"no predicted sentence is in {_name(gold) or 'the gold'}; the first is `{found[0].sentence}`"
        raise InputError(cause, _name(predicted))
    return result


def _name(source: Source) -> str | None:
    return str(source) if isinstance(source, str | PathLike) else None
