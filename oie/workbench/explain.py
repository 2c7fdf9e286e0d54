"""What a grammar does to one sentence, step by step."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.workbench.notation import entity_tag


class Firing(NamedTuple):
    rule: str
    nodes: str
    """Its variables with their words."""
    changes: list[str]
    extractions: list[str]


def firings(grammar: Grammar, sentence: Sentence) -> list[Firing]:
    """Each rule that fires, with what is different afterwards."""
    graph = grammar.graph(sentence)
    found: list[Firing] = []
    state, changes = _state(graph), graph.changes
    emitted: dict[int, object] = {}

    def settle() -> None:
        nonlocal state, changes
        if graph.changes != changes:
            before, state, changes = state, _state(graph), graph.changes
            found[-1].changes.extend(f"- {line}" for line in before if line not in state)
            found[-1].changes.extend(f"+ {line}" for line in state if line not in before)
        for extraction in graph.extractions:
            if id(extraction) not in emitted:
                emitted[id(extraction)] = extraction
                flaw = grammar.screen.flaws_for(extraction).worst(extraction, graph)
                found[-1].extractions.append(
                    f"{extraction}  (has the flaw `{flaw}`)" if flaw else str(extraction)
                )

    def trace(rule: str, bindings: dict[str, Any]) -> None:
        settle()
        found.append(Firing(rule, describe(bindings), [], []))

    graph.trace = trace
    grammar.run(grammar.program.everything, graph)
    settle()
    return found


def describe(bindings: dict[str, Any]) -> str:
    return " ".join(
        f"{name}={','.join(map(word, nodes_of(bound)))}" for name, bound in bindings.items() if bound
    )


def nodes_of(bound: Node | list[Node] | None) -> list[Node]:
    return [bound] if isinstance(bound, Node) else list(bound or ())


def word(node: Node | None) -> str:
    return "ROOT" if node is None else f"{node.form}#{round(node.id, 2)}"


def draw_tree(sentence: Sentence) -> Iterator[str]:
    """A line for each word, below its head."""
    below: dict[int, list[int]] = {}
    for dependent, head in enumerate(sentence.heads, 1):
        below.setdefault(head, []).append(dependent)
    stack = [(root, "", "") for root in reversed(below[0])]
    while stack:
        id, branch, margin = stack.pop()
        form, lemma, feats = sentence.forms[id - 1], sentence.lemmas[id - 1], sentence.feats[id - 1]
        details = [sentence.upos[id - 1], *[lemma] * (lemma != form), *[feats] * (feats != "_")]
        details += entity_tag(sentence, id - 1)
        yield f"{branch}{sentence.deprels[id - 1]} {form}#{id}  {' '.join(details)}"
        for number, dependent in enumerate(reversed(below.get(id, []))):
            stack.append(
                (dependent, margin + ("├ " if number else "└ "), margin + ("│ " if number else "  "))
            )


def _state(graph: Graph) -> dict[str, None]:
    """The graph as lines of text, in word order."""
    lines = []
    for node in sorted(graph.nodes):
        name = word(node)
        for edge in node.inc:
            lines.append(f"{word(edge.head)} -{edge.label}-> {name}{' (shared)' * edge.shared}")
        values = {"lemma": node.lemma, "upos": node.upos, **node.feats, **node.marks}
        lines += [f"{name}: {key}={value}" for key, value in values.items() if value]
        for under, context in node.scopes:
            kind = f" {context.kind} “{context.text}”" if context else ""
            lines.append(f"{name}: scope{kind}" + (f" under {word(under)}" if under else ""))
    return dict.fromkeys(lines)
