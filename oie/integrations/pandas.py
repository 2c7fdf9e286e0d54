"""Extractions as a pandas `DataFrame`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from oie.data import Extraction
from oie.data.extras import extra

if TYPE_CHECKING:
    from pandas import DataFrame

_SLOTS = ("subject", "relation", "object", "more", "lemma", "context")
_ARGUMENTS = ("roles", "subject_entity", "object_entity", "more_entities")
_FIELDS = (
    *("negated", "modality", "asserted", "implicit", "confidence", "rule"),
    *("source", "sent_id", "offset", "sentence", "document"),
)
_TYPES = {"asserted": "boolean", "offset": "Int64"}


def to_dataframe(extractions: Iterable[Extraction]) -> "DataFrame":
    """One row each. `more` lists the arguments after the second, and `context` the kinds of context."""
    with extra("pandas"):
        from pandas import DataFrame

    return DataFrame(map(_row, extractions), columns=[*_SLOTS, *_FIELDS, *_ARGUMENTS]).astype(_TYPES)


def _row(extraction: Extraction) -> list[object]:
    texts = [argument.marked_text for argument in extraction.arguments]
    subject, object_ = [*texts, None, None][:2]
    relation, kinds = extraction.relation, [context.kind for context in extraction.context]
    fields = [getattr(extraction, field) for field in _FIELDS]
    names = [argument.entity and argument.entity.name for argument in extraction.arguments]
    arguments = [[argument.role for argument in extraction.arguments], *[*names, None, None][:2], names[2:]]
    return [subject, relation.text, object_, texts[2:], relation.lemma, kinds, *fields, *arguments]
