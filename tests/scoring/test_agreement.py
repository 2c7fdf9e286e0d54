import pytest

import oie
from oie.scoring.agreement import IN_A_ROW, REQUOTED, REWORDED, UNSUPPORTED, Comparison, agreement

GRAMMAR = oie.load_grammar("facts", "en")
GOLD = "[nsubj Ada/PROPN] sold [obj [amod old] maps]"


def compared(parsed, gold=GOLD):
    trees = [oie.parse_tree(tree, GRAMMAR.definitions.usual_tags) for tree in (gold, parsed)]
    gold, parsed = ((tree, GRAMMAR.extract(tree)) for tree in trees)
    return Comparison(gold, [parsed])


@pytest.mark.parametrize(
    ("parsed", "credit"),
    [
        (GOLD, 1),
        ("[nsubj Ada/PROPN] sold [dep old/ADJ] [obj maps]", REWORDED),
        ("[nsubj Ada/PROPN] sold [obj old] [dep maps/NOUN]", UNSUPPORTED + IN_A_ROW),
        ("[nsubj Ada/PROPN] sold [dep maps/NOUN] [obj old]", UNSUPPORTED),
    ],
)
def test_a_fact_in_other_words_is_not_counted_as_false(parsed, credit):
    assert [each for _, _, each in compared(parsed).credits()] == [credit]


def test_a_reported_clause_that_ends_elsewhere_is_mostly_true():
    gold = "[nsubj Ada/PROPN] said/say [ccomp [nsubj Bo/PROPN] sang [advmod loudly]]"
    parsed = "[nsubj Ada/PROPN] said/say [ccomp [nsubj Bo/PROPN] sang] [dep loudly/ADV]"
    credits = {fact.relation.text: credit for _, fact, credit in compared(parsed, gold).credits()}
    assert credits["said"] == REQUOTED + IN_A_ROW


def test_agreement_counts_only_the_same_wording():
    counts = agreement([compared(GOLD), compared("[nsubj Ada/PROPN] sold [dep old/ADJ] [obj maps]")])
    assert (counts.precision, counts.recall) == (0.5, 0.5)
    assert agreement([compared(GOLD).above(1)]) == (0, 1, 0)
