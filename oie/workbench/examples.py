"""Running the examples that stand beside the rules."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from oie.data import InputError, Sentence
from oie.engine import Grammar, shipped_grammars, shipped_languages
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.engine.syntax import model
from oie.engine.syntax.definitions import PlacedRule, read_file
from oie.engine.syntax.parse import Text, fault
from oie.engine.syntax.shipped import find_grammar, find_included, is_shipped, shipped_files
from oie.engine.syntax.validate import listed
from oie.reading import parse_conllu
from oie.reading.brackets import parse_tree

_EDGE = re.compile(r"(not )?(.+?) -(\S+)-> (.+)")


class Case:
    """One example of one rule, with the grammar that runs it."""

    def __init__(self, grammar: Grammar, rule: model.Rule, example: model.Example) -> None:
        self.grammar = grammar
        self.rule = rule
        self.example = example
        tree = example.tree or example.conllu
        if not isinstance(tree, Text) or (example.tree and example.conllu):
            raise fault(rule.id, f"an example of `{rule.id}` needs either `tree` or `conllu`")
        self.tree = tree
        self.place = tree.place

    @cached_property
    def sentence(self) -> Sentence:
        try:
            if self.example.tree:
                sentences = [parse_tree(str(self.tree), self.grammar.definitions.usual_tags)]
            else:
                # YAML is edited with spaces, so any run of them may stand between columns.
                lines = [line if "\t" in line else "\t".join(line.split()) for line in self.tree.split("\n")]
                sentences = list(parse_conllu("\n".join(line for line in lines if line[:1] != "#")))
        except InputError as error:
            raise self.place.error(error.cause) from None
        if len(sentences) != 1:
            raise self.place.error("an example holds one sentence")
        for name in sorted(self.grammar.unknown_labels(sentences[0])):
            check = (
                self.grammar.vocabulary.tag if name in sentences[0].upos else self.grammar.vocabulary.label
            )
            check(name, self.tree)
        return sentences[0]

    def problems(self) -> list[str]:
        """What is missing or extra. An example that passes has none."""
        example = self.example
        fired = set()
        extractions = self.grammar.extract(self.sentence, lambda rule, _: fired.add(rule))
        given = [_normal(str(extraction)) for extraction in extractions]
        own = [
            line
            for line, extraction in zip(given, extractions, strict=True)
            if extraction.rule == self.rule.id
        ]
        wanted = [_normal(line) for line in listed(example.gives)]
        problems = [f"missing: {line}" for line in wanted if line not in given]
        problems += [f"extra:   {line}" for line in own if line not in wanted]
        if any(line not in given for line in wanted):
            problems += [f"given:   {line}" for line in given if line not in own and line not in wanted]
        problems += [f"never:   {line}" for line in map(_normal, listed(example.never)) if line in given]
        if example.edges or example.marks:
            problems += self._graph_problems(self.grammar.rewrite(self.sentence))
        if example.fires != (self.rule.id in fired):
            problems.insert(0, "the rule does not fire" if example.fires else "the rule fires")
        return problems

    def _graph_problems(self, graph: Graph) -> Iterator[str]:
        for line in listed(self.example.edges):
            if not (parts := _EDGE.fullmatch(line)):
                raise fault(line, "an edge is written `head -label-> dependent`, or with `not ` before it")
            is_there = any(
                (head.form if head else "ROOT", label, dependent.form) == parts.groups()[1:]
                for node in graph.nodes
                for head, dependent, label, _ in node.edges_in()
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
        value = {"mark": node.marks, "feature": node.feats}.get(kind, {name: getattr(node, name, "")}).get(
            name
        )
        return value == wanted if wanted else bool(value)


class Suite(NamedTuple):
    cases: list[Case]
    untested: list[model.Rule]
    """The rules that have no example in which they fire."""


def collect(grammars: Iterable[str | Path] = (), lang: str | None = None) -> Suite:
    """The examples of these grammars, each once; with none named, those of every shipped file.

    A shipped name stands for that grammar in all languages. A user's file leaves out what it inherits
    from shipped ones.
    """
    loaded: dict[Path, Grammar] = {}

    def load(path: Path) -> Grammar:
        if path.resolve() not in loaded:
            loaded[path.resolve()] = Grammar(path)
        return loaded[path.resolve()]

    languages = [lang] if lang else shipped_languages()
    names = list(grammars)
    paths = [find_grammar(name, each) for name in names or shipped_grammars() for each in languages]
    suite = Suite([], [])
    seen: set[tuple[Path, str]] = set()

    def add(path: Path) -> None:
        grammar = load(path)
        for placed in grammar.definitions.rules.values():
            if (placed.path, placed.rule.id) not in seen and is_shipped(placed.path) <= is_shipped(path):
                seen.add((placed.path, placed.rule.id))
                suite.cases.extend(
                    Case(load(_home(placed, example) or path), placed.rule, example)
                    for example in placed.rule.examples
                )
                if not any(example.fires for example in placed.rule.examples):
                    suite.untested.append(placed.rule)

    for path in dict.fromkeys(paths):
        add(path)
    if not names and not lang:
        for path in shipped_files().values():
            if not any(path in grammar.definitions.files for grammar in loaded.values()):
                file = read_file(path)
                if file.rules:
                    add(find_included(file.tested_with, path) if file.tested_with else path)
    return suite


def _home(placed: PlacedRule, example: model.Example) -> Path | None:
    name = example.tested_with or placed.tested_with
    return find_included(name, placed.path) if name else None


def _normal(line: str) -> str:
    return "; ".join(slot.strip() for slot in line.split(";")).strip()
