import pytest

from oie import parse_tree
from oie.learning.gold import locate

TREE = (
    "[nsubj [det The/DET] cat/NOUN [appos Tom/PROPN]] [aux has/AUX] [advmod often/ADV] seen/VERB"
    " [obj [det the/DET] dog/NOUN [nmod [case of/ADP] [det the/DET] well-known/ADJ]]"
)


@pytest.mark.parametrize(
    ("relation", "arguments", "ids", "text"),
    [
        ("has seen", ["the cat", "the dog"], [(4, 6), (1, 2), (7, 8)], "has seen"),
        ("is", ["Tom", "The cat"], [(), (3,), (1, 2)], "is"),
        ("is of", ["the dog", "the well - known"], [(9,), (7, 8), (10, 11)], "is of"),
    ],
)
def test_text_is_found_in_the_sentence(sentence, relation, arguments, ids, text):
    fact = locate(sentence(TREE), relation, arguments)
    assert [slot.ids for slot in fact.slots] == ids
    assert fact.texts(sentence(TREE))[0] == text


def test_a_paraphrase_is_left_out(sentence):
    assert locate(sentence(TREE), "has seen", ["Tom", "a large hound"]) is None
    assert locate(sentence(TREE), "keeps watching", ["Tom", "the dog"]) is None


def test_accents_match_however_they_were_typed():
    sentence = parse_tree("[nsubj Zoé/PROPN] visitó/VERB [obj Perú/PROPN]")
    fact = locate(sentence, "visito\u0301", ["Zoe\u0301", "Peru\u0301"])
    assert fact.texts(sentence) == ("visitó", "Zoé", "Perú")
