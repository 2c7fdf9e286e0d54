"""The knowledge graph as RDF Turtle."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import BinaryIO

from msgspec.structs import asdict

from oie.data.extras import extra
from oie.graph.building import Edge, Evidence, KnowledgeGraph
from oie.graph.nodes import Node
from oie.writing.formats import GraphWriter

with extra("rdf"):
    from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, serialize

_PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "oie": "urn:oie-rules:term:",
    "name": "urn:oie-rules:name:",
    "rel": "urn:oie-rules:relation:",
    "role": "urn:oie-rules:role:",
}
# Letters of any script stay readable, but for the few that Turtle allows in no name.
_ESCAPED = re.compile(r"[^\w ]|[_\xaa\xb2\xb3\xb5\xb9\xba\xbc-\xbe\u2070-\u2bff\ufdd0-\U0010ffff]")

_Subject = NamedNode | BlankNode


def _turtle(graph: KnowledgeGraph, out: BinaryIO) -> None:
    serialize(_triples(graph), out, RdfFormat.TURTLE, prefixes=_PREFIXES)


def _triples(graph: KnowledgeGraph) -> Iterator[Triple]:
    things = _things(graph.nodes)
    for node, thing in things.items():
        yield Triple(thing, _term("rdfs", "label"), Literal(node.label))
        yield from _described(thing, {"kind": node.kind, "type": node.type})
        yield from (Triple(thing, _term("oie", "alias"), Literal(alias)) for alias in node.aliases)
    predicates = {text: _iri("rel", text) for text in dict.fromkeys(edge.predicate for edge in graph.edges)}
    for text, predicate in predicates.items():
        yield Triple(predicate, _term("rdfs", "label"), Literal(text))
    sentences: dict[Evidence, BlankNode] = {}
    for number, edge in enumerate(graph.edges):
        target = things[edge.target] if edge.target else Literal(True)
        triple = Triple(things[edge.subject], predicates[edge.predicate], target)
        if edge.holds_as_triple:
            yield triple
        statement = BlankNode(f"f{number}")
        yield from _statement(statement, triple, edge)
        new = [evidence for evidence in edge.evidence if evidence not in sentences]
        for evidence in edge.evidence:
            sentence = sentences.setdefault(evidence, BlankNode(f"s{len(sentences)}"))
            yield Triple(statement, _term("oie", "sentence"), sentence)
        for evidence in new:
            yield from _described(sentences[evidence], asdict(evidence))


def _things(nodes: list[Node]) -> dict[Node, _Subject]:
    """Only what is the same in every document gets an IRI, so that nothing else merges across files."""
    things: dict[Node, _Subject] = {}
    taken = set()
    for node in nodes:
        name = f"{node.label} ({node.type})" if node.label in taken else node.label
        things[node] = _iri("name", name) if node.is_global else BlankNode(f"n{node.number}")
        if node.is_global:
            taken.add(name)
    return things


def _statement(statement: BlankNode, triple: Triple, edge: Edge) -> Iterator[Triple]:
    yield Triple(statement, _term("rdf", "type"), _term("rdf", "Statement"))
    yield Triple(statement, _term("rdf", "subject"), triple.subject)
    yield Triple(statement, _term("rdf", "predicate"), triple.predicate)
    yield Triple(statement, _term("rdf", "object"), triple.object)
    about = {
        "relation": edge.relation,
        "lemma": edge.lemma,
        "role": edge.role,
        "reported_by": edge.reported_by,
    }
    status = {"negated": edge.negated, "modality": edge.modality, "confidence": edge.confidence}
    yield from _described(statement, about | status)
    for role, text in (edge.attributes | edge.more).items():
        yield Triple(statement, _iri("role", role), Literal(text))


def _described(subject: _Subject, values: Mapping[str, str | float | None]) -> list[Triple]:
    return [
        Triple(subject, _term("oie", key), Literal(value))
        for key, value in values.items()
        if value is not None
    ]


@cache
def _term(prefix: str, name: str) -> NamedNode:
    return NamedNode(_PREFIXES[prefix] + name)


def _iri(prefix: str, text: str) -> NamedNode:
    """No two texts get the same one."""
    escaped = _ESCAPED.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text)
    return NamedNode(_PREFIXES[prefix] + escaped.replace(" ", "_"))


TURTLE = GraphWriter({"graph.ttl": _turtle})
