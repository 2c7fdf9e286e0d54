"""Extractions held against gold tuples, by the CaRB, BenchIE and elements measures."""

from oie.scoring.elements import ElementsResult, paired_t_test
from oie.scoring.metrics import evaluate
from oie.scoring.propositions import Proposition, read_carb_gold, sentence_key
from oie.scoring.results import Result, Score

__all__ = [
    "ElementsResult",
    "Proposition",
    "Result",
    "Score",
    "evaluate",
    "paired_t_test",
    "read_carb_gold",
    "sentence_key",
]
