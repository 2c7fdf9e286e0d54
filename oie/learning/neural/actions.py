"""Propositions as a sequence of actions, most of which point at a word, and the grammar of such sequences.

    sentence    = proposition* END
    proposition = PREDICATE slot (ARGUMENT ROLE slot)*
    slot        = (FROM TO)* (piece (GLUE? piece)*)?
    piece       = FORM | LEMMA | WORD

A slot's spans are its words. Its pieces, if it has any, are its wording.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import groupby, product
from typing import NamedTuple

from oie.learning.facts import RELATION, Fact, Slot
from oie.learning.scheme import anchor_of
from oie.learning.tree import Tree


class Kind(IntEnum):
    PREDICATE = 0
    ARGUMENT = 1
    FROM = 2
    TO = 3
    FORM = 4
    LEMMA = 5
    ROLE = 6
    WORD = 7
    GLUE = 8
    END = 9


POINTERS = Kind.ROLE
"""The kinds before this one point at a word."""

_PIECES = {Kind.FORM, Kind.LEMMA, Kind.WORD}


class Action(NamedTuple):
    kind: Kind
    word: int = 0
    name: str = ""

    @property
    def symbol(self) -> str:
        """All of it but the word that it points at."""
        return f"{self.kind.name} {self.name}"


def write_actions(facts: list[Fact], tree: Tree) -> Iterator[Action]:
    for fact in facts:
        if anchor := anchor_of(fact, tree):
            yield Action(Kind.PREDICATE, anchor)
            yield from _write_slot(fact.relation, tree)
            for slot in fact.arguments:
                yield Action(Kind.ARGUMENT, tree.head_of(slot.ids) if slot.ids else anchor)
                yield Action(Kind.ROLE, name=slot.role)
                yield from _write_slot(slot, tree)
    yield Action(Kind.END)


def _write_slot(slot: Slot, tree: Tree) -> Iterator[Action]:
    for _, pairs in groupby(enumerate(slot.ids), lambda pair: pair[1] - pair[0]):
        run = [word for _, word in pairs]
        yield from (Action(Kind.FROM, run[0]), Action(Kind.TO, run[-1]))
    columns = (Kind.FORM, tree.sentence.forms), (Kind.LEMMA, tree.sentence.lemmas)
    copies = {column[word - 1]: Action(kind, word) for kind, column in columns for word in slot.ids}
    for text in slot.wording.split():
        splits = (pair for pair in product(copies, repeat=2) if pair[0] + pair[1] == text)
        if text in copies:
            yield copies[text]
        elif joined := next(splits, None):
            yield from (copies[joined[0]], Action(Kind.GLUE), copies[joined[1]])
        else:
            yield Action(Kind.WORD, name=text)


class Cursor:
    """Follows actions: knows which may come next, and builds the facts."""

    def __init__(self, tree: Tree) -> None:
        self._sentence = tree.sentence
        self.facts: list[Fact] = []
        self.last = Action(Kind.END)
        self.predicate = self.head = self.pointed = 0
        """The words that the proposition, the slot and the latest action began with or pointed at."""
        self.predicates: set[int] = set()
        self.arguments: set[int] = set()
        """The heads of this proposition's arguments."""
        self.earlier_arguments: set[int] = set()
        self._slots: list[Slot] = []
        self._probability = 1.0

    def allowed(self) -> set[Kind]:
        last = self.last.kind
        if forced := {Kind.ARGUMENT: {Kind.ROLE}, Kind.FROM: {Kind.TO}, Kind.GLUE: _PIECES}.get(last):
            return forced
        if last == Kind.END:
            return {Kind.PREDICATE, Kind.END}
        kinds = _PIECES | {Kind.GLUE if last in _PIECES else Kind.FROM}
        return kinds if last == Kind.PREDICATE else kinds | {Kind.ARGUMENT, Kind.PREDICATE, Kind.END}

    def first_free_word(self) -> int:
        """A slot's spans run forwards and do not overlap."""
        return {Kind.FROM: self.pointed, Kind.TO: self.pointed + 1}.get(self.last.kind, 1)

    def follow(self, action: Action, probability: float = 1.0) -> None:
        kind, word, name = action
        if kind in (Kind.PREDICATE, Kind.END) and self._slots:
            self.facts.append(Fact(self._slots[0], tuple(self._slots[1:]), self._probability))
        if kind == Kind.PREDICATE:
            self.predicate = self.head = word
            self.predicates.add(word)
            self.earlier_arguments |= self.arguments
            self.arguments, self._slots, self._probability = set(), [Slot(RELATION, ())], 1.0
        elif kind == Kind.ARGUMENT:
            self.head = word
            self.arguments.add(word)
        elif kind == Kind.ROLE:
            self._slots.append(Slot(name, ()))
        elif kind == Kind.TO:
            slot = self._slots[-1]
            self._slots[-1] = Slot(slot.role, (*slot.ids, *range(self.pointed, word + 1)))
        elif kind in _PIECES:
            slot, sentence = self._slots[-1], self._sentence
            text = name or (sentence.forms if kind == Kind.FORM else sentence.lemmas)[word - 1]
            gap = " " if self.last.kind in _PIECES else ""
            self._slots[-1] = Slot(slot.role, slot.ids, slot.wording + gap + text)
        # Which proposition comes next says nothing of whether it is right.
        self._probability *= 1.0 if kind == Kind.PREDICATE else probability
        self.last, self.pointed = action, word or self.pointed
