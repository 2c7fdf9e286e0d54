from random import Random

import pytest

from oie import InputError, load_grammar
from oie.learning.alignment import align, parse_links, symmetrise
from oie.learning.facts import LabelledSentence
from oie.learning.projection import project

ENGLISH = "[nsubj She/PRON] bought/VERB [obj [det a/DET] [amod red/ADJ] car/NOUN]"
GERMAN = "[nsubj Sie/PRON] [aux hat/AUX] [obj [det ein/DET] [amod rotes/ADJ] Auto/NOUN] gekauft/VERB"


@pytest.fixture(scope="module")
def carry(sentence):
    english = sentence(ENGLISH)
    source = LabelledSentence.of(english, load_grammar("clauses", "en").extract(english))
    return lambda target, links, method: project(source, sentence(target), parse_links(links), method)


def texts(example):
    return [str(extraction) for extraction in example.extractions()]


def test_the_plain_method_leaves_gaps_that_the_tree_closes(carry):
    links = "0-0 1-5 2-2 4-4"
    assert texts(carry(GERMAN, links, "plain")) == ["Sie; gekauft; ein Auto"]
    assert texts(carry(GERMAN, links, "tree")) == ["Sie; hat gekauft; ein rotes Auto"]


def test_arguments_lead_to_a_verb_that_has_no_link(carry):
    assert texts(carry(GERMAN, "0-0 4-4", "plain")) == []
    assert texts(carry(GERMAN, "0-0 4-4", "tree")) == ["Sie; hat gekauft; ein rotes Auto"]


def test_a_dropped_pronoun_gives_an_empty_subject(carry):
    spanish = "Compró/VERB [obj [det un/DET] coche/NOUN [amod rojo/ADJ]]"
    assert texts(carry(spanish, "0-0 1-0 2-1 3-3 4-2", "tree")) == ["; Compró; un coche rojo"]


def test_a_fact_without_a_clause_is_dropped_and_the_loss_is_marked(carry):
    heading = "[det Ihr/DET] Kauf/NOUN [nmod [det eines/DET] Autos/NOUN]"
    assert texts(carry(heading, "0-0 1-1 2-2 4-3", "plain")) == ["Ihr; Kauf; eines Autos"]
    dropped = carry(heading, "0-0 1-1 2-2 4-3", "tree")
    assert (dropped.facts, dropped.complete) == ([], False)


def test_bad_links_are_refused(carry):
    with pytest.raises(InputError, match="`0-6` points past the sentences, which have 5 and 6 words"):
        carry(GERMAN, "0-6", "tree")
    with pytest.raises(InputError, match="`1:2` is not a link"):
        parse_links("0-0 1:2")


def test_both_directions_are_joined():
    assert symmetrise([(0, 0), (1, 1), (0, 4)], [(0, 0), (5, 5)]) == [(0, 0), (1, 1), (5, 5)]


def test_eflomal_finds_a_reversed_translation():
    pytest.importorskip("eflomal")
    random = Random(0)
    sources = [random.sample("abcdefghij", 4) for _ in range(150)]
    links = align([*sources, []], [*([f"{word} x" for word in reversed(s)] for s in sources), ["z"]])
    assert links[-1] == []
    assert links.count([(0, 3), (1, 2), (2, 1), (3, 0)]) > 120
