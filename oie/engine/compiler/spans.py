"""Spans to functions that gather the ids of words: `span(g, node, ids)`."""

from typing import NamedTuple

from oie.engine import query as q
from oie.engine.compiler.code import Function, quoted
from oie.engine.compiler.matcher import Matcher
from oie.engine.resolve import Resolver
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault, unknown
from oie.engine.syntax.validate import listed

HEAD = "head"
_DEPENDENT = "#dependent"


class _Choice(NamedTuple):
    """Some of a node's dependents."""

    edge: q.Edge
    condition: q.Query
    span: str


class _Walk(NamedTuple):
    words: str
    take: list[_Choice]
    skip: list[_Choice]
    replace: list[_Choice]
    optional: list[_Choice]
    instead: list[_Choice]


class Spans:
    def __init__(self, matcher: Matcher, resolver: Resolver) -> None:
        self.matcher = matcher
        self.resolver = resolver
        self._defined = matcher.vocabulary.definitions.spans
        self._functions = {name: matcher.code.name("span") for name in self._defined}
        self._walks = {name: self._resolve(name, span) for name, span in self._defined.items()}
        for name, function in self._functions.items():
            matcher.code.owner = name
            matcher.code.define_later(function, lambda name=name: self._write(name))  # type: ignore[misc]

    def function(self, name: str) -> str:
        if name not in self._defined:
            if "." in name:
                raise fault(name, f'put a template in quotes: "{{{name}}}"')
            raise unknown("span", name, self._defined)
        return self._functions[name]

    def has_alternatives(self, name: str) -> bool:
        reached = [name]
        for walk in map(self._walks.__getitem__, reached):
            if walk.optional or walk.instead:
                return True
            reached += {choice.span for choice in walk.take + walk.replace}.difference(reached)
        return False

    def _resolve(self, name: str, span: model.Span) -> _Walk:
        def choices(tests: list[str | model.Test], usual: str) -> list[_Choice]:
            found = [self._choice(test, usual) for test in tests]
            return [choice for choice in found if not q.is_impossible(choice.condition)]

        return _Walk(
            span.words,
            choices(list(listed(span.take)), span.then or name),
            choices(listed(span.skip), name),
            choices(list(listed(span.replace)), name),
            choices(listed(span.optional), name),
            choices(listed(span.instead), name),
        )

    def _choice(self, test: str | model.Test, span: str) -> _Choice:
        if isinstance(test, str):
            test = model.Test(shared=False) if test == "all" else model.Test(via=test)
        if isinstance(test, model.Take) and test.as_:
            span = test.as_
        self.function(span)
        edge = q.Edge(HEAD, _DEPENDENT, (q.Step(self.matcher.vocabulary.labels(test.via)),), test.shared)
        return _Choice(edge, self.resolver.test(test, _DEPENDENT, [HEAD, _DEPENDENT], edge), span)

    def _write(self, name: str) -> Function:
        walk = self._walks[name]
        function = Function(self._functions[name], ["g", "head", "ids"])
        for choice in walk.replace:
            self._write_replace(function, choice)
        if walk.instead:
            self._write_instead(function, walk)
        if walk.words != "none":
            function.add("ids.add(head.id)")
            function.add(f"if head.more: ids.update(head.{'more' if walk.words == 'all' else 'merged'})")
        if not walk.take:
            function.add("return")
            return function
        function.open("for base, edges in head.out.items():")
        bases = [self.matcher.bases(choice.edge.steps[0].labels) for choice in walk.take]
        if None not in bases:
            taken = frozenset(base for each in bases for base in each or ())
            function.open(f"if base in {self.matcher.code.constant(taken)}:")
        function.open("for e in edges:")
        function.add("node = e[1]")
        function.add(f"if node.id in ids or {self._any(walk.skip + walk.instead)}: continue")
        for choice in walk.take:
            with function.block(f"if {self._test(choice)}:"):
                if walk.optional:
                    function.add(f"if ({self._any(walk.optional)}) and choose(g, node, 2): continue")
                call = f"{self._functions[choice.span]}(g, node, ids)"
                if self._walks[choice.span].words == "none":
                    function.add(call)
                else:
                    function.add(f"if node.out or node.more: {call}")
                    function.add("else: ids.add(node.id)")
                function.add("continue")
        return function

    def _write_replace(self, function: Function, choice: _Choice) -> None:
        with function.block(f"if {self.matcher.has_label('head.out', choice.edge)}:"):
            self._open_dependents(function)
            function.add(f"if {self._test(choice)}: return {self._functions[choice.span]}(g, node, ids)")

    def _open_dependents(self, function: Function) -> None:
        function.open("for base, edges in head.out.items():")
        function.open("for e in edges:")
        function.add("node = e[1]")

    def _write_instead(self, function: Function, walk: _Walk) -> None:
        function.add("others = []")
        with function.block():
            self._open_dependents(function)
            function.add(f"if {self._any(walk.instead)}: others.append(node)")
        with function.block("if others and (taken := choose(g, (head,), len(others) + 1)):"):
            function.add(f"return {function.name}(g, sorted(others)[taken - 1], ids)")

    def _any(self, choices: list[_Choice]) -> str:
        return " or ".join(f"({self._test(choice)})" for choice in choices) or "False"

    def _test(self, choice: _Choice) -> str:
        bases = self.matcher.bases(choice.edge.steps[0].labels)
        tests = self.matcher.edge_tests(choice.edge)
        if bases is not None:
            several = self.matcher.code.constant(frozenset(bases))
            tests.insert(0, f"base == {quoted(bases[0])}" if len(bases) == 1 else f"base in {several}")
        if choice.condition.conditions:
            tests.append(self.matcher.holds(choice.condition, {HEAD: "head", _DEPENDENT: "node"}))
        return " and ".join(tests) or "True"
