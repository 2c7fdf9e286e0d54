"""Why a rule does not fire: its conditions are added as they are written, until nothing fits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.syntax import model
from oie.engine.syntax.shipped import place_of
from oie.engine.syntax.validate import listed
from oie.workbench.explain import describe
from oie.workbench.flow import flow, given_keys
from oie.workbench.search import finder

_EDGE_KEYS = ("from_", "to", "via", "shared", "side")
_SHOWN_MATCHES = 5


class _Condition(NamedTuple):
    block: model.Block
    text: str
    at: str


def why_not(grammar: Grammar, sentence: Sentence, rule: str) -> list[str]:
    """Lines for a rule that did not fire. It is tried on the graph as the rules before it leave it."""
    program = grammar.program
    compiled = program.rules[rule]
    run = program.stages[compiled.stage].run
    order = list(program.rules.values())
    peers = [other for other in order if other.stage == compiled.stage and run == "repeat"]
    graph = grammar.graph(sentence)
    end = order.index(peers[-1]) + 1 if peers else order.index(compiled)
    grammar.run(program.sequence(order[:end]), graph)

    blocks = program.resolver.blocks(compiled.rule)
    variables = list(dict.fromkeys(name for block in blocks for name in block.nodes))
    asked: list[model.Block] = []
    matches: list[dict[str, Any]] = []
    for condition in _conditions(blocks):
        asked.append(condition.block)
        # A test may name a variable that is only introduced further down.
        named = q.free_variables(program.resolver.match([condition.block], variables).required)
        asked.append(model.Block(nodes={name: model.Test() for name in variables if name in named}))
        if not (fitting := finder(grammar, program.resolver.match(asked, ()))(graph)):
            lines = [f"The first condition that fails is at {place_of(condition.at)}:", f"  {condition.text}"]
            if matches:
                lines.append("Those before it hold for:")
                lines += [f"  {describe(match)}" for match in matches[:_SHOWN_MATCHES]]
            return lines + [f"  and {len(matches) - _SHOWN_MATCHES} more"] * (len(matches) > _SHOWN_MATCHES)
        matches = fitting
    return [
        f"It matches ({describe(matches[0])}), but an earlier rule of `{compiled.stage}` fired for that node."
    ]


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
    given = given_keys(test)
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
