"""Queries to nested loops: start from the rarest test, then follow edges."""

from collections.abc import Iterator
from typing import NamedTuple

from oie.engine import query as q
from oie.engine.compiler.code import Code, Function, quoted
from oie.engine.runtime.node import Memo
from oie.engine.vocabulary import Vocabulary

Names = dict[str, str]
"""For each bound variable, its name in the generated source. The graph is always `g`."""

MARK_FREQUENCY = 0.06
"""On the scale of `Vocabulary.frequency`: a mark is taken to be rarer than the dozen commonest labels."""
MAX_INLINED = 300


class _Start(NamedTuple):
    """A way to find the first node of a match in the graph's index."""

    frequency: float
    keys: tuple[str, ...]
    variable: str
    member: str
    """What takes the node out of an entry of the index."""
    edge: q.Edge | None = None
    """The condition that the entries are the edges of, if both its ends can be bound at once."""


class Matcher:
    def __init__(self, code: Code, vocabulary: Vocabulary) -> None:
        self.code = code
        self.vocabulary = vocabulary
        self._accepts: dict[q.Labels, str] = {}
        self._patterns: dict[str, str] = {}

    def search(self, function: Function, query: q.Query, names: Names) -> Names:
        """Open loops and tests in `function`; the line after them runs once for each solution."""
        names = dict(names)
        unbound = [name for name in query.variables if name not in names]
        # Attributes are cheaper to test than neighbours.
        pending = sorted(query.conditions, key=lambda c: not isinstance(c, q.OneOf | q.Present | q.Order))
        needs = {id(condition): q.free_variables(condition) for condition in pending}
        is_nested = False
        while True:
            ready = [condition for condition in pending if needs[id(condition)] <= names.keys()]
            pending = [condition for condition in pending if not needs[id(condition)] <= names.keys()]
            if ready:
                function.open(f"if {' and '.join(self.holds(condition, names) for condition in ready)}:")
            if not (unbound := [name for name in unbound if name not in names]):
                return names
            used = self._follow(function, pending, names) or self._start(function, pending, unbound, names)
            pending = [condition for condition in pending if condition is not used]
            if is_nested or (isinstance(used, q.Edge) and not used.is_single) or _searches_on(pending):
                function.add("g.step()")
            is_nested = True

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
                return f"({' or '.join(self.holds(inner, names) for inner in conditions) or False})"
            case q.Is():
                return self._pattern(condition).replace("\0", names[condition.node])
            case q.Edge():
                return self._edge_exists(condition, names)
            case q.Query((), conditions):
                return f"({' and '.join(self.holds(inner, names) for inner in conditions) or True})"
            case q.Query():
                return self._exists(condition, names)

    def needs(self, condition: q.Condition) -> list[tuple[str, ...]]:
        """Sets of index keys, the rarest first. A sentence that lacks all of one set cannot match."""
        found: list[tuple[str, ...]] = []
        match condition:
            case q.Edge(steps=steps):
                sure = [self.bases(step.labels) for step in steps if step.repeat in ("", "+")]
                found = [bases for bases in sure if bases]
            case q.Present(attribute=attribute) | q.OneOf(attribute=attribute) if attribute.kind == "mark":
                found = [("+" + attribute.name,)]
            case q.Is(condition=inner):
                found = self.needs(inner)
            case q.Query(conditions=conditions):
                found = [keys for inner in conditions for keys in self.needs(inner)]
            case q.AnyOf(conditions) if conditions and all(each := list(map(self.needs, conditions))):
                found = [tuple(dict.fromkeys(key for needs in each for key in needs[0]))]
        return sorted(dict.fromkeys(found), key=self._frequency)

    def bases(self, labels: q.Labels) -> tuple[str, ...] | None:
        if labels.excluded:
            return None
        return tuple(dict.fromkeys(map(self.vocabulary.base, labels.names + labels.exact)))

    def accepts(self, labels: q.Labels) -> str:
        if labels not in self._accepts:
            self._accepts[labels] = self.code.constant(Memo(labels.accepts))
        return self._accepts[labels]

    def _frequency(self, keys: tuple[str, ...]) -> float:
        return sum(MARK_FREQUENCY if key[0] == "+" else self.vocabulary.frequency(key) for key in keys)

    def _follow(self, function: Function, pending: list[q.Condition], names: Names) -> q.Condition | None:
        """Bind a neighbour of a bound node. Gives the condition that this has tested."""
        for condition in pending:
            if isinstance(condition, q.Order) and condition.relation != "before":
                ends = condition.node, condition.other
            elif isinstance(condition, q.Edge) and condition.head:
                ends = condition.head, condition.dependent
            else:
                continue
            if (forward := ends[0] in names) == (ends[1] in names):
                continue
            known, new = ends if forward else ends[::-1]
            names[new] = self.code.name("n")
            if isinstance(condition, q.Edge):
                self._loop_over_ends(function, condition, names[known], names[new], down=forward)
            elif condition.relation == "same":
                function.add(f"{names[new]} = {names[known]}")
            else:
                function.open(f"for {names[new]} in g.beside({names[known]}, {1 if forward else -1}):")
            return condition
        return None

    def _loop_over_ends(self, function: Function, edge: q.Edge, known: str, new: str, *, down: bool) -> None:
        if not edge.is_single:
            function.open(f"for {new} in {self._walk(edge, known, down=down)}:")
            return
        side = f"{known}.{'out' if down else 'inc'}"
        bases = self.bases(edge.steps[0].labels)
        every = f"{known}.edges_{'out' if down else 'in'}()"
        edges = every if bases is None else " + ".join(f"{side}.get({quoted(b)}, ())" for b in bases) or "()"
        function.open(f"for e in {edges}:")
        function.add(f"{new} = e[{int(down)}]")
        if tests := self.edge_tests(edge) + ([] if down else [f"{new} is not None"]):
            function.open(f"if {' and '.join(tests)}:")

    def edge_tests(self, edge: q.Edge) -> list[str]:
        """What is left to ask of an edge `e` that was found under one of its base labels."""
        labels = edge.steps[0].labels
        tests = [] if edge.shared is None else ["e[3]" if edge.shared else "not e[3]"]
        if labels != q.ANY_LABEL and (labels.exact or self.bases(labels) != labels.names):
            tests.append(f"{self.accepts(labels)}[e[2]]")
        return tests

    def _walk(self, edge: q.Edge, start: str, *, down: bool) -> str:
        steps = [(self.bases(step.labels), Memo(step.labels.accepts), step.repeat) for step in edge.steps]
        constant = self.code.constant(tuple(steps if down else steps[::-1]))
        return f"walk({start}, {constant}, {edge.shared}, {down})"

    def _start(
        self, function: Function, pending: list[q.Condition], unbound: list[str], names: Names
    ) -> q.Condition | None:
        starts = [start for condition in pending for start in self._starts(condition, unbound, whole=True)]
        if not starts:
            names[unbound[0]] = self.code.name("n")
            function.open(f"for {names[unbound[0]]} in g.nodes:")
            return None
        start = min(starts, key=lambda start: start.frequency)
        entries = " + ".join(f"g.index.get({quoted(key)}, [])" for key in start.keys) or "()"
        function.open(f"for e in {entries}:")
        node = names[start.variable] = self.code.name("n")
        function.add(f"{node} = e{start.member}")
        tests = [f"{node} is not None"] if start.member == "[0]" else []
        if start.edge:
            if start.edge.head:
                names[start.edge.dependent] = self.code.name("n")
                function.add(f"{names[start.edge.dependent]} = e[1]")
            tests += self.edge_tests(start.edge)
        if tests:
            function.open(f"if {' and '.join(tests)}:")
        return start.edge

    def _starts(self, condition: q.Condition, unbound: list[str], *, whole: bool) -> Iterator[_Start]:
        match condition:
            case q.Edge(head, dependent) if condition.is_single:
                if (keys := self.bases(condition.steps[0].labels)) is not None:
                    edge = condition if whole and head != dependent else None
                    if head in unbound:
                        yield _Start(self._frequency(keys), keys, str(head), "[0]", edge)
                    elif dependent in unbound:
                        yield _Start(self._frequency(keys), keys, dependent, "[1]", edge)
            case q.Present(node, attribute) | q.OneOf(node, attribute):
                if attribute.kind == "mark" and node in unbound:
                    yield _Start(MARK_FREQUENCY, ("+" + attribute.name,), node, "")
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
        if edge.head and not edge.is_single:
            return f"{dependent} in {self._walk(edge, names[edge.head], down=True)}"
        quick = self.has_label(f"{dependent}.inc", edge)
        tests = self.edge_tests(edge) + (["e[0] is head"] if edge.head else [])
        if not tests:
            return quick
        function = Function(self.code.name("edge"), ["node", "head"])
        bases = self.bases(edge.steps[0].labels)
        found = (
            "node.edges_in()"
            if bases is None
            else " + ".join(f"node.inc.get({quoted(b)}, ())" for b in bases)
        )
        with function.block(f"for e in {found or '()'}:"):
            function.add(f"if {' and '.join(tests)}: return True")
        head = names[edge.head] if edge.head else None
        return f"({quick} and {self.code.define(function)}({dependent}, {head}))"

    def has_label(self, side: str, edge: q.Edge) -> str:
        bases = self.bases(edge.steps[0].labels)
        if bases is None:
            return side
        return f"({' or '.join(f'{quoted(base)} in {side}' for base in bases) or False})"

    def _exists(self, query: q.Query, names: Names) -> str:
        """A call to a function that searches, behind a quick look for the label that it would follow."""
        quick = []
        for edge in query.conditions:
            if isinstance(edge, q.Edge) and edge.is_single and edge.head:
                if edge.head not in query.variables:
                    quick.append(self.has_label(f"{names[edge.head]}.out", edge))
                    is_all = len(query.conditions) == 1 and query.variables == (edge.dependent,)
                    if is_all and not self.edge_tests(edge):
                        return quick[0]
                elif edge.dependent not in query.variables:
                    quick.append(self.has_label(f"{names[edge.dependent]}.inc", edge))
        free = sorted(q.free_variables(query))
        name = self.code.name("exists")

        def write() -> Function:
            parameters = {variable: f"p{number}" for number, variable in enumerate(free)}
            function = Function(name, ["g", *parameters.values()])
            self.search(function, query, parameters)
            function.add("return True")
            return function

        call = f"{self.code.define_later(name, write)}({', '.join(['g', *(names[name] for name in free)])})"
        return f"({' and '.join([*quick, call])})"


def _searches_on(conditions: list[q.Condition]) -> bool:
    return not all(isinstance(condition, q.OneOf | q.Present | q.Order) for condition in conditions)


def value_of(node: str, attribute: q.Attribute) -> str:
    """An expression for an attribute's value, which is empty if the node lacks it."""
    if attribute.name:
        return f"{node}.{_store(attribute)}.get({quoted(attribute.name)}, '')"
    return f"{node}.{attribute.kind}"


def _compared(node: str, attribute: q.Attribute) -> str:
    lowered = {"lemma": f"{node}.key", "form": f"{node}.form.lower()"}
    return lowered.get(attribute.kind) or value_of(node, attribute)


def _store(attribute: q.Attribute) -> str:
    return "feats" if attribute.kind == "feature" else "marks"
