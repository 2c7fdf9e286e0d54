"""Queries to nested loops: start from the rarest test, then follow edges."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import astuple

from oie.engine import query as q
from oie.engine.compiler.code import Code, Function, all_of, quoted
from oie.engine.compiler.estimates import DEPENDENTS, MARK_CHANCE, SEARCH_COST, Estimates
from oie.engine.compiler.labels import LabelTests
from oie.engine.runtime.node import Memo
from oie.engine.runtime.paths import PathStep
from oie.engine.vocabulary import Vocabulary

Names = dict[str, str]
"""For each bound variable, its name in the generated source. The graph is always `g`."""

MAX_INLINED = 500


class _Start(NamedTuple):
    """A way to find the first node of a match without looking at all."""

    chance: float
    variable: str
    entries: str
    member: str = ""
    """If the entries are edges, the end at which the node is."""
    tested: q.Condition | None = None
    """The condition that the entries stand for. If it is an edge, both its ends are bound at once."""


class Matcher:
    def __init__(self, code: Code, vocabulary: Vocabulary) -> None:
        self.code = code
        self.vocabulary = vocabulary
        self.estimates = Estimates(vocabulary)
        self.labels = LabelTests(code, vocabulary)
        self._patterns: dict[str, str] = {}
        self._edge_functions: dict[str, str] = {}

    def search(
        self,
        function: Function,
        query: q.Query,
        outer: Names,
        *,
        is_outermost: bool = False,
        untaken: str | None = None,
    ) -> Names:
        """Open loops and tests in `function`; the line after them runs once for each solution.

        The caller has made the `first_tests`. The variable `untaken` may not be a node that is taken.
        """
        names = dict(outer)
        needs = {id(condition): q.free_variables(condition) for condition in query.conditions}
        pending = [c for c in self.estimates.failing_first(query.conditions) if needs[id(c)] - names.keys()]
        loops = 0
        while unbound := [name for name in query.variables if name not in names]:
            before = set(names)
            link = self._next_link(pending, names)
            used = (
                self._follow(function, link, names)
                if link
                else self._start(function, pending, unbound, names)
            )
            pending = [condition for condition in pending if condition is not used]
            new = {name: source for name, source in names.items() if name not in before}

            ready = [condition for condition in pending if needs[id(condition)] <= names.keys()]
            quick = [condition for condition in ready if self._is_quick(condition)]
            following = self._next_link(pending, names)
            # A test that searches waits for the next neighbour, which may well be missing.
            slow = [] if following and not _is_path(following) else _except(ready, quick)
            pending = _except(pending, quick + slow)
            is_last = names.keys() >= set(query.variables)
            if loops > 1 or _is_path(link) or ((loops or not is_outermost) and (slow or not is_last)):
                function.add("next(g.steps)")
            loops += 1

            tests = [f"not g.taken & {new[untaken]}.bit"] if untaken in new else []
            tests += self._looks_ahead(pending, new, names)
            if tests := tests + [self.holds(condition, names) for condition in quick + slow]:
                function.open(f"if {all_of(tests)}:")
        return names

    def first_tests(self, query: q.Query, outer: Names) -> list[str]:
        """What can be asked before a search: all about the outer nodes, and whether they have the labels."""
        outer = {name: source for name, source in outer.items() if name not in query.variables}
        ready = [condition for condition in query.conditions if q.free_variables(condition) <= outer.keys()]
        return self._looks_ahead(list(query.conditions), outer, outer) + self.each_holds(ready, outer)

    def each_holds(self, conditions: Iterable[q.Condition], names: Names) -> list[str]:
        return [self.holds(condition, names) for condition in self.estimates.failing_first(conditions)]

    def holds(self, condition: q.Condition, names: Names) -> str:
        """An expression that is true if the condition is."""
        match condition:
            case q.OneOf():
                return self._one_of(names[condition.node], condition.attribute, condition.values)
            case q.Present(node, attribute):
                return f"{quoted(attribute.name)} in {names[node]}.{_store(attribute)}"
            case q.Fits(node, attribute, regex):
                return f"{self.code.constant(regex.fits)}[{value_of(names[node], attribute)}]"
            case q.Agrees(node, attribute, other):
                return f"'' != {_compared(names[node], attribute)} == {_compared(names[other], attribute)}"
            case q.Order(node, relation, other):
                form = {"same": "{} is {}", "before": "{}.id < {}.id", "just-before": "{}.id + 1 == {}.id"}
                return form[relation].format(names[node], names[other])
            case q.Not(inner):
                return f"not ({self.holds(inner, names)})"
            case q.AnyOf(conditions):
                options = [self.holds(inner, names) for inner in self.estimates.holding_first(conditions)]
                return f"({' or '.join(options) or False})"
            case q.Is():
                return self._pattern(condition).replace("\0", names[condition.node])
            case q.Edge():
                return self._edge_exists(condition, names)
            case q.Query((), conditions):
                return f"({all_of(self.each_holds(conditions, names))})"
            case q.Query():
                return self._exists(condition, names)

    def _is_quick(self, condition: q.Condition) -> bool:
        return self.estimates.of(condition).cost < SEARCH_COST

    def _looks_ahead(self, conditions: list[q.Condition], nodes: Names, bound: Names) -> list[str]:
        """Whether these nodes have the labels by which unbound ones will be reached."""
        tests = []
        for edge in conditions:
            if isinstance(edge, q.Edge) and edge.head:
                if edge.head in nodes and edge.dependent not in bound:
                    tests += self.labels.may_walk(nodes[edge.head], edge, down=True)
                elif edge.dependent in nodes and edge.head not in bound:
                    tests += self.labels.may_walk(nodes[edge.dependent], edge, down=False)
        return tests

    def _next_link(self, pending: list[q.Condition], names: Names) -> q.Edge | q.Order | None:
        """The cheapest condition that leads from a bound node to an unbound one."""
        for condition in pending:
            if isinstance(condition, q.Edge) or (
                isinstance(condition, q.Order) and condition.relation != "before"
            ):
                ends = q.free_variables(condition)
                if ends & names.keys() and ends - names.keys():
                    return condition
        return None

    def _follow(self, function: Function, link: q.Edge | q.Order, names: Names) -> q.Condition:
        """Bind a neighbour of a bound node."""
        ends = (str(link.head), link.dependent) if isinstance(link, q.Edge) else (link.node, link.other)
        forward = ends[0] in names
        known = names[ends[0] if forward else ends[1]]
        new = names[ends[1] if forward else ends[0]] = self.code.name("n")
        if isinstance(link, q.Order) and link.relation == "same":
            function.add(f"{new} = {known}")
        elif isinstance(link, q.Order):
            function.open(f"for {new} in g.beside({known}, {1 if forward else -1}):")
        elif not link.is_single:
            function.open(f"for {new} in {self._walk(link, known, down=forward)}:")
        else:
            function.open(f"for e in {known}.{'out' if forward else 'inc'}:")
            if tests := self.labels.of_edge(link) + ([] if forward else ["e.head is not None"]):
                function.open(f"if {all_of(tests)}:")
            function.add(f"{new} = e.{'dependent' if forward else 'head'}")
        return link

    def _walk(self, edge: q.Edge, start: str, *, down: bool) -> str:
        steps = [
            PathStep(
                self.labels.bits(labels),
                Memo(labels.accepts).__getitem__,
                repeat in ("?", "*"),
                repeat in ("*", "+"),
            )
            for labels, repeat in map(astuple, edge.steps)
        ]
        constant = self.code.constant(tuple(steps if down else steps[::-1]))
        return f"walk({start}, {constant}, {edge.shared}, {down})"

    def _start(
        self, function: Function, pending: list[q.Condition], unbound: list[str], names: Names
    ) -> q.Condition | None:
        """Bind a node that is no neighbour of a bound one. Gives the condition that this has tested."""
        starts = [start for condition in pending for start in self._starts(condition, unbound, whole=True)]
        starts += [_Start(1, variable, "g.nodes") for variable in unbound]
        start = min(starts, key=lambda start: start.chance * (1 + self._fan_out(start.variable, pending)))
        node = names[start.variable] = self.code.name("n")
        if not start.member:
            function.open(f"for {node} in {start.entries}:")
            return start.tested
        function.open(f"for e in {start.entries}:")
        function.add(f"{node} = e.{start.member}")
        tests = [f"{node} is not None"] if start.member == "head" else []
        if isinstance(edge := start.tested, q.Edge):
            if edge.head:
                names[edge.dependent] = self.code.name("n")
                function.add(f"{names[edge.dependent]} = e.dependent")
            tests += self.labels.beyond_base(edge)
        if tests:
            function.open(f"if {all_of(tests)}:")
        return start.tested

    def _fan_out(self, variable: str, pending: list[q.Condition]) -> float:
        """A path is better walked upward, since a node has many dependents but few heads."""
        paths = [edge for edge in pending if isinstance(edge, q.Edge) and edge.head == variable]
        repeated = [step.labels for path in paths for step in path.steps if step.repeat in ("*", "+")]
        return 10 * DEPENDENTS * sum(map(self.estimates.share, repeated))

    def _starts(self, condition: q.Condition, unbound: list[str], *, whole: bool) -> Iterator[_Start]:
        match condition:
            case q.Edge(head, dependent, (q.Step(labels, ""),)) if not labels.excluded:
                entries = (
                    " + ".join(f"g.labelled[{base}]" for base in self.labels.bases(labels) or ()) or "()"
                )
                edge = condition if whole and head != dependent else None
                if head in unbound:
                    yield _Start(self.estimates.share(labels), str(head), entries, "head", edge)
                elif dependent in unbound:
                    yield _Start(self.estimates.share(labels), dependent, entries, "dependent", edge)
            case q.Present(node, attribute) | q.OneOf(node, attribute):
                if attribute.kind == "mark" and node in unbound:
                    tested = condition if whole and isinstance(condition, q.Present) else None
                    yield _Start(MARK_CHANCE, node, f"g.marked.get({quoted(attribute.name)}, ())", "", tested)
            case q.Is(node, _, inner) if node in unbound:
                for start in self._starts(inner, [q.IT], whole=False):
                    yield start._replace(variable=node)
            case q.Query(conditions=conditions):
                for inner in conditions:
                    yield from self._starts(inner, unbound, whole=False)

    def _one_of(self, node: str, attribute: q.Attribute, values: frozenset[str]) -> str:
        if attribute.kind == "feature":
            keys = [f"{quoted(f'{attribute.name}={value}')} in {node}.feats" for value in sorted(values)]
            return f"({' or '.join(keys)})"
        if len(values) == 1:
            return f"{_compared(node, attribute)} == {quoted(min(values))}"
        return f"{_compared(node, attribute)} in {self.code.constant(values)}"

    def _pattern(self, pattern: q.Is) -> str:
        """An expression with NUL for the node, which no quoted text can hold."""
        if pattern.name not in self._patterns:
            expression = self.holds(pattern.condition, {q.IT: "\0"})
            if len(expression) > MAX_INLINED:
                function = Function(self.code.name("pattern"), ["g", "it"])
                function.add("return " + expression.replace("\0", "it"))
                expression = f"{self.code.define(function)}(g, \0)"
            self._patterns[pattern.name] = expression
        return self._patterns[pattern.name]

    def _edge_exists(self, edge: q.Edge, names: Names) -> str:
        dependent = names[edge.dependent]
        quick = self.labels.may_walk(dependent, edge, down=False)
        if edge.head and not edge.is_single:
            return f"({all_of([*quick, f'{dependent} in {self._walk(edge, names[edge.head], down=True)}'])})"
        if not (edge.head or self.labels.beyond_base(edge)):
            return quick[0]
        test = all_of(self.labels.of_edge(edge) + (["e.head is head"] if edge.head else []))
        if test not in self._edge_functions:
            function = Function(self.code.name("edge"), ["node", "head"])
            function.open("for e in node.inc:")
            function.add(f"if {test}: return True")
            self._edge_functions[test] = self.code.define(function)
        head = names[edge.head] if edge.head else None
        return f"({quick[0]} and {self._edge_functions[test]}({dependent}, {head}))"

    def _exists(self, query: q.Query, names: Names) -> str:
        """A call to a function that searches, behind the tests that need no search."""
        tests = self.first_tests(query, names)
        inner = [c for c in query.conditions if q.free_variables(c).intersection(query.variables)]
        match inner:
            case [q.Edge(head, dependent, is_single=True) as edge] if query.variables == (dependent,):
                if head not in (None, dependent) and not self.labels.beyond_base(edge):
                    return f"({all_of(tests)})"
        free = sorted(q.free_variables(q.Query(query.variables, tuple(inner))))
        name = self.code.name("exists")

        def write() -> Function:
            parameters = {variable: f"p{number}" for number, variable in enumerate(free)}
            function = Function(name, ["g", *parameters.values()])
            self.search(function, q.Query(query.variables, tuple(inner)), parameters)
            function.add("return True")
            return function

        call = f"{self.code.define_later(name, write)}({', '.join(['g', *(names[name] for name in free)])})"
        return f"({all_of([*tests, call])})"


def _is_path(link: q.Condition | None) -> bool:
    return isinstance(link, q.Edge) and not link.is_single


def _except(conditions: list[q.Condition], others: list[q.Condition]) -> list[q.Condition]:
    left_out = set(map(id, others))
    return [condition for condition in conditions if id(condition) not in left_out]


def value_of(node: str, attribute: q.Attribute) -> str:
    """An expression for an attribute's value, which is empty if the node lacks it."""
    if attribute.name:
        return f"{node}.{_store(attribute)}.get({quoted(attribute.name)}, '')"
    return f"{node}.{attribute.kind}"


def _compared(node: str, attribute: q.Attribute) -> str:
    is_lowered = attribute.kind in ("form", "lemma")
    return f"{node}.lower_{attribute.kind}" if is_lowered else value_of(node, attribute)


def _store(attribute: q.Attribute) -> str:
    return "feats" if attribute.kind == "feature" else "marks"
