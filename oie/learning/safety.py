"""A tagger may drop a `not`, or split "Ada and Bob married". The rules know better, so it is undone."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from oie.data import Status
from oie.learning.facts import Fact, has_added_verb
from oie.learning.labels import LABELS
from oie.learning.tree import Tree


def make_safe(fact: Fact, tree: Tree, statuses: Sequence[Status]) -> tuple[Fact, Status]:
    """The fact with all its negation and modal words, and the status of its clause."""
    status = _status(fact, tree, statuses)
    slot_of = {word: number for number, slot in enumerate(fact.slots) for word in slot.ids}
    nearby = {marker for word in slot_of for marker in statuses[word - 1].markers}
    missing: dict[int, list[int]] = {}
    for marker in sorted(nearby.union(status.markers) - slot_of.keys()):
        head = tree.heads[marker]
        if marker in status.markers and (head not in slot_of or tree.children_with(head, LABELS.copulas)):
            missing.setdefault(0, []).append(marker)
        elif head in slot_of and (marker in status.markers or not _is_cut_clause(head, tree, slot_of)):
            missing.setdefault(slot_of[head], []).append(marker)
    if not missing:
        return fact, status
    slots = list(fact.slots)
    for number, markers in missing.items():
        slots[number] = slots[number].with_words(markers, tree.sentence)
    return replace(fact, relation=slots[0], arguments=tuple(slots[1:])), status


def keep_joint(fact: Fact, tree: Tree, joint: Iterable[int]) -> Fact | None:
    """The first conjunct of a joint coordination gets the others back; a fact of a later one alone goes."""
    if not fact.relation.ids or has_added_verb(fact.relation, tree):
        return fact
    above_verb = set(tree.upwards(tree.verb_of(fact.relation.ids)))
    used = {word for slot in fact.slots for word in slot.ids}
    arguments = list(fact.arguments)
    for first in joint:
        later = tree.children_with(first, LABELS.conjuncts)
        if first in above_verb:  # a clause inside the coordination may be about one conjunct
            continue
        if first not in used and not used.isdisjoint(later):
            return None
        missing = [word for word in later if word not in used]
        for number, slot in enumerate(arguments if missing else ()):
            if first in slot.ids:
                arguments[number] = slot.with_words([*missing, *tree.below(missing)], tree.sentence)
    return replace(fact, arguments=tuple(arguments))


def _status(fact: Fact, tree: Tree, statuses: Sequence[Status]) -> Status:
    if fact.relation.ids and not has_added_verb(fact.relation, tree):
        return statuses[tree.verb_of(fact.relation.ids) - 1]
    # With no verb of the sentence behind it, a fact is presupposed, unless it rewords a clause.
    words = {word for slot in fact.slots for word in slot.ids}
    for slot in fact.arguments:
        head = tree.head_of(slot.ids) if slot.ids else 0
        if tree.has_label(head, LABELS.subjects) and tree.heads[head] in words:
            return statuses[tree.heads[head] - 1]
    return Status()


def _is_cut_clause(head: int, tree: Tree, slot_of: dict[int, int]) -> bool:
    """In `he is not a man who lies`, the argument `a man` of `lies` is taken out of its negated clause."""
    return any(copula not in slot_of for copula in tree.children_with(head, LABELS.copulas))
