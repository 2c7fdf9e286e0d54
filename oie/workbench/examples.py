"""Running the examples that stand beside the rules."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import cast

from oie.data import InputError, OieError, Sentence
from oie.engine import Grammar
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.engine.syntax import model
from oie.engine.syntax.parse import Text, fault
from oie.engine.syntax.validate import listed
from oie.reading.brackets import parse_tree
from oie.workbench.explain import place_of
from oie.workbench.notation import parse_rows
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
        try:
            if self.example.tree is not None:
                sentence = parse_tree(str(self.tree), self.grammar.definitions.usual_tags)
            else:
                sentence = parse_rows(self.tree)
        except InputError as error:
            raise self.place.error(error.cause) from None
        check_labels(self.grammar, sentence, self.tree)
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
        extractions = self.grammar.extract(self.sentence, lambda rule, _: fired.add(rule))
        given = [_normal(str(extraction)) for extraction in extractions]
        own = [
            line for line, extraction in zip(given, extractions, strict=True) if extraction.rule == self.rule
        ]
        wanted = [_normal(line) for line in listed(example.gives)]
        problems = [f"missing: {line}" for line in wanted if line not in given]
        problems += [f"extra:   {line}" for line in own if line not in wanted]
        if any(line not in given for line in wanted):
            problems += [f"given:   {line}" for line in given if line not in own and line not in wanted]
        problems += [f"never:   {line}" for line in map(_normal, listed(example.never)) if line in given]
        if example.edges or example.marks:
            problems += self._graph_problems(self.grammar.rewrite(self.sentence))
        if self.rule and example.fires != (self.rule in fired):
            problems.insert(0, "the rule does not fire" if example.fires else "the rule fires")
        return problems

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
                is_there = any(self._has(node, claim) for node in nodes)
                if not nodes or is_there == claim.startswith("not "):
                    yield f"{'extra:  ' if is_there else 'missing:'} {claim.removeprefix('not ')} on `{form}`"

    def _has(self, node: Node, claim: str) -> bool:
        name, _, wanted = claim.removeprefix("not ").partition("=")
        kind = self.grammar.vocabulary.attribute(name, claim).kind
        values = {"mark": node.marks, "feature": node.feats}.get(kind)
        value = getattr(node, kind) if values is None else values.get(name)
        return value == wanted if wanted else bool(value)


def check_labels(grammar: Grammar, sentence: Sentence, tree: str) -> None:
    for name in sorted(grammar.unknown_labels(sentence)):
        check = grammar.vocabulary.tag if name in sentence.upos else grammar.vocabulary.label
        check(name, tree)


def _normal(line: str) -> str:
    return "; ".join(slot.strip() for slot in line.split(";")).strip()
