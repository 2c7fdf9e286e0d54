import pytest

from oie import load_grammar
from oie.learning.facts import Fact, Slot
from oie.learning.safety import Safety
from oie.learning.tree import Tree

NOT = "[advmod not/PART/not/Polarity=Neg]"
ROME_IN_MAY = "[obl [case to/ADP] Rome/PROPN] [obl [case in/ADP] May/PROPN]"
NEVER = "[advmod never/ADV]"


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
    assert mended(sentence(tree), slots) == (texts, negated)


@pytest.mark.parametrize(
    ("tree", "slots", "texts"),
    [
        (
            f"[nsubj Ada/PROPN] {NEVER} flew/VERB {ROME_IN_MAY}",
            [(2, 3, 4), (1,), (5,)],
            ("never flew to", "Ada", "Rome in May"),
        ),
        (
            f"[nsubj Ada/PROPN] {NEVER} ate/VERB [obj [amod raw/ADJ] fish/NOUN]",
            [(2, 3), (1,), (5,)],
            ("never ate", "Ada", "raw fish"),
        ),
        (
            f"[nsubj Ada/PROPN] flew/VERB {ROME_IN_MAY}",
            [(2, 3), (1,), (4,)],
            ("flew to", "Ada", "Rome"),
        ),
        (
            "[nsubj Cats/NOUN [acl:relcl [nsubj that/PRON/PronType=Rel] hunt/VERB]] sleep/VERB",
            [(4,), (1,)],
            ("sleep", "Cats that hunt"),
        ),
    ],
)
def test_what_the_rules_keep_whole_is_not_cut(sentence, tree, slots, texts):
    assert mended(sentence(tree), slots)[0] == texts


def test_a_relation_may_not_run_past_the_subject_of_an_inner_clause(sentence):
    inner = "[ccomp [mark that/SCONJ] [nsubj he/PRON] [aux had/AUX] sold/VERB [obj shares/NOUN]]"
    words = sentence(f"[nsubj Reed/PROPN] denied/VERB/deny {inner}")
    assert mended(words, [(2, 3, 5, 6), (1,), (7,)]) is None
    assert mended(words, [(2, 3, 4, 5, 6), (1,), (7,)])[0] == ("denied that he had sold", "Reed", "shares")


def mended(words, slots):
    careless = Fact(Slot("relation", slots[0]), tuple(Slot("object", ids) for ids in slots[1:]))
    rules = load_grammar("facts", "en")
    with rules.analysed(words) as (graph, extractions):
        found = Safety(Tree(words), graph, extractions).mended(careless)
    return found and (found[0].texts(words), found[1].negated)
