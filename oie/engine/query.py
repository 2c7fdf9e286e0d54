"""What a rule's match means, with every name resolved: variables, and conditions on them."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from oie.engine.regexes import Regex


class Labels(Struct, frozen=True, cache_hash=True):
    """A set of edge labels. With no names and `excluded`, it holds them all."""

    names: tuple[str, ...] = ()
    """Each covers its subtypes; one that ends in `*` covers all labels that begin like it."""
    exact: tuple[str, ...] = ()
    excluded: bool = False

    def accepts(self, label: str) -> bool:
        beginnings = tuple([name[:-1] if name[-1] == "*" else f"{name}:" for name in self.names])
        return (label in self.exact or f"{label}:".startswith(beginnings)) != self.excluded


ANY_LABEL = Labels(excluded=True)


class Step(Struct, frozen=True):
    labels: Labels
    repeat: Literal["", "?", "*", "+"] = ""


class Edge(Struct, frozen=True):
    """A path from `head` down to `dependent`. Without `head`: any edge into it, the root's too."""

    head: str | None
    dependent: str
    steps: tuple[Step, ...]
    shared: bool | None = None

    @property
    def is_single(self) -> bool:
        return len(self.steps) == 1 and not self.steps[0].repeat

    @property
    def may_be_empty(self) -> bool:
        return all(step.repeat in ("?", "*") for step in self.steps)


class Attribute(Struct, frozen=True):
    """`form` and `lemma` are compared in lower case. A feature may have several values."""

    kind: Literal["form", "lemma", "upos", "xpos", "feature", "mark", "misc"]
    name: str = ""


ENTITY_TYPE = Attribute("mark", "entity-type")


class OneOf(Struct, frozen=True):
    node: str
    attribute: Attribute
    values: frozenset[str]


class Present(Struct, frozen=True):
    node: str
    attribute: Attribute


class Fits(Struct, frozen=True):
    """The whole value, in its own case, fits the regular expression."""

    node: str
    attribute: Attribute
    regex: Regex


class Agrees(Struct, frozen=True):
    """Both nodes have the attribute, with the same value."""

    node: str
    attribute: Attribute
    other: str


class Order(Struct, frozen=True):
    node: str
    relation: Literal["before", "just-before", "same"]
    other: str


class Not(Struct, frozen=True):
    condition: "Condition"


class AnyOf(Struct, frozen=True):
    conditions: tuple["Condition", ...]


class Query(Struct, frozen=True):
    """Nodes for `variables` such that all conditions hold. As a condition: there are such nodes."""

    variables: tuple[str, ...]
    conditions: tuple["Condition", ...]


class Is(Struct, frozen=True):
    """The node fits a named pattern, in whose condition it is the variable `IT`."""

    node: str
    name: str
    condition: "Condition"


class Switched(Struct, frozen=True):
    """It holds if its condition does and the switch is on. Only `test` compiles these."""

    condition: "Condition"
    is_on: Callable[[], bool]


Condition: TypeAlias = Edge | OneOf | Present | Fits | Agrees | Order | Not | AnyOf | Query | Is | Switched

IT = "it"
ALWAYS = Query((), ())
NEVER = AnyOf(())


class Match(Struct, frozen=True):
    """A rule's whole left side."""

    required: Query
    optional: tuple["Match", ...] = ()
    collected: tuple[Query, ...] = ()
    """Each has one variable, which stands for all the nodes that fit."""

    def queries(self) -> Iterator[Query]:
        yield self.required
        for match in self.optional:
            yield from match.queries()
        yield from self.collected


def all_of(conditions: list[Condition], variables: tuple[str, ...] = ()) -> Query:
    flat: list[Condition] = []
    for condition in conditions:
        if isinstance(condition, Query) and not condition.variables:
            flat += condition.conditions
        else:
            flat.append(condition)
    return Query(variables, tuple(flat))


def any_of(conditions: list[Condition]) -> Condition:
    possible = [condition for condition in conditions if not is_impossible(condition)]
    return possible[0] if len(possible) == 1 else AnyOf(tuple(possible))


def negation(condition: Condition) -> Condition:
    return ALWAYS if is_impossible(condition) else Not(condition)


def is_impossible(condition: Condition) -> bool:
    """As a test against an empty lexicon is: a language pays nothing for rules that it has no words for."""
    if isinstance(condition, Query):
        return any(map(is_impossible, condition.conditions))
    return isinstance(condition, AnyOf) and not condition.conditions


def marks_read(*conditions: Condition) -> set[str]:
    """In them, and in the patterns that they name."""
    marks, patterns, pending = set(), set(), list(conditions)
    for condition in pending:
        if isinstance(condition, Query | AnyOf):
            pending += condition.conditions
        elif isinstance(condition, Not | Switched):
            pending.append(condition.condition)
        elif isinstance(condition, Is):
            pending += [] if condition.name in patterns else [condition.condition]
            patterns.add(condition.name)
        elif not isinstance(condition, Edge | Order) and condition.attribute.kind == "mark":
            marks.add(condition.attribute.name)
    return marks


def free_variables(condition: Condition) -> set[str]:
    match condition:
        case Query() | AnyOf():
            inner = set().union(*map(free_variables, condition.conditions))
            return inner.difference(condition.variables) if isinstance(condition, Query) else inner
        case Not() | Switched():
            return free_variables(condition.condition)
        case Edge():
            return {condition.dependent, condition.head or condition.dependent}
        case Agrees() | Order():
            return {condition.node, condition.other}
    return {condition.node}
