import pytest

from oie.scoring import Proposition, carb


def tuple_of(text, confidence=1.0, sentence="A sentence."):
    first, relation, *others = text.split("; ")
    return Proposition(sentence, relation, (first, *others), confidence)


@pytest.mark.parametrize(
    ("predicted", "gold", "precision", "recall"),
    [
        ("Ann; met; Bob", "Ann; met; Bob", 1, 1),
        ("Ann; met; old Bob", "young Ann; met; Bob in Rome", 3 / 4, 3 / 6),
        ("Ann; met; Bob; in Rome", "Ann; met; in Rome; Bob", 1, 1),
        ("ann; met; Bob", "Ann; met; Bob", 2 / 3, 2 / 3),
        ("Ann; met; Bob Bob", "Ann; met; Bob", 3 / 4, 1),
        ("Ann; saw; Bob", "Ann; met; Bob", 0, 0),
        ("Ann; met", "Ann; met; Bob", 0, 0),
        ("Ann; slept; all day", "Ann; slept", 1, 1),
        ("Ann; be; a cook", "Ann; was; a cook", 1, 1),
        ("Ann; was; a cook", "Ann; be; a cook", 0, 0),
        ("it rains; said; Ann", "Ann; said; it rains", 1, 1),
        ("Bob; met; Ann", "Ann; met; Bob", 1 / 3, 1 / 3),
    ],
)
def test_one_pair(predicted, gold, precision, recall):
    score = carb.score([tuple_of(predicted)], [tuple_of(gold)]).score
    assert (score.precision, score.recall) == pytest.approx((precision, recall))


def test_precision_is_one_to_one_and_recall_is_not():
    both = [tuple_of("Ann; met; Bob"), tuple_of("Ann; met; Cy")]
    assert carb.score(both, both[:1]).score.precision == 1 / 2
    assert carb.score(both[:1], both).score.recall == pytest.approx((1 + 2 / 3) / 2)


def test_the_best_threshold_and_the_area():
    gold = [tuple_of("Ann; met; Bob"), tuple_of("Cy; left; Rome", sentence="Another.")]
    result = carb.score([tuple_of("Ann; met; Bob", 0.9), tuple_of("Ann; saw; Bob", 0.2)], gold)
    assert [(p.threshold, p.precision, p.recall) for p in result.curve] == [(0.9, 1, 0.5), (0.2, 0.5, 0.5)]
    assert result.score == result.curve[0]
    assert result.auc == 0.5
    assert [(j.credit, j.gold) for j in result.judgements] == [(1, 0), (0, None)]


def test_sentences_join_without_spaces_punctuation_and_escapes():
    gold = [tuple_of("Ann; met; Bob", sentence="Ann -LRB- 30 -RRB- met Bob .")]
    predicted = [tuple_of("Ann; met; Bob", sentence=text) for text in ("Ann (30) met Bob.", "Another.")]
    result = carb.score(predicted, gold)
    assert (result.score.f1, result.extractions, result.unscored) == (1, 1, 1)


def test_no_predictions_score_nothing():
    result = carb.score([], [tuple_of("Ann; met; Bob")])
    assert (result.score.f1, result.auc) == (0, 0)
