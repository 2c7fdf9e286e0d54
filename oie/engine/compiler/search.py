"""A query to nested loops: start from the rarest label or mark, then follow edges."""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from oie.engine import query as q
from oie.engine.compiler.code import Function, Names, all_of, quoted
from oie.engine.compiler.estimates import DEPENDENTS, MARK_CHANCE, SEARCH_COST, Estimates
from oie.engine.compiler.labels import LabelTests

_ONWARD_COST = 5
"""Of searching on from a node, where looking at one costs 1."""
_MOST_LABELS = 8
"""To gather the edges of more takes longer than to look at every node."""


class _Start(NamedTuple):
    """A way to find a node that is no neighbour of a bound one."""

    chance: float
    variable: str
    entries: str
    member: str = ""
    """If the entries are edges, the end at which the node is."""
    tested: q.Condition | None = None
    """The condition that the entries stand for. If it is an edge, both its ends are bound at once."""


class Search:
    """Opens loops and tests in a function, so that the line after them runs once for each solution."""

    def __init__(
        self,
        function: Function,
        query: q.Query,
        outer: Names,
        holds: Callable[[q.Condition, Names], str],
        labels: LabelTests,
        estimates: Estimates,
    ) -> None:
        self._function = function
        self._variables = query.variables
        self._names = dict(outer)
        self._holds = holds
        self._labels = labels
        self._estimates = estimates
        self._free = {id(condition): q.free_variables(condition) for condition in query.conditions}
        self._pending = [c for c in estimates.failing_first(query.conditions) if not self._is_ready(c)]

    def write(self, *, is_outermost: bool, untaken: str | None) -> Names:
        names, loops = self._names, 0
        while self._unbound():
            earlier = set(names)
            link = self._next_link()
            self._settle([self._follow(link) if link else self._start()])
            new = {name: source for name, source in names.items() if name not in earlier}
            quick, slow = self._due()
            # Loops are counted unless the sentence's length alone bounds them, or its square.
            searches_on = slow or self._unbound()
            if loops > 1 or _is_path(link) or (searches_on and (loops or not is_outermost)):
                self._function.add("next(g.steps)")
            loops += 1
            tests = [f"not g.taken & {new[untaken]}.bit"] if untaken in new else []
            tests += self._labels.look_ahead(self._pending, new, names)
            self._open_if(tests + [self._holds(condition, names) for condition in quick + slow])
        return names

    def _due(self) -> tuple[list[q.Condition], list[q.Condition]]:
        """What to ask now. A test that searches waits for the next neighbour, which may well be missing."""
        ready = list(filter(self._is_ready, self._pending))
        quick = [condition for condition in ready if self._estimates.of(condition).cost < SEARCH_COST]
        slow = [condition for condition in ready if self._estimates.of(condition).cost >= SEARCH_COST]
        if (following := self._next_link()) and not _is_path(following):
            slow = []
        self._settle(quick + slow)
        return quick, slow

    def _next_link(self) -> q.Edge | q.Order | None:
        """The cheapest condition that leads from a bound node to an unbound one."""
        for link in self._pending:
            if not isinstance(link, q.Edge | q.Order) or (
                isinstance(link, q.Order) and link.relation == "before"
            ):
                continue
            if self._free[id(link)] & self._names.keys() and not self._is_ready(link):
                return link
        return None

    def _follow(self, link: q.Edge | q.Order) -> q.Condition:
        function = self._function
        ends = (str(link.head), link.dependent) if isinstance(link, q.Edge) else (link.node, link.other)
        forward = ends[0] in self._names
        known = self._names[ends[0] if forward else ends[1]]
        new = self._bind(ends[1] if forward else ends[0])
        if isinstance(link, q.Order) and link.relation == "same":
            function.add(f"{new} = {known}")
        elif isinstance(link, q.Order):
            function.open(f"if ({new} := g.by_id.get({known}.id {'+' if forward else '-'} 1)) is not None:")
        elif not link.is_single:
            function.open(f"for {new} in {self._labels.walk(known, link, down=forward)}:")
        else:
            function.open(f"for e in {known}.{'out' if forward else 'inc'}:")
            self._open_if(self._labels.of_edge(link) + ([] if forward else ["e.head is not None"]))
            function.add(f"{new} = e.{'dependent' if forward else 'head'}")
        return link

    def _start(self) -> q.Condition | None:
        """Gives the condition that this has tested."""
        function, unbound = self._function, self._unbound()
        starts = [start for each in self._pending for start in self._starts(each, unbound, whole=True)]
        starts += [_Start(1, variable, "g.nodes") for variable in unbound]
        start = min(starts, key=self._cost)
        node = self._bind(start.variable)
        if not start.member:
            function.open(f"for {node} in {start.entries}:")
            return start.tested
        function.open(f"for e in {start.entries}:")
        function.add(f"{node} = e.{start.member}")
        tests = [f"{node} is not None"] if start.member == "head" else []
        if isinstance(edge := start.tested, q.Edge):
            if edge.head:
                function.add(f"{self._bind(edge.dependent)} = e.dependent")
            tests += self._labels.beyond_base(edge)
        self._open_if(tests)
        return start.tested

    def _starts(self, condition: q.Condition, unbound: list[str], *, whole: bool) -> Iterator[_Start]:
        match condition:
            case q.Edge(head, dependent, (q.Step(labels, ""),)) if not labels.excluded:
                bases = self._labels.bases(labels) or ()
                if len(bases) > _MOST_LABELS:
                    return
                edges = " + ".join(f"g.labelled[{base}]" for base in bases) or "()"
                tested = condition if whole and head != dependent else None
                if head in unbound:
                    yield _Start(self._estimates.share(labels), str(head), edges, "head", tested)
                elif dependent in unbound:
                    yield _Start(self._estimates.share(labels), dependent, edges, "dependent", tested)
            case q.Present(node, attribute) | q.OneOf(node, attribute):
                if attribute.kind == "mark" and node in unbound:
                    nodes = f"g.marked.get({quoted(attribute.name)}, ())"
                    if isinstance(condition, q.Present):
                        yield _Start(MARK_CHANCE, node, nodes, tested=condition if whole else None)
                    else:  # a mark with several values is on more nodes
                        yield _Start(2 * MARK_CHANCE, node, nodes)
            case q.Is(node, _, inner) if node in unbound:
                for start in self._starts(inner, [q.IT], whole=False):
                    yield start._replace(variable=node)
            case q.Query(conditions=conditions):
                for inner in conditions:
                    yield from self._starts(inner, unbound, whole=False)

    def _cost(self, start: _Start) -> float:
        """Of looking at its entries, and of searching on from those that pass the node's own quick tests."""
        own = [
            each
            for each in self._pending
            if self._free[id(each)] == {start.variable} and each is not start.tested
        ]
        estimates = map(self._estimates.of, own)
        passing = prod(each.chance for each in estimates if each.cost < SEARCH_COST)
        return start.chance * (1 + _ONWARD_COST * passing) * (1 + self._fan_out(start.variable))

    def _fan_out(self, variable: str) -> float:
        """A path is better walked upward, since a node has many dependents but few heads."""
        paths = [edge for edge in self._pending if isinstance(edge, q.Edge) and edge.head == variable]
        repeated = [step.labels for path in paths for step in path.steps if step.repeat in ("*", "+")]
        return 10 * DEPENDENTS * sum(map(self._estimates.share, repeated))

    def _unbound(self) -> list[str]:
        return [variable for variable in self._variables if variable not in self._names]

    def _is_ready(self, condition: q.Condition) -> bool:
        return self._free[id(condition)] <= self._names.keys()

    def _bind(self, variable: str) -> str:
        return self._names.setdefault(variable, f"v{len(self._names)}")

    def _settle(self, tested: Sequence[q.Condition | None]) -> None:
        done = set(map(id, tested))
        self._pending = [condition for condition in self._pending if id(condition) not in done]

    def _open_if(self, tests: list[str]) -> None:
        if tests:
            self._function.open(f"if {all_of(tests)}:")


def _is_path(link: q.Condition | None) -> bool:
    return isinstance(link, q.Edge) and not link.is_single
