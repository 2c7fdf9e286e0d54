"""Carrying facts from a sentence to its translation, over word links."""

from typing import Literal

from oie.data import InputError, Sentence
from oie.learning.alignment import Links
from oie.learning.facts import Fact, LabelledSentence, Slot
from oie.learning.repair import repair
from oie.learning.tree import Tree

Method = Literal["tree", "plain"]


def project(
    source: LabelledSentence, target: Sentence, links: Links, method: Method = "tree"
) -> LabelledSentence:
    """`plain` is the method of Naithani (2018, section 3.2.2); `tree` makes whole phrases of its result."""
    linked: dict[int, list[int]] = {}
    for i, j in links:
        if i >= len(source.sentence) or j >= len(target):
            sizes = f"{len(source.sentence)} and {len(target)} words"
            raise InputError(f"the link `{i}-{j}` points past the sentences, which have {sizes}")
        linked.setdefault(i + 1, []).append(j + 1)
    if method == "plain":
        facts = [_word_by_word(fact, linked) for fact in source.facts]
        return LabelledSentence(target, list(dict.fromkeys(filter(None, facts))))
    trees = Tree(source.sentence), Tree(target)
    facts = [repair(fact, *trees, linked) for fact in source.facts if fact.relation.ids]
    complete = source.complete and bool(facts) and all(facts)
    return LabelledSentence(target, list(dict.fromkeys(filter(None, facts))), complete)


def _word_by_word(fact: Fact, linked: dict[int, list[int]]) -> Fact | None:
    """Kept if the relation, the first argument and one more each get a word. A word goes to one slot only."""
    used: set[int] = set()
    slots = []
    for slot in fact.slots:
        words = {target for word in slot.ids for target in linked.get(word, ())} - used
        used |= words
        slots.append(Slot(slot.role, tuple(sorted(words))))
    relation, *arguments = slots
    later = [slot for slot in arguments[1:] if slot.ids]
    return Fact(relation, (arguments[0], *later)) if later and relation.ids and arguments[0].ids else None
