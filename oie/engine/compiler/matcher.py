"""Conditions to expressions, and queries to searches."""

from collections.abc import Iterable, Iterator

from oie.engine import query as q
from oie.engine.compiler.code import Code, Function, Names, all_of, quoted
from oie.engine.compiler.estimates import Estimates
from oie.engine.compiler.hints import Hints, either, is_met
from oie.engine.compiler.labels import LabelTests
from oie.engine.compiler.search import Search
from oie.engine.vocabulary import Vocabulary

MAX_INLINED = 500


class Matcher:
    def __init__(self, code: Code, vocabulary: Vocabulary) -> None:
        self.code = code
        self.vocabulary = vocabulary
        self.estimates = Estimates(vocabulary)
        self.labels = LabelTests(code, vocabulary)
        self.hints = Hints(self.labels)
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
        search = Search(function, query, outer, self.holds, self.labels, self.estimates)
        return search.write(is_outermost=is_outermost, untaken=untaken)

    def first_tests(self, query: q.Query, outer: Names) -> list[str]:
        """What can be asked before a search: all about the outer nodes, and whether they have the labels."""
        outer = {name: source for name, source in outer.items() if name not in query.variables}
        ready = [condition for condition in query.conditions if q.free_variables(condition) <= outer.keys()]
        return self.labels.look_ahead(query.conditions, outer, outer) + self.each_holds(ready, outer)

    def each_holds(self, conditions: Iterable[q.Condition], names: Names) -> list[str]:
        return [self.holds(condition, names) for condition in self.estimates.failing_first(conditions)]

    def one_holds(self, conditions: Iterable[q.Condition], names: Names) -> str:
        """Alternatives that have hints stand behind these, where that saves tests."""
        options = self.estimates.holding_first(self._flattened(conditions))
        hints = {id(option): hint for option in options if (hint := self.hints.of(option))}
        joined = either(hints.values())
        if len(hints) <= len(joined) + 1:
            return f"({' or '.join(self.holds(option, names) for option in options) or False})"
        hinted = " or ".join(self.holds(option, names) for option in options if id(option) in hints)
        others = [self.holds(option, names) for option in options if id(option) not in hints]
        return f"({' or '.join([f'{is_met(joined, names)} and ({hinted})', *others])})"

    def _flattened(self, conditions: Iterable[q.Condition]) -> Iterator[q.Condition]:
        for condition in conditions:
            match condition:
                case q.AnyOf(inner) | q.Query((), (_,) as inner):
                    yield from self._flattened(inner)
                case _:
                    yield condition

    def holds(self, condition: q.Condition, names: Names) -> str:
        """An expression that is true if the condition is."""
        match condition:
            case q.OneOf():
                return self._one_of(names[condition.node], condition.attribute, condition.values)
            case q.Present(node, attribute):
                return f"{quoted(attribute.name)} in {_store(names[node], attribute)}"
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
                return self.one_holds(conditions, names)
            case q.Switched(inner, is_on):
                return f"({self.holds(inner, names)} and {self.code.constant(is_on)}())"
            case q.Is():
                return self._pattern(condition).replace("\0", names[condition.node])
            case q.Edge():
                return self._edge_exists(condition, names)
            case q.Query((), conditions):
                return f"({all_of(self.each_holds(conditions, names))})"
            case q.Query():
                return self._exists(condition, names)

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
                if hint := self.hints.of(pattern.condition):
                    expression = f"({is_met(hint, {q.IT: chr(0)})} and {expression})"
            self._patterns[pattern.name] = expression
        return self._patterns[pattern.name]

    def _edge_exists(self, edge: q.Edge, names: Names) -> str:
        dependent = names[edge.dependent]
        quick = self.labels.may_walk(dependent, edge, down=False)
        if edge.head and not edge.is_single:
            ends = self.labels.walk(names[edge.head], edge, down=True)
            return f"({all_of([*quick, f'{dependent} in {ends}'])})"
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
            case [q.Order(left, "just-before", right), *own] if (
                query.variables in ((left,), (right,)) and left != right
            ):
                (variable,), word = query.variables, self.code.name("w")
                place = f"{names[right]}.id - 1" if variable == left else f"{names[left]}.id + 1"
                is_there = f"({word} := g.by_id.get({place})) is not None"
                return f"({all_of([*tests, is_there, *self.each_holds(own, names | {variable: word})])})"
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


def value_of(node: str, attribute: q.Attribute) -> str:
    """An expression for an attribute's value, which is empty if the node lacks it."""
    if attribute.name:
        return f"{_store(node, attribute)}.get({quoted(attribute.name)}, '')"
    return f"{node}.{attribute.kind}"


def _compared(node: str, attribute: q.Attribute) -> str:
    is_lowered = attribute.kind in ("form", "lemma")
    return f"{node}.lower_{attribute.kind}" if is_lowered else value_of(node, attribute)


def _store(node: str, attribute: q.Attribute) -> str:
    return {"feature": "{}.feats", "mark": "{}.marks", "misc": "g.misc({})"}[attribute.kind].format(node)
