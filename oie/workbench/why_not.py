"""Why a rule does not fire: its conditions are added as they are written, until nothing fits."""

from collections.abc import Iterator
from typing import NamedTuple

from oie.data import GrammarError, Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.compiler.program import CompiledRule
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.engine.syntax import model
from oie.engine.syntax.shipped import place_of
from oie.engine.syntax.validate import listed
from oie.workbench.explain import describe, nodes_of, word
from oie.workbench.flow import flow, given_keys
from oie.workbench.marks import Marks
from oie.workbench.search import Matches, finder

_EDGE_KEYS = ("from_", "to", "via", "shared", "side")
_SHOWN_MATCHES = 5


class _Condition(NamedTuple):
    block: model.Block
    text: str
    at: str


def why_not(grammar: Grammar, sentence: Sentence, rule: str) -> list[str]:
    """Lines for a rule that did not fire. It is tried on the graph as the rules before it leave it."""
    compiled = grammar.program.rules[rule]
    early = [each.cause for each in Marks(grammar).too_early() if each.rule is compiled]
    return early + list(_Trial(grammar, compiled, _graph_before(grammar, sentence, compiled)).lines())


def _graph_before(grammar: Grammar, sentence: Sentence, compiled: CompiledRule) -> Graph:
    program = grammar.program
    order = list(program.rules.values())
    repeats = program.stages[compiled.stage].run == "repeat"
    peers = [other for other in order if other.stage == compiled.stage and repeats]
    end = order.index(peers[-1]) + 1 if peers else order.index(compiled)
    graph = grammar.graph(sentence)
    grammar.run(program.sequence(order[:end]), graph)
    return graph


class _Trial:
    def __init__(self, grammar: Grammar, compiled: CompiledRule, graph: Graph) -> None:
        self._grammar = grammar
        self._stage = compiled.stage
        self._graph = graph
        self._blocks = grammar.program.resolver.blocks(compiled.rule)
        self._variables = list(dict.fromkeys(name for block in self._blocks for name in block.nodes))
        self._asked: list[model.Block] = []
        self._matches: Matches = []
        """Those of the conditions that hold so far."""

    def lines(self) -> Iterator[str]:
        for condition in _conditions(self._blocks):
            if not self._holds(condition.block):
                yield f"The first condition that fails is at {place_of(condition.at)}:"
                yield f"  {condition.text}"
                for name, test in condition.block.nodes.items():
                    yield from self._opened(name, test)
                yield from self._evidence(condition.block)
                return
        match = describe(self._matches[0])
        yield f"It matches ({match}), but an earlier rule of `{self._stage}` fired for that node."

    def _holds(self, block: model.Block) -> bool:
        """If it does, it is asked from now on."""
        resolver = self._grammar.program.resolver
        # A test may name a variable that is only introduced further down.
        named = q.free_variables(resolver.match([block], self._variables).required)
        introduced = model.Block(nodes={name: model.Test() for name in self._variables if name in named})
        asked = [*self._asked, block, introduced]
        if matches := finder(self._grammar, resolver.match(asked, ()))(self._graph):
            self._asked, self._matches = asked, matches
        return bool(matches)

    def _opened(self, variable: str, failed: model.Test) -> Iterator[str]:
        """The part of a named pattern that fails, or the whole of those that a `not` or an `any` names."""
        patterns = self._grammar.definitions.patterns
        for name in (
            each for each in (*listed(failed.is_), *listed(failed.not_), *failed.any) if isinstance(each, str)
        ):
            if name not in patterns:
                continue
            parts = _parts(patterns[name])
            place = place_of(patterns[name].place or self._grammar.definitions.glossary["pattern", name].name)
            if name == failed.is_ and (part := self._first_failing(variable, parts)):
                yield f"  in the pattern `{name}` ({place}), this fails: {flow(part)}"
                yield from self._opened(variable, part)
            else:
                yield f"  the pattern `{name}` ({place}) is: {', '.join(map(flow, parts))}"

    def _first_failing(self, variable: str, parts: list[model.Test]) -> model.Test | None:
        try:
            return next(
                (part for part in parts if not self._holds(model.Block(nodes={variable: part}))), None
            )
        except GrammarError:  # the part names the pattern's own node, which the rule does not know
            return None

    def _evidence(self, failed: model.Block) -> Iterator[str]:
        shown = self._matches[:_SHOWN_MATCHES]
        if shown:
            yield "Those before it hold for:"
            yield from (f"  {describe(match)}" for match in shown)
        if more := len(self._matches) - len(shown):
            yield f"  and {more} more"
        tested = {node for match in shown for name in failed.nodes for node in nodes_of(match.get(name))}
        parsed = self._grammar.graph(self._graph.sentence)
        as_parsed = {node.id: _described(node) for node in parsed.words}
        changed = [
            now
            for node in sorted(tested or self._graph.nodes)
            if (now := _described(node)) != as_parsed.get(node.id)
        ]
        if changed:
            yield "By then, earlier rules have changed these words:"
            yield from (f"  {line}" for line in changed)


def _described(node: Node) -> str:
    edges = [f"{edge.label} of {word(edge.head)}" if edge.head else edge.label for edge in node.inc]
    marks = [name if value == "yes" else f"{name}={value}" for name, value in node.marks.items()]
    details = [node.upos, f"lemma={node.lemma}", *[node.feats_column] * (node.feats_column != "_"), *marks]
    return f"{word(node)}  {' '.join(details)}  ({', '.join(edges)})"


def _conditions(blocks: list[model.Block]) -> Iterator[_Condition]:
    for block in blocks:
        for name, test in block.nodes.items():
            for part in _parts(test):
                yield _Condition(model.Block(nodes={name: part}), f"{name}: {flow(part)}", name)
        for inner in listed(block.unless):
            yield _Condition(model.Block(unless=inner), f"unless: {flow(inner)}", _first_name(inner, blocks))
        if block.any:
            text = f"any: {flow(block.any)}"
            yield _Condition(model.Block(any=block.any), text, _first_name(block.any[0], blocks))


def _first_name(block: model.Block, blocks: list[model.Block]) -> str:
    return next(name for each in (block, *blocks) for name in each.nodes)


def _parts(test: model.Test) -> list[model.Test]:
    """A test for each key, and for each item where all items must hold."""
    given = {key: value for key, value in given_keys(test).items() if key in model.Test.__struct_fields__}
    # These come as one, since they decide which variables may stand for the same node.
    joining = {key: given.pop(key) for key in (*_EDGE_KEYS, "same") if key in given}
    parts = [joining] if joining or not given else []
    for key, value in given.items():
        if key in ("is_", "not_", "has", "lacks", "under"):
            parts += [{key: item} for item in listed(value)]
        elif isinstance(value, dict):
            parts += [{key: {name: item}} for name, item in value.items()]
        else:
            parts.append({key: value})
    return [model.Test(**part) for part in parts]
