import pytest

from oie import load_grammar
from oie.engine.runtime.status import word_statuses
from oie.learning.facts import Fact, Slot
from oie.learning.safety import make_safe
from oie.learning.tree import Tree

NOT = "[advmod not/PART/not/Polarity=Neg]"


@pytest.mark.parametrize(
    ("tree", "slots", "texts", "negated"),
    [
        (f"[nsubj I/PRON] [aux do/AUX] {NOT} smoke/VERB", [(4,), (1,)], ("not smoke", "I"), True),
        ("[nsubj [det No/DET/no] cat/NOUN] swims/VERB", [(3,), (2,)], ("swims", "No cat"), True),
        (f"[nsubj I/PRON] [cop am/AUX/be] {NOT} tall/ADJ", [(2,), (1,), (4,)], ("am not", "I", "tall"), True),
        (
            f"[nsubj I/PRON] said/VERB/say [ccomp [nsubj he/PRON] [aux did/AUX] {NOT} go/VERB]",
            [(2,), (1,), (3, 4, 6)],
            ("said", "I", "he did not go"),
            False,
        ),
        (
            f"[nsubj I/PRON] [cop am/AUX/be] {NOT} Al/PROPN [acl:relcl [nsubj who/PRON] left/VERB]",
            [(6,), (4,)],
            ("left", "Al"),
            False,
        ),
    ],
)
def test_a_negation_goes_back_where_it_belongs(sentence, tree, slots, texts, negated):
    words = sentence(tree)
    careless = Fact(Slot("relation", slots[0]), tuple(Slot("object", ids) for ids in slots[1:]))
    fact, status = make_safe(careless, Tree(words), word_statuses(load_grammar("facts", "en").rewrite(words)))
    assert (fact.texts(words), status.negated) == (texts, negated)
