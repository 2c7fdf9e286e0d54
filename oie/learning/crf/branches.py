"""Stage 2 along the tree. A phrase stands or falls with its head, so each word gets one decision.

The first sequence is the words near the relation. The second is the words inside the phrases that were
taken, each of which stays with its head, or leaves with all that hangs on it.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from statistics import fmean

from oie.learning.crf.chains import ChainTagger, Items
from oie.learning.crf.features import TreeFeatures
from oie.learning.crf.guide import Guide
from oie.learning.crf.reach import Reach
from oie.learning.crf.roles import RoleOrder
from oie.learning.labels import LABELS
from oie.learning.scheme import (
    IN_RELATION,
    NEXT,
    OUTSIDE,
    Cue,
    Tags,
    argument_tag,
    parse_argument_tag,
    slots_in,
)
from oie.learning.tree import Tree

_WITH_HEAD = "I"
_JOIN = "J"
"""Part of the nearest argument, though its head is not."""
_FIRST, _LATER = "A1:", "A:"
"""Before a role: the head of the first argument, or of another."""

_GUIDE_VALUE = 2.0
"""A larger value makes a weight cheaper, so that with little data the model follows its grammar."""
_EACH_FOCUS = 0.8
"""A further fact of a relation rests on the tag that led to it."""

_FUNCTION_LABELS = LABELS.connectives | LABELS.prepositions


class BranchTagging:
    def __init__(self, tree: Tree, lexical: bool, order: RoleOrder, guide: Guide | None) -> None:
        self.tree = tree
        self.features = TreeFeatures(tree, lexical)
        self.order = order
        self.guide = guide
        self.reach = Reach(tree)
        self._rows: dict[Cue, Tags] = {}

    def relation_items(self) -> Items:
        return _joined(self.features.of_relations(), self.guide.of_relations() if self.guide else [])

    def sequences(self, cue: Cue, tags: Tags) -> Iterator[tuple[str, Items, list[str]]]:
        heads, slots = self.tree.heads, slots_in(tags)
        self._rows[cue] = slots
        near = self.reach.near(cue)
        decisions = self._decisions(slots, near)

        inner = [word for word in self.reach.inner(slots.keys() & near, near) if heads[word] in slots]
        near_items, inner_items = self._near_items(cue, near), self._inner_items(cue, inner, near, decisions)
        yield "near", near_items, [decisions.get(word, OUTSIDE) for word in near]
        yield "inner", inner_items, [decisions.get(word, OUTSIDE) for word in inner]
        leads = self._leads(cue, [*near, *inner], [*near_items, *inner_items], decisions)
        yield (
            "next",
            list(leads.values()),
            [NEXT if tags.get(w, "").startswith(NEXT) else OUTSIDE for w in leads],
        )

    def tag(self, cue: Cue, chains: Mapping[str, ChainTagger]) -> tuple[Tags, float]:
        near = self.reach.near(cue)
        labels, probabilities = chains["near"].tag(near_items := self._near_items(cue, near))
        chosen = dict(zip(near, labels, strict=True))
        taken = slots_in(chosen)
        inner = self.reach.inner(taken, near)
        labels, _ = chains["inner"].tag(inner_items := self._inner_items(cue, inner, near, taken))
        chosen.update(zip(inner, labels, strict=True))
        if "next" in chains:  # in version 1 the other two chains have that tag
            leads = self._leads(cue, chosen, [*near_items, *inner_items], slots_in(chosen))
            for word, label in zip(leads, chains["next"].tag(list(leads.values()))[0], strict=True):
                if label == NEXT:
                    chosen[word] = NEXT + chosen[word].removeprefix(OUTSIDE)
        tags = self._tags(chosen, near)
        self._rows[cue] = slots_in(tags)
        return tags, fmean(probabilities) * _EACH_FOCUS ** len(cue.focus)

    def _leads(
        self, cue: Cue, words: Iterable[int], items: Items, decisions: Tags
    ) -> dict[int, Collection[str]]:
        """The words that may lead to another fact, each with its features."""
        return {
            word: (*item, *self.features.of_lead(cue, word, decisions))
            for word, item in zip(words, items, strict=True)
            if not (word in cue.focus or self.tree.is_punctuation(word))
            and (self.tree.children[word] or not self.tree.has_label(word, LABELS.function_words))
        }

    def _before(self, cue: Cue) -> Tags:
        """The fact that led to this one, which mostly differs from it in one phrase."""
        return self._rows.get(cue._replace(focus=cue.focus[:-1]), {}) if cue.focus else {}

    def _near_items(self, cue: Cue, near: Mapping[int, str]) -> Items:
        return _joined(
            self.features.of_near(cue, near, self._before(cue)),
            self.guide.of_near(cue, near) if self.guide else [],
        )

    def _inner_items(self, cue: Cue, inner: list[int], near: Mapping[int, str], taken: Tags) -> Items:
        own = self.features.of_inner(cue, inner, near, taken, self._before(cue))
        return _joined(own, self.guide.of_inner(cue, inner) if self.guide else [])

    def _decisions(self, tags: Tags, near: Mapping[int, str]) -> dict[int, str]:
        heads = self.tree.heads
        decisions = {}
        tops: dict[str, list[int]] = {}
        for word, tag in tags.items():
            if word in self.reach.separators:
                continue
            if tag == IN_RELATION:
                decisions[word] = tag
            elif tags.get(heads[word]) == tag:
                decisions[word] = _WITH_HEAD
            else:
                decisions[word] = _JOIN
                tops.setdefault(tag, []).append(word)
        for tag, words in tops.items():
            number, role = parse_argument_tag(tag)
            head = min(words, key=lambda word: self._head_rank(word, word in near))
            decisions[head] = (_FIRST if number == 1 else _LATER) + role
        return decisions

    def _head_rank(self, word: int, is_near: bool) -> tuple[bool, bool, bool, int]:
        """Of an argument's separate pieces, the one with the lowest rank counts as its head."""
        is_function_word = self.tree.has_label(word, _FUNCTION_LABELS)
        return not is_near, is_function_word, not self.tree.children[word], -word

    def _tags(self, chosen: dict[int, str], near: Mapping[int, str]) -> Tags:
        tree = self.tree
        heads = tree.heads
        owners: dict[int, int] = {}  # each word's argument by its head, or 0 for the relation
        roles: dict[int, str] = {}
        joining, following = [], []
        for word in sorted(chosen, key=tree.depths.__getitem__):
            decision, above = chosen[word].removeprefix(NEXT), owners.get(heads[word])
            if decision == OUTSIDE or (above is None and word not in near):
                continue
            if decision != chosen[word]:
                following.append(word)
            if decision == _WITH_HEAD:
                if above:
                    owners[word] = above
            elif decision == IN_RELATION:
                owners[word] = 0
            elif decision:
                owners[word] = word
                if decision == _JOIN:
                    joining.append(word)
                else:
                    roles[word] = decision
        names = self._name_arguments(roles) | {0: IN_RELATION}
        for word in joining if roles else ():
            names[word] = names[min(roles, key=lambda head: (tree.distance(word, head), abs(word - head)))]
        slots = {word: names[owner] for word, owner in owners.items() if owner in names}
        slots = self.reach.with_separators(slots)
        return slots | {word: NEXT + slots.get(word, "") for word in following}

    def _name_arguments(self, roles: dict[int, str]) -> dict[int, str]:
        """Of two first arguments, the one nearer the front of the sentence is kept."""
        firsts = sorted(head for head, decision in roles.items() if decision.startswith(_FIRST))
        names = {head: roles[head] for head in firsts[:1]}
        later = [(roles[head].removeprefix(_LATER), head) for head in roles if head not in firsts]
        for head in firsts[1:]:
            del roles[head]
        for number, (role, head) in enumerate(self.order.arrange(later), 2):
            names[head] = argument_tag(number, role)
        return names


def _joined(items: Items, further: Items) -> Items:
    if not further:
        return items
    return [
        dict.fromkeys(own, 1.0) | dict.fromkeys(more, _GUIDE_VALUE)
        for own, more in zip(items, further, strict=True)
    ]
