"""Collecting a sentence's matches and extractions."""

from msgspec.structs import replace

from oie.data import Argument, Extraction, Relation
from oie.engine.runtime.graph import Graph, LimitError
from oie.engine.runtime.node import Node
from oie.engine.runtime.status import context_of, unsaid_status

MAX_MATCHES = 20_000
MAX_EXTRACTIONS = 2_000


def too_many_matches(rule: str) -> LimitError:
    return LimitError(f"the rule `{rule}` matches more than {MAX_MATCHES:,} times")


def emit(
    graph: Graph,
    rule: str,
    relation: Relation,
    arguments: list[Argument],
    status: Node | None,
    implicit: bool,
) -> None:
    if len(graph.extractions) >= MAX_EXTRACTIONS:
        raise LimitError(f"it gives more than {MAX_EXTRACTIONS:,} extractions")
    sentence = graph.sentence
    marks = status.marks if status else {}
    context = context_of(status) if status and status.scopes else ()
    is_qualified = "negated" in marks or "modality" in marks
    if status and is_qualified and (words := unsaid_status(graph, status, relation, arguments)):
        relation = replace(relation, text=f"{words} {relation.text}")
    graph.extractions.append(
        Extraction(
            sentence.source,
            sentence.sent_id,
            sentence.offset,
            sentence.text,
            relation,
            tuple(arguments),
            "negated" in marks,
            marks.get("modality"),
            not context,
            context,
            implicit or "added" in marks,
            0.0,
            rule,
            sentence.document,
        )
    )


def keep_longest(graph: Graph, first: int) -> None:
    """Of the extractions from `first` on, keep for each relation's head the one with most words."""
    if len(graph.extractions) < first + 2:
        return
    longest: dict[object, tuple[int, Extraction]] = {}
    for extraction in graph.extractions[first:]:
        relation = extraction.relation
        length = len(relation.ids)
        for argument in extraction.arguments:
            length += len(argument.ids)
        key = relation.head or id(extraction)
        if key not in longest or length > longest[key][0]:
            longest[key] = length, extraction
    graph.extractions[first:] = [extraction for _, extraction in longest.values()]


def distinct_in_order(extractions: list[Extraction]) -> list[Extraction]:
    """By the place of the relation, then as the rules gave them. What reads the same stands once."""
    if len(extractions) < 2:
        return extractions
    if len({extraction.relation.text for extraction in extractions}) == len(extractions):
        return sorted(extractions, key=_place)
    distinct: dict[object, Extraction] = {}
    for extraction in extractions:
        texts = [argument.marked_text for argument in extraction.arguments]
        distinct.setdefault(
            (extraction.relation.text, extraction.context, extraction.negated, *texts), extraction
        )
    return sorted(distinct.values(), key=_place)


def _place(extraction: Extraction) -> int:
    relation, arguments = extraction.relation, extraction.arguments
    return relation.head or (relation.ids and relation.ids[0]) or (arguments and arguments[0].head) or 0
