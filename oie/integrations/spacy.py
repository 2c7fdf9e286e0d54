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
    from spacy.tokens import Doc, Span

# As JSON, a Doc can be saved and sent between processes.
_STORED = "oie_rules_json"


@dataclass
class Component:
    plan: Plan

    def __call__(self, doc: Doc) -> Doc:
        """A sentence that is refused is logged, so that one does not cost a whole `nlp.pipe`."""
        results = sentence_results(self.plan, inputs_in(doc, self.plan), logging.getLogger("oie").error)
        doc._.set(_STORED, msgspec.json.encode([e for _, found in results for e in found]).decode())
        return doc


def make_component(
    nlp: Language, name: str, grammar: str, min_confidence: float | None, asserted_only: bool
) -> Component:
    return Component(
        make_plan(grammar, lang=nlp.lang, min_confidence=min_confidence, asserted_only=asserted_only)
    )


def _of_doc(doc: Doc) -> list[Extraction]:
    return msgspec.json.decode(doc._.get(_STORED), type=list[Extraction])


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
Doc.set_extension(_STORED, default="[]", force=True)
Doc.set_extension("extractions", getter=_of_doc, force=True)
Span.set_extension("extractions", getter=_of_span, force=True)
