"""Open Information Extraction by readable rules over Universal Dependencies."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oie.data import (
    Argument,
    Chain,
    Context,
    Document,
    Entity,
    Extraction,
    Extractor,
    GrammarError,
    InputError,
    Mention,
    OieError,
    Relation,
    Sentence,
)

if TYPE_CHECKING:
    from oie.api import (
        apply,
        extract,
        extract_file,
        find_entities,
        knowledge_graph,
        read_documents,
        sentence_graphs,
    )
    from oie.engine import Grammar, load_grammar
    from oie.integrations.notebook import show
    from oie.integrations.pandas import to_dataframe
    from oie.learning.extractor import load_model
    from oie.learning.training import train
    from oie.pipeline.summary import Summary
    from oie.reading import parse_conllu, read_conllu
    from oie.reading.brackets import parse_tree
    from oie.reading.extractions import read_extractions

# Imported at first use, so that each command pays only for what it needs.
_MODULES = {
    "Grammar": "oie.engine",
    "Summary": "oie.pipeline.summary",
    "apply": "oie.api",
    "extract": "oie.api",
    "extract_file": "oie.api",
    "find_entities": "oie.api",
    "read_documents": "oie.api",
    "knowledge_graph": "oie.api",
    "load_grammar": "oie.engine",
    "load_model": "oie.learning.extractor",
    "train": "oie.learning.training",
    "parse_conllu": "oie.reading",
    "parse_tree": "oie.reading.brackets",
    "read_conllu": "oie.reading",
    "read_extractions": "oie.reading.extractions",
    "sentence_graphs": "oie.api",
    "show": "oie.integrations.notebook",
    "to_dataframe": "oie.integrations.pandas",
}

__all__ = [
    "Argument",
    "Chain",
    "Context",
    "Document",
    "Entity",
    "Extraction",
    "Extractor",
    "Grammar",
    "GrammarError",
    "InputError",
    "Mention",
    "OieError",
    "Relation",
    "Sentence",
    "Summary",
    "apply",
    "extract",
    "extract_file",
    "find_entities",
    "knowledge_graph",
    "load_grammar",
    "load_model",
    "parse_conllu",
    "parse_tree",
    "read_conllu",
    "read_documents",
    "read_extractions",
    "sentence_graphs",
    "show",
    "to_dataframe",
    "train",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # else type checkers would accept any name

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'oie' has no attribute '{name}'")
        globals()[name] = getattr(import_module(_MODULES[name]), name)
        return globals()[name]
