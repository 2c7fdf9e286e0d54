"""Extractions against what an example says of them under `gives` and `never`."""

from collections import Counter

from oie.data import Extraction
from oie.engine.syntax import model
from oie.engine.syntax.validate import listed
from oie.workbench.flow import flow


def fits(extraction: Extraction, expected: str | model.Expected, *, wholly: bool = True) -> bool:
    """`wholly`: if any role is named, the extraction has no argument besides those named."""
    if isinstance(expected, str):
        return _normal(expected) == _normal(str(extraction))
    kinds = [context.kind for context in extraction.context]
    has_contexts = listed(expected.context) == kinds
    arguments = Counter((argument.role, argument.text) for argument in extraction.arguments)
    named = Counter((role, text) for role, texts in expected.roles.items() for text in listed(texts))
    return (
        (has_contexts if expected.reads is None else fits(extraction, expected.reads))
        and (has_contexts or not expected.context)
        and (named == arguments if wholly and named else named <= arguments)
        and expected.relation in (None, extraction.relation.text)
        and expected.lemma in (None, extraction.relation.lemma)
        and expected.negated in (None, extraction.negated)
        and expected.modality in (None, extraction.modality or "none")
    )


def describe_expected(expected: str | model.Expected) -> str:
    return _normal(expected) if isinstance(expected, str) else flow(expected)


def describe_extraction(extraction: Extraction) -> str:
    """Key by key."""
    relation = extraction.relation
    keys: list[tuple[str, object]] = [("relation", relation.text), ("lemma", relation.lemma)]
    keys += [(argument.role, argument.text or '""') for argument in extraction.arguments]
    keys += [("negated", extraction.negated), ("modality", extraction.modality)]
    keys.append(("context", [context.kind for context in extraction.context]))
    return "{" + ", ".join(f"{key}: {flow(value)}" for key, value in keys if value) + "}"


def _normal(line: str) -> str:
    return "; ".join(slot.strip() for slot in line.split(";")).strip()
