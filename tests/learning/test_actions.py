from oie.learning.facts import Fact, Slot
from oie.learning.neural.actions import ActionKind, Cursor, write_actions
from oie.learning.tree import Tree


def test_a_respelt_predicate_is_copied_in_pieces_and_comes_back(sentence):
    tree = Tree(
        sentence("[nsubj Es/PRON] steigt/VERB/steigen [advmod nicht/PART] [obl oft/ADV] [compound an/ADP]")
    )
    facts = [
        Fact(Slot("relation", (2, 3, 5), "nicht ansteigen"), (Slot("subj", (1,)), Slot("mod", (4,)))),
        Fact(Slot("relation", (), "haben"), (Slot("subj", (1,), "ich"), Slot("dobj", ()))),
    ]
    actions = list(write_actions(facts, tree))
    assert [action.name for action in actions if action.kind == ActionKind.WORD] == ["haben", "ich"]
    cursor = Cursor(tree)
    for action in actions:
        assert action.kind in cursor.allowed()
        cursor.follow(action)
    assert cursor.facts == facts
