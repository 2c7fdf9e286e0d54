"""An extraction becomes an edge from its subject to each other participant."""

from collections.abc import Hashable, Iterable, Mapping

from msgspec import Struct

from oie.data import Argument, Extraction
from oie.graph.nodes import VALUE_TYPES, Node, Nodes

_ATTRIBUTE_OF_TYPE = {"date": "time", "amount": "amount", "place": "place"}


class GraphOptions(Struct, frozen=True):
    aliases: Mapping[str, str] | None = None
    reported: bool = False
    """Whether what somebody says is an edge too."""


class Evidence(Struct, frozen=True, gc=False):
    text: str
    document: str | None
    source: str | None
    sent_id: str
    offset: int | None


class Edge(Struct, eq=False):
    subject: Node
    predicate: str
    target: Node | None
    """None for what holds of the subject alone."""
    role: str | None
    """That of the target."""
    attributes: dict[str, str]
    """The other arguments, by role."""
    more: dict[str, str]
    """Those whose role is just a preposition."""
    relation: str
    lemma: str
    negated: bool
    modality: str | None
    reported_by: str | None
    confidence: float
    evidence: list[Evidence]

    @property
    def holds_as_triple(self) -> bool:
        """Who did not sell a mill in May may yet have sold it."""
        return not (self.reported_by or (self.negated and (self.attributes or self.more)))


class KnowledgeGraph:
    """A fact that is stated twice is one edge, with both sentences and the higher confidence."""

    def __init__(self, extractions: Iterable[Extraction], options: GraphOptions) -> None:
        self._nodes = Nodes(options.aliases)
        self._edges: dict[Hashable, Edge] = {}
        evidence = None
        for extraction in extractions:
            if extraction.arguments and is_edge(extraction, options.reported):
                # Those of one sentence follow each other, and share one object to save memory.
                own = _evidence(extraction)
                if evidence is None or own != evidence:
                    evidence = own
                self._add(extraction, evidence)
        self.nodes = list(self._nodes.by_key.values())
        self.edges = list(self._edges.values())

    def _add(self, extraction: Extraction, evidence: Evidence) -> None:
        subject = self._nodes.of(extraction.arguments[0], extraction)
        others = [argument for argument in extraction.arguments[1:] if argument.text]
        object_ = next((argument for argument in others if _is_object(argument, others)), None)
        targets: list[Argument | None] = [
            argument for argument in others if argument is object_ or _is_participant(argument)
        ]
        reported_by = " | ".join(context.text or context.kind for context in extraction.context) or None
        for target in targets or [None]:
            attributes, more = _attributes([argument for argument in others if argument is not target])
            edge = Edge(
                subject,
                _predicate(extraction, target, object_),
                self._nodes.of(target, extraction) if target else None,
                target.role if target else None,
                attributes,
                more,
                extraction.relation.text,
                extraction.relation.lemma,
                extraction.negated,
                extraction.modality,
                reported_by,
                extraction.confidence,
                [evidence],
            )
            self._keep(edge)

    def _keep(self, edge: Edge) -> None:
        # "cannot" and "may not" have the same predicate.
        wording = edge.relation if edge.negated or edge.modality else None
        details = wording, edge.reported_by, *edge.attributes.items(), *edge.more.items()
        first = self._edges.setdefault((edge.subject, edge.predicate, edge.target, details), edge)
        first.confidence = max(first.confidence, edge.confidence)
        if first.evidence[-1] is not edge.evidence[0]:
            first.evidence += edge.evidence


def is_edge(extraction: Extraction, reported: bool) -> bool:
    if extraction.asserted is not False:
        return True
    return reported and {context.kind for context in extraction.context} == {"attribution"}


def _evidence(extraction: Extraction) -> Evidence:
    text = " ".join(extraction.sentence.split())
    return Evidence(text, extraction.document, extraction.source, extraction.sent_id, extraction.offset)


def _is_object(argument: Argument, others: list[Argument]) -> bool:
    """Where no role is called so, the first argument that is neither time, place nor amount."""
    if any(other.role == "object" for other in others):
        return argument.role == "object"
    is_value = argument.entity and argument.entity.type in VALUE_TYPES
    return not is_value and argument.role not in _ATTRIBUTE_OF_TYPE.values()


def _is_participant(argument: Argument) -> bool:
    is_value = (
        argument.role in ("time", "amount") or not argument.entity or argument.entity.type in VALUE_TYPES
    )
    return not is_value


def _predicate(extraction: Extraction, target: Argument | None, object_: Argument | None) -> str:
    """It never reads as more than the sentence states: `not sell to`, `buy (possible)`."""
    lemma = extraction.relation.lemma or extraction.relation.text
    words = ["not", lemma] if extraction.negated else [lemma]
    if target:
        preposition = (target.preposition or "").lower()
        if target is not object_:
            if object_ and not object_.preposition and " " in lemma:
                words.append("…")  # the lemma may end in the object's preposition
            words.append(preposition or f"({target.role})")
        elif preposition and not lemma.endswith(f" {preposition}"):
            words.append(preposition)
    hedges = [extraction.modality, extraction.context and "reported"]
    return " ".join([*words, *(f"({hedge})" for hedge in hedges if hedge)])


def _attributes(arguments: list[Argument]) -> tuple[dict[str, str], dict[str, str]]:
    """A date is the time and a sum the amount, whatever else their roles are called."""
    named: dict[str, str] = {}
    more: dict[str, str] = {}
    for argument in arguments:
        entity, role = argument.entity, argument.role
        text = entity.name if entity and argument.kind in ("pronoun", "dropped") else argument.bare_text
        is_prepositional = role == (argument.preposition or "").lower()
        _join(more if is_prepositional else named, role, text)
        if entity and entity.type in VALUE_TYPES and role not in ("object", *_ATTRIBUTE_OF_TYPE.values()):
            _join(named, _ATTRIBUTE_OF_TYPE[entity.type], argument.marked_text if is_prepositional else text)
    return named, more


def _join(attributes: dict[str, str], role: str, text: str) -> None:
    attributes[role] = f"{attributes[role]} | {text}" if role in attributes else text
