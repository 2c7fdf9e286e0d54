"""Stage 2 along the tree. A phrase stands or falls with its head, so each word gets one decision.

The first sequence is the words near the relation. The second is the words inside the phrases that were
taken, each of which stays with its head, or leaves with all that hangs on it.
"""

from collections.abc import Iterator, Mapping

from oie.learning.crf.chains import Chain, Items
from oie.learning.crf.features import TreeFeatures
from oie.learning.crf.reach import Reach
from oie.learning.crf.roles import RoleOrder
from oie.learning.labels import LABELS
from oie.learning.scheme import IN_RELATION, NEXT, OUTSIDE, Cue, Tags, argument_tag, parse_argument_tag
from oie.learning.tree import Tree

_WITH_HEAD = "I"
_JOIN = "J"
"""Part of the nearest argument, though its head is not."""
_FIRST, _LATER = "A1:", "A:"
"""Before a role: the head of the first argument, or of another."""

_FUNCTION_LABELS = LABELS.connectives | LABELS.prepositions


class BranchTagging:
    def __init__(self, tree: Tree, lexical: bool, order: RoleOrder) -> None:
        self.tree = tree
        self.features = TreeFeatures(tree, lexical)
        self.order = order
        self.reach = Reach(tree)

    def relation_items(self) -> Items:
        return self.features.of_relations()

    def sequences(self, cue: Cue, tags: Tags) -> Iterator[tuple[str, Items, list[str]]]:
        heads = self.tree.heads
        near = self.reach.near(cue)
        decisions = self._decisions(tags, near)
        yield "near", self.features.of_near(cue, near), [decisions.get(word, OUTSIDE) for word in near]
        taken = [word for word in near if tags.get(word, NEXT) != NEXT]
        inner = [word for word in self.reach.inner(taken, near) if tags.get(heads[word], NEXT) != NEXT]
        items = self.features.of_inner(cue, inner, near, decisions)
        yield "inner", items, [decisions.get(word, OUTSIDE) for word in inner]

    def tag(self, cue: Cue, chains: Mapping[str, Chain]) -> tuple[Tags, float]:
        near = self.reach.near(cue)
        labels, probability = chains["near"].tag(self.features.of_near(cue, near))
        decisions = dict(zip(near, labels, strict=True))
        inner = self.reach.inner([word for word in near if decisions[word] not in (OUTSIDE, NEXT)], near)
        labels, inner_probability = chains["inner"].tag(self.features.of_inner(cue, inner, near, decisions))
        decisions.update(zip(inner, labels, strict=True))
        return self._tags(decisions, near), probability * inner_probability

    def _decisions(self, tags: Tags, near: Mapping[int, str]) -> dict[int, str]:
        heads = self.tree.heads
        decisions = {}
        tops: dict[str, list[int]] = {}
        for word, tag in tags.items():
            if word in self.reach.separators:
                continue
            if tag in (IN_RELATION, NEXT):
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

    def _tags(self, decisions: dict[int, str], near: Mapping[int, str]) -> Tags:
        tree = self.tree
        heads = tree.heads
        owners: dict[int, int] = {}  # each word's argument by its head, or 0 for the relation
        roles: dict[int, str] = {}
        joining, tags = [], {}
        for word in sorted(decisions, key=tree.depths.__getitem__):
            decision, above = decisions[word], owners.get(heads[word])
            if decision == OUTSIDE or (above is None and word not in near):
                continue
            if decision == _WITH_HEAD:
                if above:
                    owners[word] = above
            elif decision == IN_RELATION:
                owners[word] = 0
            elif decision == NEXT:
                tags[word] = NEXT
            else:
                owners[word] = word
                if decision == _JOIN:
                    joining.append(word)
                else:
                    roles[word] = decision
        names = self._name_arguments(roles) | {0: IN_RELATION}
        for word in joining if roles else ():
            names[word] = names[min(roles, key=lambda head: (tree.distance(word, head), abs(word - head)))]
        slots = {word: names[owner] for word, owner in owners.items() if owner in names}
        return tags | self.reach.with_separators(slots)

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
