"""Trees grown from a rule's own pattern.

A mark or a label that earlier rules derive is supplied by growing the pattern of one of those rules in the
same place. What must not be there is ignored, so the caller checks that the rule fires.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.runtime.node import FEATURES, feature_column
from oie.engine.syntax import model
from oie.engine.syntax.definitions import PRELUDE, read_file
from oie.engine.syntax.validate import listed
from oie.testing.shapes import SHAPES, Builder
from oie.testing.words import Word

Bound = dict[str, Word]

_MAX_DERIVATION = 3
_ORDERS_TRIED = 20
_COPY = re.compile(r"\{(.+)\.(?:lemma|form|word)\}")
_LENGTHS = {"": [1], "?": [0, 1], "*": [0, 1, 2], "+": [1, 2]}
_SPELLINGS = ["A", "a", "Abc", "abc", "ABC", "1", "12", "1900", "1.5", "?", "!", ".", ",", "-", "%"]


class Derivation(NamedTuple):
    """A rule that derives a mark or a label."""

    query: q.Query
    variables: tuple[str, ...]
    """Those that get it."""
    copied: re.Match[str] | None
    """Holds the variable whose word is the mark's value, as in `{verb.lemma}`."""


def sources(grammar: Grammar) -> dict[str, list[Derivation]]:
    """For each label that no parser gives, and for each mark after a `+`. A list may be empty."""
    found: dict[str, list[Derivation]] = {}
    parsed = read_file(PRELUDE).labels
    for compiled in grammar.program.rules.values():
        query = compiled.match.required
        for key, variables, value in chain.from_iterable(map(_derived, listed(compiled.rule.do))):
            if (key := grammar.vocabulary.base(key)) not in parsed:
                found.setdefault(key, [])
                if not q.is_impossible(query) and set(variables) <= set(query.variables):
                    found[key].append(Derivation(query, variables, _COPY.fullmatch(value)))
    return found


def _derived(action: model.Action) -> Iterator[tuple[str, tuple[str, ...], str]]:
    for variable, marks in (action.mark or {}).items():
        yield from ((f"+{mark}", (variable,), "") for mark in listed(marks))
    for variable, values in (action.set or {}).items():
        yield from ((f"+{mark}", (variable,), value) for mark, value in values.items())
    if edge := action.link or action.relabel:
        yield edge.as_, (edge.from_, edge.to), ""
    if action.attach and action.attach.to:
        yield action.attach.as_, (action.attach.to, action.attach.node), ""


