"""Spans to functions that add to a set of words: `words = span(g, node, words)`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from oie.engine import query as q
from oie.engine.compiler.code import Function, all_of, quoted
from oie.engine.compiler.matcher import Matcher
from oie.engine.resolve import Resolver
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault, unknown
from oie.engine.syntax.validate import listed

HEAD = "head"
_DEPENDENT = "#dependent"
_OWN_WORDS = {"all": " | {0}.words", "own": " | {0}.bit | {0}.merged", "none": ""}


class _Choice(NamedTuple):
    """Some of a node's dependents."""

    edge: q.Edge
    condition: q.Query
    span: str

    @property
    def labels(self) -> q.Labels:
        return self.edge.steps[0].labels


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
        self.labels = matcher.labels
        self.resolver = resolver
        self._defined = matcher.vocabulary.definitions.spans
        self.respells = any(span.spelt for span in self._defined.values())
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

    def gather(self, name: str, node: str, words: str) -> str:
        """An expression for `words` and those of the span."""
        more = self._walked(name, node, words)
        mark = self._defined[name].spelt
        return f"note_spellings(g, {words}, {more}, {quoted(mark)})" if mark else more

    def _walked(self, name: str, node: str, words: str) -> str:
        """The call is left out if it would enter nothing."""
        function, walk = self.function(name), self._walks[name]
        own = words + _OWN_WORDS[walk.words].format(node)
        if not (entered := [choice.labels for choice in walk.take + walk.replace + walk.instead]):
            return own
        return (
            f"{function}(g, {node}, {words}) if {self.labels.may_have(node, entered, down=True)} else {own}"
        )

    def is_empty(self, name: str) -> bool:
        self.function(name)
        walk = self._walks[name]
        return walk.words == "none" and not (walk.take or walk.replace or walk.instead)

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

        if span.spelt and span.spelt not in (marks := self.matcher.vocabulary.definitions.marks):
            raise unknown("mark", span.spelt, marks)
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
        function = Function(self._functions[name], ["g", "head", "words"])
        for choice in walk.replace:
            with self._each_dependent(function, [choice]):
                function.add(f"return {self.gather(choice.span, 'node', 'words')}")
        if walk.instead:
            function.add("others = []")
            with self._each_dependent(function, walk.instead):
                function.add("others.append(node)")
            with function.block("if others and (taken := choose(g, (head,), len(others) + 1)):"):
                function.add(f"return {function.name}(g, sorted(others)[taken - 1], words)")
        function.add(f"words = words{_OWN_WORDS[walk.words].format('head')}")
        if walk.take:
            with function.block("for e in head.out:"):
                self._write_dependent(function, walk)
        function.add("return words")
        return function

    def _write_dependent(self, function: Function, walk: _Walk) -> None:
        """Most edges have none of the labels that a span names, and are spared the tests for these."""
        skip = walk.skip + walk.instead
        named = [choice.labels for choice in walk.take + skip if not choice.labels.excluded]
        if taken := self.labels.of_base(*(choice.labels for choice in walk.take)):
            function.open(f"if {taken[0]}:")
        elif named:
            with function.block(f"if not {self.labels.of_base(*named)[0]}:"):
                self._write_choices(function, _unnamed(walk.take), _unnamed(skip), walk.optional)
                function.add("continue")
        self._write_choices(function, walk.take, skip, walk.optional)

    def _write_choices(
        self, function: Function, take: list[_Choice], skip: list[_Choice], optional: list[_Choice]
    ) -> None:
        function.add("node = e.dependent")
        function.add(f"if words & node.bit{f' or {self._any(skip)}' * bool(skip)}: continue")
        for choice in take:
            with function.block(f"if {self._test(choice)}:"):
                if optional:
                    function.add(f"if ({self._any(optional)}) and choose(g, node, 2): continue")
                function.add(f"words = {self.gather(choice.span, 'node', 'words')}")
                function.add("continue")

    @contextmanager
    def _each_dependent(self, function: Function, choices: list[_Choice]) -> Iterator[None]:
        with function.block(f"if {self.labels.may_have('head', [c.labels for c in choices], down=True)}:"):
            function.open("for e in head.out:")
            function.add("node = e.dependent")
            function.open(f"if {self._any(choices)}:")
            yield

    def _any(self, choices: list[_Choice]) -> str:
        return " or ".join(f"({self._test(choice)})" for choice in choices) or "False"

    def _test(self, choice: _Choice) -> str:
        tests = self.matcher.each_holds(choice.condition.conditions, {HEAD: "head", _DEPENDENT: "node"})
        return all_of(self.labels.of_edge(choice.edge) + tests)


def _unnamed(choices: list[_Choice]) -> list[_Choice]:
    return [choice for choice in choices if choice.labels.excluded]
