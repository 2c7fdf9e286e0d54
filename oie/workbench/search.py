"""A pattern, or a rule, against a treebank."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec.structs import replace

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.compiler.rules import bound_by, solutions
from oie.engine.runtime.graph import Graph
from oie.engine.syntax import model
from oie.engine.syntax.parse import parse_text, unknown
from oie.engine.syntax.validate import validate
from oie.workbench.notation import as_example, quoted

Matches = list[dict[str, Any]]
"""For each match, the nodes of its variables."""


def finder(grammar: Grammar, match: q.Match) -> Callable[[Graph], Matches]:
    function = solutions(match, {}, grammar.program.matcher)
    names = bound_by(match)
    return lambda graph: [
        dict(zip(names, found[-len(names) :], strict=True)) for found in grammar.program.call(function, graph)
    ]


class Search:
    def __init__(self, pattern: str, *, rewritten: bool = False) -> None:
        """`pattern` is what a rule has under `match`, or the id of a rule."""
        self.rule = None if ":" in pattern else pattern
        self._rewritten = rewritten
        if self.rule is None:
            is_bare = "\n" not in pattern and not pattern.lstrip().startswith("{")
            self._block = validate(
                parse_text(f"{{{pattern}}}" if is_bare else pattern, "PATTERN"), model.Block
            )
        self._finder = cache(self._compile)

    def matches(self, grammar: Grammar, sentence: Sentence) -> Matches:
        if self.rule is None:
            return self._finder(grammar)((grammar.rewrite if self._rewritten else grammar.graph)(sentence))
        if self.rule not in grammar.program.rules:
            raise unknown("rule", self.rule, grammar.program.rules)
        found: Matches = []
        grammar.extract(sentence, lambda rule, nodes: found.append(nodes) if rule == self.rule else None)
        return found

    def example(self, grammar: Grammar, sentence: Sentence) -> str:
        """To paste into a rule file. Multiword tokens need CoNLL-U, so they stay only if they matter."""
        split = replace(sentence, fused={})
        is_alike = len(self.matches(grammar, split)) == len(self.matches(grammar, sentence))
        text, as_read = as_example(split if is_alike else sentence, grammar.definitions.usual_tags)
        gives = [quoted(str(e)) for e in grammar.extract(as_read) if e.rule == self.rule]
        return f"{text}\n  gives: [{', '.join(gives)}]" if gives else text

    def _compile(self, grammar: Grammar) -> Callable[[Graph], Matches]:
        grammar.program.code.owner = "PATTERN"
        return finder(grammar, grammar.program.resolver.match([self._block], ()))
