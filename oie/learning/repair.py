"""Projection that uses the target's tree: slots become whole phrases around one predicate.

The links only vote. Gaps close, stray words go, and a fact whose parts do not hang together is dropped.
"""

from collections import Counter, defaultdict
from itertools import islice

from oie.learning.facts import OBJECT, RELATION, Fact, Slot
from oie.learning.labels import LABELS
from oie.learning.tree import Tree

# Slots are numbered as in `Fact.slots`.
_OUTSIDE, _RELATION, _SUBJECT = -1, 0, 1

_CUT_COST = 1.5
"""A branch leaves its phrase only if that wins more votes than this."""
_LEVELS_UP = 3
"""How far above its predicate a shared subject may hang."""


def repair(fact: Fact, source: Tree, target: Tree, linked: dict[int, list[int]]) -> Fact | None:
    """`linked` gives the target words of each source word."""
    return _Repair(fact, source, target, linked).result() if fact.arguments else None


class _Repair:
    def __init__(self, fact: Fact, source: Tree, target: Tree, linked: dict[int, list[int]]) -> None:
        self.fact, self.source, self.tree, self.linked = fact, source, target, linked
        self.votes = {word: _OUTSIDE for words in linked.values() for word in words}
        for number, slot in reversed(list(enumerate(fact.slots))):
            self.votes |= {word: number for own in slot.ids for word in linked.get(own, ())}
        self.votes = {w: slot for w, slot in self.votes.items() if not target.is_punctuation(w)}
        self.used: set[int] = set()

    def result(self) -> Fact | None:
        if not (predicate := self._predicate()):
            return None
        tree = self.tree
        has_copula = bool(tree.children_with(predicate, LABELS.copulas))
        relation = self._verb_group(predicate)
        if has_copula:
            relation.remove(predicate)
        self.used.update(relation)
        if (subject := self._subject(predicate)) is None:
            return None

        governors = {*relation, predicate}
        branches = {
            branch: self._majority(branch)
            for word in governors
            for branch in tree.children[word]
            if branch not in self.used and not tree.has_label(branch, LABELS.connectives)
        }
        if has_copula:
            own = max(self.votes.get(predicate, 0), _SUBJECT + 1)
            self.used.update(branch for branch, slot in branches.items() if slot == _OUTSIDE)
            branches = {branch: slot for branch, slot in branches.items() if _SUBJECT < slot != own}
            branches[predicate] = own
        arguments = []
        for branch, slot in branches.items():
            if slot >= _SUBJECT and (words := self._phrase(self._linked_head(branch, slot))):
                role = self.fact.slots[slot].role if _SUBJECT < slot < len(self.fact.slots) else OBJECT
                if (
                    len(words) > 1
                    and self.votes.get(words[0]) == _RELATION
                    and self._is_preposition(words[0])
                ):
                    relation.append(words.pop(0))
                arguments.append((slot, words, role))
        if not arguments and len(self.fact.arguments) > 1:
            return None
        first = Slot(self.fact.arguments[0].role, tuple(subject))
        later = (Slot(role, tuple(words)) for _, words, role in sorted(arguments))
        return Fact(Slot(RELATION, tuple(sorted(relation))), (first, *later))

    def _predicate(self) -> int | None:
        """The head of the clause that the relation's words lead to, its verb's links first."""
        source, tree = self.source, self.tree
        verb = source.verb_of(self.fact.relation.ids)
        named = [source.heads[verb]] if source.has_label(verb, LABELS.copulas) else []
        for own in (verb, *named, *self.fact.relation.ids):
            for word in self.linked.get(own, ()):
                if tree.has_label(word, LABELS.verb_group):
                    word = tree.heads[word]
                if self._is_predicate(word):
                    return word
        # The verb has no link to a verb. Its arguments may still point at one, by hanging on it.
        clause = named[0] if named else verb
        for slot in self.fact.arguments:
            if slot.ids and source.heads[head := source.head_of(slot.ids)] == clause:
                for word in self.linked.get(head, ()):
                    governor = tree.heads[word]
                    if self._is_predicate(governor) and not self._translates_verb(governor):
                        return governor
        return None

    def _is_predicate(self, word: int) -> bool:
        return self.tree.tags[word] in LABELS.verb_tags or bool(self.tree.children_with(word, LABELS.copulas))

    def _translates_verb(self, word: int) -> bool:
        tags = self.source.tags
        return any(word in words and tags[own] in LABELS.verb_tags for own, words in self.linked.items())

    def _verb_group(self, predicate: int) -> list[int]:
        tree = self.tree
        words = [predicate]
        for word in words:
            words += [
                child
                for child in tree.children[word]
                if tree.has_label(child, LABELS.verb_group)
                or (self.votes.get(child) == _RELATION and tree.has_label(child, LABELS.verb_companions))
            ]
        return words

    def _subject(self, predicate: int) -> list[int] | None:
        """Empty where the translation drops a pronoun; None where the subject is lost."""
        tree, ids = self.tree, self.fact.arguments[0].ids
        own = tree.children_with(predicate, LABELS.subjects)
        if own and (tree.tags[own[0]] not in LABELS.pronoun_tags or self.votes.get(own[0]) == _SUBJECT):
            return self._phrase(self._linked_head(own[0], _SUBJECT))
        line = list(islice(tree.upwards(predicate), _LEVELS_UP + 1))
        near = {*line[1:], *(child for word in line for child in tree.children[word])} - self.used
        head = self.source.head_of(ids) if ids else 0
        for word in self.linked.get(head, ()):
            if word in near and word != predicate and tree.tags[word] in LABELS.nominal_tags:
                self.used.update(child for child in tree.children[word] if child in line)
                self.used.update(own + tree.children_with(word, LABELS.prepositions | LABELS.copulas))
                self.used.update(tree.children_with(word, LABELS.subjects | LABELS.auxiliaries))
                return self._phrase(word)
        if own:
            return self._phrase(own[0])
        return [] if not ids or self.source.tags[head] in LABELS.pronoun_tags else None

    def _majority(self, top: int) -> int:
        """An argument wins the branch if it has its head or most of its words."""
        if self.votes.get(top, _OUTSIDE) > _SUBJECT:
            return self.votes[top]
        votes = Counter(self.votes[word] for word in (top, *self.tree.below([top])) if word in self.votes)
        return votes.most_common(1)[0][0] if votes else _OUTSIDE

    def _linked_head(self, top: int, slot: int) -> int:
        """A fact about one conjunct is not about the first, which heads them all."""
        if self.votes.get(top) == _OUTSIDE:
            for conjunct in self.tree.children_with(top, LABELS.conjuncts):
                if self.votes.get(conjunct) == slot:
                    return conjunct
        return top

    def _phrase(self, top: int) -> list[int]:
        """The subtree, less the branches that translate words outside the fact."""
        tree = self.tree
        gains: defaultdict[int, float] = defaultdict(float)
        for word in reversed(tree.below([top])):
            if word in self.votes:
                gains[word] += -1 if self.votes[word] == _OUTSIDE else 1
            if word not in self.used:
                gains[tree.heads[word]] += max(gains[word], -_CUT_COST)
        words = [top]
        for word in words:
            words += [c for c in tree.children[word] if c not in self.used and gains[c] > -_CUT_COST]
        self.used.update(words)
        words.sort()
        for end in (0, -1):
            while words[end] != top and self._is_loose(words[end]):
                words.pop(end)
        return words

    def _is_loose(self, word: int) -> bool:
        """A connective at a phrase's edge stays only if the source's argument has it too."""
        return self.tree.has_label(word, LABELS.connectives) and self.votes.get(word, _OUTSIDE) < _SUBJECT

    def _is_preposition(self, word: int) -> bool:
        return self.tree.has_label(word, LABELS.prepositions)
