"""The spaCy component `oie_rules`. It fills `doc._.extractions` and `span._.extractions`."""

import logging
from dataclasses import dataclass

import msgspec

from oie.data import Extraction
from oie.data.extras import extra
from oie.pipeline.extracting import sentence_results
from oie.pipeline.inputs import inputs_in
from oie.pipeline.plan import Plan, make_plan

with extra("spacy"):
    from spacy.language import Language
    from spacy.tokens import Doc, Span, SpanGroup

# A group of spans is saved with a Doc in every way, while `DocBin` drops user data by default.
_STORED = "oie_rules"


@dataclass
class Component:
    plan: Plan

    def __call__(self, doc: Doc) -> Doc:
        """A sentence that is refused is logged, so that one does not cost a whole `nlp.pipe`."""
        results = sentence_results(self.plan, inputs_in(doc, self.plan), logging.getLogger("oie").error)
        json = msgspec.json.encode([e for _, found in results for e in found]).decode()
        doc.spans[_STORED] = SpanGroup(doc, name=_STORED, attrs={"extractions": json})
        return doc


def make_component(
    nlp: Language, name: str, grammar: str, min_confidence: float | None, asserted_only: bool
) -> Component:
    return Component(
        make_plan(grammar, lang=nlp.lang, min_confidence=min_confidence, asserted_only=asserted_only)
    )


def _of_doc(doc: Doc) -> list[Extraction]:
    json = doc.spans[_STORED].attrs["extractions"] if _STORED in doc.spans else doc._.get("oie_rules_json")
    return msgspec.json.decode(json, type=list[Extraction])


def _of_span(span: Span) -> list[Extraction]:
    """Those of the sentences that start in the span."""
    return [e for e in _of_doc(span.doc) if span.start_char <= e.offset < span.end_char]


Language.factory(
    "oie_rules",
    default_config={"grammar": "facts", "min_confidence": None, "asserted_only": False},
    requires=["token.dep", "token.pos"],
    assigns=["doc._.extractions"],
    func=make_component,
)
Doc.set_extension("oie_rules_json", default="[]", force=True)  # where release 0.1.0 stored them
Doc.set_extension("extractions", getter=_of_doc, force=True)
Span.set_extension("extractions", getter=_of_span, force=True)
