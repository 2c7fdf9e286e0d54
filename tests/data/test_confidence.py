import math
import pickle

import pytest

from oie import Argument, Extraction, Relation, parse_tree
from oie.data.confidence import Confidence

SENTENCE = parse_tree("[nsubj:pass cats/NOUN] have/VERB [obj [amod long/ADJ] tails/NOUN]")
ARGUMENTS = (Argument("subject", *SENTENCE.spell([1]), 1), Argument("object", *SENTENCE.spell([3, 4]), 4))


def estimate(confidence, arguments=ARGUMENTS):
    relation = Relation(*SENTENCE.spell([2]), 2, "have")
    status = (False, None, True, (), False)
    extraction = Extraction(None, "1", None, SENTENCE.text, relation, arguments, *status, 0, "verb")
    return confidence.estimate(extraction, SENTENCE)


def test_without_weights_it_is_one_half():
    assert estimate(Confidence()) == estimate(Confidence(), ()) == 0.5


def test_weights_add_up_in_log_odds():
    features = {
        "object-words": -0.5,
        "log-object-words": 1,
        "subject-label=nsubj": 0.1,
        "object-label=obl": 9,
    }
    confidence = Confidence(intercept=0.3, rules={"verb": 0.2, "other": 9}, features=features)
    expected = round(1 / (1 + math.exp(-(0.3 + 0.2 - 1 + math.log(3) + 0.1))), 3)
    assert estimate(confidence) == expected
    assert estimate(pickle.loads(pickle.dumps(confidence))) == expected


def test_huge_weights_stay_in_range():
    assert (estimate(Confidence(intercept=-1e5)), estimate(Confidence(intercept=1e5))) == (0.001, 1)


@pytest.mark.parametrize("weight", [math.nan, math.inf, 1e308])
def test_weights_that_cannot_be_added_are_refused(weight):
    with pytest.raises(ValueError, match="weight"):
        Confidence(rules={"verb": weight})


def test_an_unknown_feature_is_refused():
    with pytest.raises(ValueError, match="did you mean `object-words`"):
        Confidence(features={"object-word": 1})
