"""Facts as a knowledge graph: a networkx `MultiDiGraph`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from oie.writing.mentions import Fact, Mention, SentenceFacts

if TYPE_CHECKING:
    from networkx import MultiDiGraph


def build_graph(sentences: Iterable[SentenceFacts]) -> "MultiDiGraph":
    """Nodes have `label`, `kind` and `properties`; an edge's key is its relation.

    A fact that is stated twice is one edge or property, with both sentences and the higher confidence.
    """
    from networkx import MultiDiGraph

    sentences = list(sentences)
    common_nouns = set().union(*(sentence.common_nouns for sentence in sentences))
    graph = MultiDiGraph()
    nodes: dict[tuple[str, int, str], str] = {}
    scopes = {"everywhere": 0, "document": 0, "sentence": 0}

    def node(mention: Mention) -> str:
        if mention.definite and mention.key in common_nouns:  # `the Government` is tagged as a name
            mention = Mention(mention.label, "description", mention.key, "document")
        identity = (mention.scope, scopes[mention.scope], mention.key)
        if identity not in nodes:
            name = mention.label
            while name in graph or (name == mention.label and mention.kind != "name"):
                name = f"{name} #{len(nodes) + 1}".lstrip()
            nodes[identity] = name
            graph.add_node(name, label=mention.label, kind=mention.kind, properties={})
        return nodes[identity]

    source = None
    for sentence in sentences:
        scopes["sentence"] += 1
        scopes["document"] += sentence.opens_document or sentence.source != source
        source = sentence.source
        evidence = {
            "text": sentence.text,
            "source": source,
            "sent_id": sentence.sent_id,
            "offset": sentence.offset,
        }
        for fact in sentence.facts:
            subject = node(fact.subject)
            if fact.object is None:
                record = graph.nodes[subject]["properties"].setdefault(fact.relation, {})
            else:
                edge = (subject, node(fact.object), fact.relation)
                graph.add_edge(*edge)
                record = graph.edges[edge]
            _support(record, fact, evidence)
    return graph


def _support(record: dict[str, Any], fact: Fact, evidence: dict[str, Any]) -> None:
    if not record:
        record.update(relation=fact.relation, lemma=fact.lemma, negated=fact.negated, modality=fact.modality)
    record["confidence"] = max(fact.confidence, record.get("confidence", 0.0))
    sentences = record.setdefault("sentences", [])
    if not sentences or sentences[-1] is not evidence:
        sentences.append(evidence)
