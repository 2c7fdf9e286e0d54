"""Running the examples that stand beside the rules."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import cast

from oie.data import Extraction, InputError, OieError, Sentence
from oie.engine import Grammar
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.engine.syntax import model
from oie.engine.syntax.parse import Text, beside, fault
from oie.engine.syntax.shipped import place_of
from oie.engine.syntax.validate import listed
from oie.reading.brackets import parse_tree
from oie.workbench.expected import describe_expected, describe_extraction, fits
from oie.workbench.given import given
from oie.workbench.notation import parse_rows
from oie.workbench.search import finder
from oie.writing.text import one_line

_EDGE = re.compile(r"(not )?(.+?) -(\S+)-> (.+)")


class Case:
    """An example, with the grammar that runs it and the id of its rule, if it has one."""

    def __init__(self, grammar: Grammar, example: model.Example, rule: str | None = None) -> None:
        self.grammar = grammar
        self.example = example
        self.rule = rule
        self.tree = cast(Text, example.conllu if example.tree is None else example.tree)
        self.place = self.tree.place

    @cached_property
    def sentence(self) -> Sentence:
        return self._read(self.tree, is_conllu=self.example.tree is None)

    @cached_property
    def following(self) -> list[Sentence]:
        return [self._read(tree, is_conllu=False) for tree in listed(self.example.then)]

    def _read(self, tree: str, *, is_conllu: bool) -> Sentence:
        try:
            sentence = (
                parse_rows(tree) if is_conllu else parse_tree(str(tree), self.grammar.definitions.usual_tags)
            )
        except InputError as error:
            raise fault(tree, error.cause) from None
        check_labels(self.grammar, sentence, tree)
        return sentence

    def failure(self) -> str | None:
        """A report for the author, unless the example passes."""
        try:
            problems = self.problems()
        except OieError as error:
            return str(error) if error.source else f"{self.place}: {error}"
        heading = ": ".join(filter(None, [place_of(self.tree), self.rule, self.sentence.text]))
        return "\n  ".join(map(one_line, [heading, *problems])) if problems else None

    def problems(self) -> list[str]:
        """What is missing or extra. An example that passes has none."""
        example = self.example
        fired = set()
        extractions = given(self.grammar, self.sentence, lambda rule, _: fired.add(rule))
        for sentence in self.following:
            self.grammar.extract(sentence, lambda rule, _: fired.add(rule))
        problems = self._extraction_problems(extractions)
        if example.edges or example.marks:
            problems += self._graph_problems(self.grammar.rewrite(self.sentence))
        if example.refers:
            from oie.entities import unmet

            problems += unmet(self.grammar, [self.sentence, *self.following], listed(example.refers))
        if self.rule and example.fires != (self.rule in fired):
            problems.insert(0, "the rule does not fire" if example.fires else "the rule fires")
        return problems

    def _extraction_problems(self, extractions: list[Extraction]) -> list[str]:
        wanted, banned = listed(self.example.gives), listed(self.example.never)
        missing = [each for each in wanted if not any(fits(e, each) for e in extractions)]
        others = [e for e in extractions if not any(fits(e, each) for each in wanted)]
        describe = describe_extraction if any(not isinstance(each, str) for each in wanted + banned) else str
        return [
            *(f"missing: {describe_expected(each)}" for each in missing),
            *(f"extra:   {describe(e)}" for e in others if e.rule == self.rule),
            *(f"given:   {describe(e)}" for e in others if e.rule != self.rule and missing),
            *(
                f"never:   {describe(e)}"
                for e in extractions
                if any(fits(e, each, wholly=False) for each in banned)
            ),
        ]

    def _graph_problems(self, graph: Graph) -> Iterator[str]:
        for line in listed(self.example.edges):
            if not (parts := _EDGE.fullmatch(line)):
                raise fault(line, "an edge is written `head -label-> dependent`, or with `not ` before it")
            is_there = any(
                (edge.head.form if edge.head else "ROOT", edge.label, node.form) == parts.groups()[1:]
                for node in graph.nodes
                for edge in node.inc
            )
            if is_there == bool(parts[1]):
                yield f"{'extra:  ' if is_there else 'missing:'} {line.removeprefix('not ')}"
        for form, claims in self.example.marks.items():
            nodes = [node for node in graph.nodes if node.form == form]
            for claim in listed(claims):
                is_there = any(self._has(graph, node, claim) for node in nodes)
                if not nodes or is_there == claim.startswith("not "):
                    yield f"{'extra:  ' if is_there else 'missing:'} {claim.removeprefix('not ')} on `{form}`"

    def _has(self, graph: Graph, node: Node, claim: str) -> bool:
        name, _, wanted = claim.removeprefix("not ").partition("=")
        if name in self.grammar.definitions.patterns:
            program = self.grammar.program
            match = program.resolver.match([model.Block({"word": model.Test(is_=beside(claim, name))})], ())
            return any(found["word"] is node for found in finder(self.grammar, match)(graph))
        attribute = self.grammar.vocabulary.attribute(name, claim)
        values = {"mark": node.marks, "feature": node.feats, "misc": graph.misc(node)}.get(attribute.kind)
        value = getattr(node, attribute.kind) if values is None else values.get(attribute.name)
        return value == wanted if wanted else bool(value)


def check_labels(grammar: Grammar, sentence: Sentence, tree: str) -> None:
    for name in sorted(grammar.unknown_labels(sentence)):
        check = grammar.vocabulary.tag if name in sentence.upos else grammar.vocabulary.label
        check(name, tree)
