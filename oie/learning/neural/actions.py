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


class ActionKind(IntEnum):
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


POINTERS = ActionKind.ROLE
"""The kinds before this one point at a word."""

_PIECES = {ActionKind.FORM, ActionKind.LEMMA, ActionKind.WORD}


class DecoderAction(NamedTuple):
    kind: ActionKind
    word: int = 0
    name: str = ""

    @property
    def symbol(self) -> str:
        """All of it but the word that it points at."""
        return f"{self.kind.name} {self.name}"


def write_actions(facts: list[Fact], tree: Tree) -> Iterator[DecoderAction]:
    for fact in facts:
        if anchor := anchor_of(fact, tree):
            yield DecoderAction(ActionKind.PREDICATE, anchor)
            yield from _write_slot(fact.relation, tree)
            for slot in fact.arguments:
                yield DecoderAction(ActionKind.ARGUMENT, tree.head_of(slot.ids) if slot.ids else anchor)
                yield DecoderAction(ActionKind.ROLE, name=slot.role)
                yield from _write_slot(slot, tree)
    yield DecoderAction(ActionKind.END)


def _write_slot(slot: Slot, tree: Tree) -> Iterator[DecoderAction]:
    for _, pairs in groupby(enumerate(slot.ids), lambda pair: pair[1] - pair[0]):
        run = [word for _, word in pairs]
        yield from (DecoderAction(ActionKind.FROM, run[0]), DecoderAction(ActionKind.TO, run[-1]))
    columns = (ActionKind.FORM, tree.sentence.forms), (ActionKind.LEMMA, tree.sentence.lemmas)
    copies = {column[word - 1]: DecoderAction(kind, word) for kind, column in columns for word in slot.ids}
    for text in slot.wording.split():
        splits = (pair for pair in product(copies, repeat=2) if pair[0] + pair[1] == text)
        if text in copies:
            yield copies[text]
        elif joined := next(splits, None):
            yield from (copies[joined[0]], DecoderAction(ActionKind.GLUE), copies[joined[1]])
        else:
            yield DecoderAction(ActionKind.WORD, name=text)


class Cursor:
    """Follows actions: knows which may come next, and builds the facts."""

    def __init__(self, tree: Tree) -> None:
        self._sentence = tree.sentence
        self.facts: list[Fact] = []
        self.last = DecoderAction(ActionKind.END)
        self.predicate = self.head = self.pointed = 0
        """The words that the proposition, the slot and the latest action began with or pointed at."""
        self.predicates: set[int] = set()
        self.arguments: set[int] = set()
        """The heads of this proposition's arguments."""
        self.earlier_arguments: set[int] = set()
        self._slots: list[Slot] = []
        self._probability = 1.0

    def allowed(self) -> set[ActionKind]:
        last = self.last.kind
        if forced := {
            ActionKind.ARGUMENT: {ActionKind.ROLE},
            ActionKind.FROM: {ActionKind.TO},
            ActionKind.GLUE: _PIECES,
        }.get(last):
            return forced
        if last == ActionKind.END:
            return {ActionKind.PREDICATE, ActionKind.END}
        kinds = _PIECES | {ActionKind.GLUE if last in _PIECES else ActionKind.FROM}
        return (
            kinds
            if last == ActionKind.PREDICATE
            else kinds | {ActionKind.ARGUMENT, ActionKind.PREDICATE, ActionKind.END}
        )

    def first_free_word(self) -> int:
        """A slot's spans run forwards and do not overlap."""
        return {ActionKind.FROM: self.pointed, ActionKind.TO: self.pointed + 1}.get(self.last.kind, 1)

    def follow(self, action: DecoderAction, probability: float = 1.0) -> None:
        kind, word, name = action
        if kind in (ActionKind.PREDICATE, ActionKind.END) and self._slots:
            self.facts.append(Fact(self._slots[0], tuple(self._slots[1:]), self._probability))
        if kind == ActionKind.PREDICATE:
            self.predicate = self.head = word
            self.predicates.add(word)
            self.earlier_arguments |= self.arguments
            self.arguments, self._slots, self._probability = set(), [Slot(RELATION, ())], 1.0
        elif kind == ActionKind.ARGUMENT:
            self.head = word
            self.arguments.add(word)
        elif kind == ActionKind.ROLE:
            self._slots.append(Slot(name, ()))
        elif kind == ActionKind.TO:
            slot = self._slots[-1]
            self._slots[-1] = Slot(slot.role, (*slot.ids, *range(self.pointed, word + 1)))
        elif kind in _PIECES:
            slot, sentence = self._slots[-1], self._sentence
            text = name or (sentence.forms if kind == ActionKind.FORM else sentence.lemmas)[word - 1]
            gap = " " if self.last.kind in _PIECES else ""
            self._slots[-1] = Slot(slot.role, slot.ids, slot.wording + gap + text)
        # Which proposition comes next says nothing of whether it is right.
        self._probability *= 1.0 if kind == ActionKind.PREDICATE else probability
        self.last, self.pointed = action, word or self.pointed
