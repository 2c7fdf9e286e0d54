"""The types that every other package shares."""

from oie.data.document import Chain, Document, Entity, Mention
from oie.data.errors import GrammarError, InputError, OieError
from oie.data.extraction import Argument, Context, Extraction, Relation, Status
from oie.data.extractor import Extractor
from oie.data.sentence import Sentence

__all__ = [
    "Argument",
    "Chain",
    "Context",
    "Document",
    "Entity",
    "Extraction",
    "Extractor",
    "GrammarError",
    "InputError",
    "Mention",
    "OieError",
    "Relation",
    "Sentence",
    "Status",
]
