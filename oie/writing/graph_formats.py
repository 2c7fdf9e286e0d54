"""The knowledge graph as GraphML, as RDF Turtle, and as the two CSV files of Neo4j's importer."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from oie.data import Extraction, Sentence
from oie.data.extras import extra
from oie.writing.formats import DocumentWriter, FolderWriter
from oie.writing.graph import build_graph
from oie.writing.mentions import SentenceFacts, facts_of
from oie.writing.text import spreadsheet_text

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_EDGE_FIELDS = ("relation", "lemma", "negated", "modality", "confidence", "sentences")
_NEO4J_TYPES = {"negated": ":boolean", "confidence": ":double"}


def graphml(facts: Iterable[SentenceFacts]) -> str:
    """Edges get ids of their own and a `label`, without which Gephi drops or hides them."""
    from networkx import MultiDiGraph, write_graphml

    graph, flat = build_graph(facts), MultiDiGraph()
    flat.add_nodes_from((_scalar(node), _scalars(data)) for node, data in graph.nodes(data=True))
    for number, (subject, target, data) in enumerate(graph.edges(data=True)):
        attributes = _scalars({"label": data["relation"], **data})
        flat.add_edge(_scalar(subject), _scalar(target), f"e{number}", **attributes)
    file = io.BytesIO()
    write_graphml(flat, file)
    return file.getvalue().decode()


def neo4j(facts: Iterable[SentenceFacts]) -> dict[str, str]:
    graph = build_graph(facts)
    return {"nodes.csv": _neo4j_nodes(graph), "relationships.csv": _neo4j_relationships(graph)}


def _neo4j_nodes(graph: "MultiDiGraph") -> str:
    rows = (
        [number, data["label"], data["kind"], data["properties"], f"Entity;{data['kind'].title()}"]
        for number, (_, data) in enumerate(graph.nodes(data=True), 1)
    )
    return _csv([":ID", "label", "kind", "properties", ":LABEL"], rows)


def _neo4j_relationships(graph: "MultiDiGraph") -> str:
    """Neo4j allows few types, and Open IE has endless relations, so all have the type `FACT`."""
    numbers = {node: number for number, node in enumerate(graph, 1)}
    rows = (
        [numbers[subject], numbers[target], "FACT", *(data[field] for field in _EDGE_FIELDS)]
        for subject, target, data in graph.edges(data=True)
    )
    fields = [field + _NEO4J_TYPES.get(field, "") for field in _EDGE_FIELDS]
    return _csv([":START_ID", ":END_ID", ":TYPE", *fields], rows)


def turtle(facts: Iterable[SentenceFacts]) -> str:
    """Only names get an IRI, so that nothing else merges when files are loaded together."""
    with extra("rdf"):
        from rdflib import RDF, RDFS, BNode, Graph, Literal, Namespace

    terms, names, relations = (Namespace(f"urn:oie-rules:{part}:") for part in ("term", "name", "relation"))
    graph, rdf = build_graph(facts), Graph("SimpleMemory")
    for prefix, namespace in (("oie", terms), ("name", names), ("rel", relations)):
        rdf.bind(prefix, namespace)

    def describe(subject: Any, values: dict[str, Any]) -> None:
        for key, value in values.items():
            if value is not None:
                rdf.add((subject, RDFS.label if key == "label" else terms[key], Literal(value)))

    things = {}
    sentences: dict[int, Any] = {}
    for number, (node, data) in enumerate(graph.nodes(data=True)):
        things[node] = names[_local_name(data["label"])] if data["kind"] == "name" else BNode(f"n{number}")
        describe(things[node], {"label": data["label"], "kind": data["kind"]})
    for number, (subject, target, fact) in enumerate(_facts(graph)):
        # The text names the relation: its lemma would turn `did not stop` into `stop`.
        predicate = relations[_local_name(fact["relation"])]
        triple = (things[subject], predicate, Literal(True) if target is None else things[target])
        rdf.add(triple)
        describe(predicate, {"label": fact["relation"]})
        statement = BNode(f"f{number}")
        for role, term in zip(
            (RDF.type, RDF.subject, RDF.predicate, RDF.object), (RDF.Statement, *triple), strict=True
        ):
            rdf.add((statement, role, term))
        describe(statement, {key: fact[key] for key in ("lemma", "negated", "modality", "confidence")})
        for sentence in fact["sentences"]:
            if id(sentence) not in sentences:
                sentences[id(sentence)] = BNode(f"s{len(sentences)}")
                describe(sentences[id(sentence)], sentence)
            rdf.add((statement, terms.sentence, sentences[id(sentence)]))
    return str(rdf.serialize(format="turtle"))


def _facts(graph: "MultiDiGraph") -> Iterator[tuple[str, str | None, dict[str, Any]]]:
    yield from graph.edges(data=True)
    for node, properties in graph.nodes(data="properties"):
        for fact in properties.values():
            yield node, None, fact


def _local_name(text: str) -> str:
    """Letters of any script stay readable; no two texts get the same name."""
    return re.sub(
        r"[^\w ]|_", lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text
    ).replace(" ", "_")


def _scalar(value: Any) -> Any:
    """Neither GraphML nor CSV nests values, so lists and maps become JSON."""
    if isinstance(value, list | dict):
        value = msgspec.json.encode(value).decode()
    return _NOT_XML.sub("\ufffd", value) if isinstance(value, str) else value


def _scalars(data: dict[str, Any]) -> dict[str, Any]:
    return {key: _scalar(value) for key, value in data.items() if value is not None}


def _csv(header: list[str], rows: Iterable[list[Any]]) -> str:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(
        [header, *([_cell(value) for value in row] for row in rows)]
    )
    return file.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    value = _scalar(value)
    return spreadsheet_text(value) if isinstance(value, str) else value


def _collect(sentence: Sentence, extractions: list[Extraction]) -> list[SentenceFacts]:
    return [facts_of(sentence, extractions)]


GRAPHML = DocumentWriter(_collect, lambda facts, out: out.write(graphml(facts).encode()))
TURTLE = DocumentWriter(_collect, lambda facts, out: out.write(turtle(facts).encode()))
NEO4J = FolderWriter(_collect, neo4j)
