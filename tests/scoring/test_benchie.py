from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oie.data import InputError
from oie.scoring import Proposition, benchie

GOLD = """sent_id:7\tAnn met old Bob in Rome .
7--> Cluster 1:
Ann --> met --> [old] Bob
7-> Cluster 2:
Ann --> met --> Bob [in Rome]
Ann --> met [old] Bob in --> Rome
"""


def score(tmp_path, *triples, gold=GOLD):
    (file := tmp_path / "gold").write_text(gold, encoding="utf-8")
    predicted = [Proposition("7", relation, (subject, other)) for subject, relation, other in triples]
    return benchie.score(predicted, benchie.read_gold(file))


def test_an_extraction_counts_for_the_first_fact_only(tmp_path):
    result = score(tmp_path, ("Ann", "met", "Bob"))
    assert [fact.credit for fact in result.sentences[0].gold] == [1, 0]


def test_a_fact_found_twice_counts_once(tmp_path):
    result = score(tmp_path, ("Ann", "met", "Bob"), ("Ann", "met", "old Bob"), ("Ann", "met", "Rome"))
    assert (result.score.precision, result.score.recall) == (0.5, 0.5)


@pytest.mark.parametrize(
    ("wording", "text", "expected"),
    [
        ("[the] cat [in Rome]", "cat in Rome", True),
        ("[the] cat [in Rome]", "cat in", False),
        ("[the] cat", "The cat", False),
        ("a cat", "acat", False),
        ("Lee[,] Jr.", "Lee, Jr.", True),
        ("Lee[,] Jr.", "Lee Jr.", True),
        ("[l']eau", "l'eau", True),
        ("[a] " * 200 + "b", "a " * 100 + "c", False),
    ],
)
def test_optional_words(wording, text, expected):
    assert benchie.accepts(wording, text) is expected


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["a", "b", "[a]", "[b]", "[a b]", "[ab]"]), max_size=5),
    st.lists(st.sampled_from(["a", "b", "ab"]), max_size=4),
)
def test_accepts_agrees_with_listing_every_choice(parts, words):
    choices = product(*(("", part[1:-1]) if "[" in part else (part,) for part in parts))
    expected = any(" ".join(choice).split() == words for choice in choices)
    assert benchie.accepts(" ".join(parts), " ".join(words)) is expected


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("Ann met Bob.\tmet\tAnn\tBob", "gold:1: BenchIE gold begins"),
        (GOLD + "Ann --> met", "gold:7: expected"),
        (GOLD + GOLD, "gold:7: the sentence id `7` is used twice"),
        ("sent_id:7\tText\na --> b --> c", "gold:2: a wording needs"),
    ],
)
def test_faults_in_gold_are_placed(tmp_path, gold, message):
    with pytest.raises(InputError, match=message):
        score(tmp_path, gold=gold)
