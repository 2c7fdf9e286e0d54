"""A pattern, or a rule, against a treebank."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.compiler.rules import bound_by, filling, solutions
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


class CorpusSearch:
    def __init__(self, pattern: str, *, rewritten: bool = False, keys: Sequence[str] = ()) -> None:
        """`pattern` is what a rule has under `match`, or the id of a rule. A key reads `verb.lemma`."""
        self.rule = None if ":" in pattern else pattern
        self.counts: Counter[tuple[str, ...]] = Counter()
        """Of the matches so far, by their values for the keys."""
        self._rewritten = rewritten
        self._templates = [key if "{" in key else f"{{{key}}}" for key in keys]
        if self.rule is None:
            is_bare = "\n" not in pattern and not pattern.lstrip().startswith("{")
            self._block = validate(
                parse_text(f"{{{pattern}}}" if is_bare else pattern, "PATTERN"), model.Block
            )
        self._compiled = cache(self._compile)

    def matches(self, grammar: Grammar, sentence: Sentence, *, is_counted: bool = True) -> Matches:
        find, fillings = self._compiled(grammar)
        found: Matches = []
        graph = (grammar.rewrite if self._rewritten and not self.rule else grammar.graph)(sentence)

        def note(rule: str | None, nodes: dict[str, Any]) -> None:
            if rule == self.rule:
                found.append(nodes)
                if is_counted:
                    functions = grammar.program.code.namespace
                    self.counts[tuple(functions[name](graph, *nodes.values()) for name in fillings)] += 1

        if self.rule is None:
            for nodes in find(graph):
                note(None, nodes)
        else:
            graph.trace = note
            try:
                grammar.run(grammar.program.everything, graph)
            finally:
                graph.trace = None  # it refers to the graph, which could then never be released
        return found

    def example(self, grammar: Grammar, sentence: Sentence) -> str:
        """To paste into a rule file. Multiword tokens need CoNLL-U, so they stay only if they matter."""
        split = replace(sentence, fused={})
        apart, fused = (len(self.matches(grammar, each, is_counted=False)) for each in (split, sentence))
        text, as_read = as_example(split if apart == fused else sentence, grammar.definitions.usual_tags)
        gives = [quoted(str(e)) for e in grammar.extract(as_read) if e.rule == self.rule]
        return f"{text}\n  gives: [{', '.join(gives)}]" if gives else text

    def _compile(self, grammar: Grammar) -> tuple[Callable[[Graph], Matches], list[str]]:
        program = grammar.program
        program.code.owner = "PATTERN"
        if self.rule is None:
            match = program.resolver.match([self._block], ())
        elif self.rule in program.rules:
            match = program.rules[self.rule].match
        else:
            raise unknown("rule", self.rule, program.rules)
        return finder(grammar, match), [
            filling(template, match, program.matcher) for template in self._templates
        ]
