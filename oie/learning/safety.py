"""A tagger may drop a `not`, or split "Ada and Bob married". The rules know better, so that is undone."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from oie.data import Extraction, Status
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.status import word_statuses
from oie.learning.facts import OBJECT, Fact, Slot, has_added_verb
from oie.learning.labels import LABELS
from oie.learning.tree import Tree


class Safety:
    """What the rules have found in one sentence: the marks of its graph, and their own extractions."""

    def __init__(self, tree: Tree, graph: Graph, extractions: Iterable[Extraction]) -> None:
        self._tree = tree
        self._statuses = word_statuses(graph)
        self._whole, self._collective, self._restrictive = (
            [number for number, word in enumerate(graph.words, 1) if not marks.isdisjoint(word.marks)]
            for marks in (LABELS.whole_clause_marks, LABELS.collective_marks, LABELS.restrictive_marks)
        )
        self._by_rules = [
            (one.relation.ids, set(one.relation.ids).union(*(slot.ids for slot in one.arguments)))
            for one in extractions
        ]

    def mended(self, fact: Fact) -> tuple[Fact, Status] | None:
        """The fact with all that it may not lack, and its clause's status. None if it is past mending."""
        tree = self._tree
        if not fact.relation.ids or has_added_verb(fact.relation, tree):
            return _with_markers(fact, tree, self._statuses)
        if (whole := _keep_collective(fact, tree, self._collective)) is None:
            return None
        whole, status = _with_markers(whole, tree, self._statuses)
        whole = _with_words(whole, self._needed(whole), tree)
        return None if _skips_inner_subject(whole, tree) else (whole, status)

    def _needed(self, fact: Fact) -> set[int]:
        """Of the rules' nearest fact for its verb: all if that is kept whole, else what restricts."""
        tree, used = self._tree, _words(fact)
        verb = tree.verb_of(fact.relation.ids)
        theirs = [words for relation, words in self._by_rules if verb in relation]
        nearest = max(theirs, key=lambda words: (len(words & used), -len(words)), default=set())
        if verb not in self._whole:
            tops = [word for word in self._restrictive if word not in used and tree.heads[word] in used]
            nearest = nearest & {*tops, *tree.below(tops)}
        missing = {word for word in nearest - used if not tree.is_punctuation(word)}
        # A style may leave out function words, such as the `to` of an infinitive.
        tops = [word for word in missing if tree.heads[word] not in missing]
        tops = [word for word in tops if not tree.has_label(word, LABELS.function_words)]
        return {*tops, *tree.below(tops)} & nearest - used


def _words(fact: Fact) -> set[int]:
    return {word for slot in fact.slots for word in slot.ids}


def _skips_inner_subject(fact: Fact, tree: Tree) -> bool:
    """Whether the relation runs into another's clause, as `denied that had sold` does."""
    helpers = LABELS.auxiliaries | LABELS.copulas
    verbs = [word for word in fact.relation.ids if tree.tags[word] in LABELS.verb_tags]
    clauses = {tree.heads[verb] if tree.has_label(verb, helpers) else verb for verb in verbs}
    inner = clauses - {tree.head_of(clauses)} if clauses else ()
    subjects = {subject for clause in inner for subject in tree.children_with(clause, LABELS.subjects)}
    return not subjects <= _words(fact)


def _with_words(fact: Fact, words: Collection[int], tree: Tree) -> Fact:
    """A word joins its head's argument. What hangs on the verb joins the last one, or follows it."""
    if not words:
        return fact
    slots = list(fact.slots)
    slot_of = {word: number for number, slot in enumerate(slots) for word in slot.ids}
    for top in sorted(word for word in words if tree.heads[word] not in words):
        phrase = sorted(word for word in (top, *tree.below([top])) if word in words)
        number = slot_of.get(tree.heads[top], 0)
        if not number and fact.arguments and tree.has_label(top, LABELS.subjects):
            number = 1
        elif not number and len(slots) > 2 and slots[-1].ids[-1:] == (phrase[0] - 1,):
            number = len(slots) - 1
        elif not number and (tree.tags[top] in LABELS.nominal_tags or len(phrase) > 1):
            slots.append(Slot(OBJECT, ()))
            number = len(slots) - 1
        slots[number] = slots[number].with_words(phrase, tree.sentence)
    return replace(fact, relation=slots[0], arguments=tuple(slots[1:]))


def _with_markers(fact: Fact, tree: Tree, statuses: Sequence[Status]) -> tuple[Fact, Status]:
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


def _keep_collective(fact: Fact, tree: Tree, collective: Iterable[int]) -> Fact | None:
    """The first of collective conjuncts gets the others back; a fact of a later one alone goes."""
    above_verb = set(tree.upwards(tree.verb_of(fact.relation.ids)))
    used = _words(fact)
    arguments = list(fact.arguments)
    for first in collective:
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
    words = _words(fact)
    for slot in fact.arguments:
        head = tree.head_of(slot.ids) if slot.ids else 0
        if tree.has_label(head, LABELS.subjects) and tree.heads[head] in words:
            return statuses[tree.heads[head] - 1]
    return Status()


def _is_cut_clause(head: int, tree: Tree, slot_of: dict[int, int]) -> bool:
    """In `he is not a man who lies`, the argument `a man` of `lies` is taken out of its negated clause."""
    return any(copula not in slot_of for copula in tree.children_with(head, LABELS.copulas))
