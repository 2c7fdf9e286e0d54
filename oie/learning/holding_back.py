"""Whether a model has gained on its grammar, measured on labelled sentences that it was not trained on."""

from collections.abc import Sequence
from zlib import crc32

from oie.data import Extractor, InputError
from oie.engine import UNIVERSAL
from oie.learning.facts import LabelledSentence
from oie.scoring import Score, carb
from oie.scoring.propositions import read_carb


def hold_back(
    examples: Sequence[LabelledSentence], share: float
) -> tuple[list[LabelledSentence], list[LabelledSentence]]:
    """Those to train on, and the rest. Its text decides, so a sentence keeps its side as the data grows."""
    parts: tuple[list[LabelledSentence], list[LabelledSentence]] = [], []
    for example in examples:
        parts[example.complete and crc32(example.sentence.text.encode()) < share * 2**32].append(example)
    return parts


def score(extractor: Extractor, examples: Sequence[LabelledSentence]) -> Score:
    """By CaRB's measure, for all that the extractor gives."""
    found = []
    for example in examples:
        (own,) = extractor.in_language(example.sentence.lang or UNIVERSAL).extract_each([example.sentence])
        found += [] if isinstance(own, InputError) else own
    wanted = [one for example in examples for one in example.extractions()]
    curve = carb.score(read_carb(found), read_carb(wanted)).curve
    return min(curve, key=lambda point: point.threshold) if curve else Score(0, 0)
