"""The types that every other package shares."""

from oie.data.errors import GrammarError, InputError, OieError
from oie.data.extraction import Argument, Context, Extraction, Extractor, Relation, Status
from oie.data.sentence import Sentence

__all__ = [
    "Argument",
    "Context",
    "Extraction",
    "Extractor",
    "GrammarError",
    "InputError",
    "OieError",
    "Relation",
    "Sentence",
    "Status",
]
