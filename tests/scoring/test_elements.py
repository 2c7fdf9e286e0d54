import pytest

from oie.scoring import Proposition, elements, paired_t_test


def tuple_of(text, sentence="A sentence."):
    first, relation, *others = text.split("; ")
    return Proposition(sentence, relation, (first, *others))


@pytest.mark.parametrize(
    ("predicted", "gold", "overlap", "exact"),
    [
        ("a b", "a b", 1, 1),
        ("a", "a b", 1, 0),
        ("a", "a b c", 0, 0),
        ("a b c", "a", 0, 0),
        ("a x c", "a b c", 1, 0),
        ("c b a", "a b c", 0, 0),
    ],
)
def test_overlap_is_half_of_each_side_in_order(predicted, gold, overlap, exact):
    result = elements.score([tuple_of(f"Ann; met; {predicted}")], [tuple_of(f"Ann; met; {gold}")])
    assert result.of("overlap", "argument2").f1 == overlap
    assert result.of("exact", "argument2").f1 == exact
    assert result.of("exact", "relation").f1 == 1


def test_an_element_matches_once_and_an_empty_one_is_not_counted():
    result = elements.score([tuple_of("Ann; met; Bob"), tuple_of("Ann; slept")], [tuple_of("Ann; met; Bob")])
    assert result.of("exact", "argument1").precision == 0.5
    assert result.of("exact", "argument2").precision == 1


def test_bleu_takes_the_relations_whose_arguments_match():
    pytest.importorskip("sacrebleu")
    gold = [tuple_of("Ann; has met; Bob"), tuple_of("Cy; left; Rome"), tuple_of("Di; ate; figs")]
    predicted = [tuple_of("Ann; has met; Bob"), tuple_of("Cy; saw; Rome"), tuple_of("Di; ate; nuts")]
    result = elements.score(predicted, gold)
    assert result.relations["exact"] == [("has met", "has met"), ("saw", "left")]
    assert result.bleu("exact") == pytest.approx(0.5)


def test_paired_t_test():
    pytest.importorskip("scipy")
    gold = [tuple_of("Ann; met; Bob", f"Sentence {n}") for n in range(30)]
    perfect, half = elements.score(gold, gold), elements.score(gold[:15], gold)
    assert paired_t_test(perfect, half) == pytest.approx(8.7e-6, rel=0.05)  # t = 5.385, 29 degrees of freedom
    assert paired_t_test(half, half) == 1
    assert paired_t_test(*[elements.score(gold[:29], gold[:29])] * 2) is None