class Growth:
    """One attempt."""

    def __init__(self, builder: Builder, derived: dict[str, list[Derivation]], random: Random) -> None:
        self.builder = builder
        self.derived = derived
        self.random = random
        self.words: list[Word] = []
        self.orders: list[tuple[Word, str, Word]] = []
        self.agreeing: list[tuple[Word, q.Attribute, Word]] = []
        self.depth = 0

    def tree(self, match: q.Match) -> list[Word]:
        bound: Bound = {}
        self._grow(match.required, bound, keep=True)
        for part in [*(optional.required for optional in match.optional), *match.collected]:
            if self.random.randrange(2):
                self._grow(part, bound)
        root = self._join()
        self._fill(root)
        for word, attribute, other in self.agreeing:
            self._set(word, attribute, _value(other, attribute) or self._any_value(attribute, other))
        for attempt in range(_ORDERS_TRIED):
            ordered = self._ordered(root, shuffle=attempt > 0)
            gaps = [(ordered.index(right) - ordered.index(left), how) for left, how, right in self.orders]
            if all(gap == 1 or (gap > 0 and how == "before") for gap, how in gaps):
                break
        return ordered

    def _word(self, name: str, bound: Bound) -> Word:
        if name not in bound:
            self.words.append(bound.setdefault(name, Word()))
        return bound[name]

    def _grow(self, condition: q.Condition, bound: Bound, *, keep: bool = False) -> None:
        match condition:
            case q.Query(variables, conditions):
                for inner in sorted(conditions, key=lambda inner: not isinstance(inner, q.Edge)):
                    self._grow(inner, bound)
                for name in variables:
                    self._word(name, bound)
                    if not keep:
                        del bound[name]
            case q.AnyOf(conditions) if conditions:
                self._grow(self.random.choice(conditions), bound)
            case q.Is(node, _, inner):
                self._grow(inner, {q.IT: self._word(node, bound)})
            case q.Edge():
                self._path(condition, bound)
            case q.Order(node, "same", other):
                node, other = (node, other) if node in bound else (other, node)
                bound.setdefault(other, self._word(node, bound))
            case q.Order(node, how, other):
                self.orders.append((self._word(node, bound), how, self._word(other, bound)))
            case q.Present(node, attribute) | q.OneOf(node, attribute) if attribute.kind == "mark":
                self._word(node, bound)
                wanted = sorted(condition.values) if isinstance(condition, q.OneOf) else []
                self._derive(f"+{attribute.name}", [node], bound, wanted)
            case q.OneOf(node, attribute, values):
                self._set(self._word(node, bound), attribute, self.random.choice(sorted(values)))
            case q.Present(node, attribute):
                self._any_value(attribute, self._word(node, bound))
            case q.Fits(node, attribute, regex):
                if fitting := [text for text in (*_SPELLINGS, *self.builder.forms) if regex.fits[text]]:
                    self._set(self._word(node, bound), attribute, self.random.choice(fitting))
            case q.Agrees(node, attribute, other):
                self.agreeing.append((self._word(node, bound), attribute, self._word(other, bound)))

    def _derive(self, key: str, names: list[str], bound: Bound, values: Sequence[str] = ()) -> bool:
        if not self.derived.get(key) or self.depth == _MAX_DERIVATION:
            return False
        # The rule with the smallest pattern is usually the plain case.
        choices = self.derived[key]
        query, variables, copied = self.random.choice(
            self.random.choice([choices, [min(choices, key=_size)]])
        )
        pairs = list(zip(names, variables, strict=True))
        inner = {theirs: bound[ours] for ours, theirs in pairs if ours in bound}
        self.depth += 1
        self._grow(query, inner, keep=True)
        self.depth -= 1
        if copied and values and (word := inner.get(copied[1])):
            word.form = word.lemma = self.random.choice(values)
        bound |= {ours: inner[theirs] for ours, theirs in pairs}
        return True

    def _path(self, edge: q.Edge, bound: Bound) -> None:
        steps = [step for step in edge.steps for _ in range(self.random.choice(_LENGTHS[step.repeat]))]
        if edge.head is None:
            word = self._word(edge.dependent, bound)
            if not word.head:
                word.label = self._label(steps[0].labels)
            return
        if not steps:
            self._grow(q.Order(edge.head, "same", edge.dependent), bound)
            return
        between = [f"#{len(self.words)}.{number}" for number in range(len(steps) - 1)]
        for step, head, dependent in zip(
            steps, [edge.head, *between], [*between, edge.dependent], strict=True
        ):
            label = self._label(step.labels)
            if not self._derive(label, [head, dependent], bound):
                word = self._word(dependent, bound)
                above = bound.setdefault(head, word.head) if word.head else self._word(head, bound)
                if word.head is None and not above.is_within(word) and label != SHAPES.root_label:
                    word.head, word.label = above, label

    def _label(self, labels: q.Labels) -> str:
        named = [] if labels.excluded else [*labels.names, *labels.exact]
        usual = [label for label in SHAPES.order if label.islower() and labels.accepts(label)]
        return self.random.choice(named or usual or [SHAPES.loose_label]).replace("*", "x")

    def _any_value(self, attribute: q.Attribute, word: Word) -> str:
        seen = sorted({FEATURES[feats].get(attribute.name, "") for feats in self.builder.feats} - {""})
        self._set(word, attribute, _value(word, attribute) or self.random.choice(seen or ["Yes"]))
        return _value(word, attribute)

    def _set(self, word: Word, attribute: q.Attribute, value: str) -> None:
        if attribute.kind == "feature":
            word.feats = feature_column({**FEATURES[word.feats], attribute.name: value})
        elif attribute.kind != "mark":
            setattr(word, attribute.kind, value)
            word.form, word.lemma = word.form or word.lemma, word.lemma or word.form

    def _join(self) -> Word:
        """Make one tree of the pieces, in which function words have no dependents. Gives its root."""
        for word in self.words:
            if word.head is None and word.label not in ("", SHAPES.root_label):
                word.head = Word(upos=SHAPES.head_tags.get(word.base, ""))
                self.words.append(word.head)
        for word in self.words:
            while word.head and word.head.head and word.head.base in SHAPES.childless:
                if word.base in SHAPES.below_childless:
                    break
                word.head = word.head.head
        root, *loose = sorted((word for word in self.words if not word.head), key=lambda word: not word.label)
        root.label = SHAPES.root_label
        for word in loose:
            word.head, word.label = root, SHAPES.loose_label
        return root

    def _fill(self, word: Word) -> None:
        below = [other for other in self.words if other.head is word]
        if not word.upos or (word.base in SHAPES.childless and word.upos in SHAPES.head_tags.values()):
            needed = [SHAPES.head_tags[other.base] for other in below if other.base in SHAPES.head_tags]
            inherited = word.head and word.base in SHAPES.like_its_head and word.head.upos
            usual = None if needed and not word.head else self.builder.usual_tags.get(word.base)
            word.upos = usual or next(iter(needed), "") or inherited or SHAPES.other_tag
        if not word.form:
            self.builder.name(self.random, word)
        for other in below:
            self._fill(other)

    def _ordered(self, head: Word, *, shuffle: bool) -> list[Word]:
        below = sorted((word for word in self.words if word.head is head), key=SHAPES.rank)
        row = [*filter(SHAPES.stands_left, below), head, *(w for w in below if not SHAPES.stands_left(w))]
        if shuffle:
            for word in dict.fromkeys(word for left, _, right in self.orders for word in (left, right)):
                if word in below:
                    row.remove(word)
                    row.insert(self.random.randint(0, len(row)), word)
        return [
            each
            for word in row
            for each in ([word] if word is head else self._ordered(word, shuffle=shuffle))
        ]


def _size(source: Derivation) -> int:
    return len(source.query.variables)


def _value(word: Word, attribute: q.Attribute) -> str:
    if attribute.name:
        return FEATURES[word.feats].get(attribute.name, "")
    return str(getattr(word, attribute.kind))
