"""Open Information Extraction by readable rules over Universal Dependencies."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oie.data import (
    Argument,
    Context,
    Extraction,
    Extractor,
    GrammarError,
    InputError,
    OieError,
    Relation,
    Sentence,
)

if TYPE_CHECKING:
    from oie.engine import Grammar, load_grammar
    from oie.integrations.notebook import show
    from oie.integrations.pandas import to_dataframe
    from oie.pipeline.api import apply, extract, extract_file, knowledge_graph, sentence_graphs
    from oie.pipeline.models import load_model
    from oie.pipeline.running import Summary
    from oie.pipeline.training import train
    from oie.reading import parse_conllu, read_conllu
    from oie.reading.brackets import parse_tree

# Imported at first use, so that each command pays only for what it needs.
_MODULES = {
    "Grammar": "oie.engine",
    "Summary": "oie.pipeline.running",
    "apply": "oie.pipeline.api",
    "extract": "oie.pipeline.api",
    "extract_file": "oie.pipeline.api",
    "knowledge_graph": "oie.pipeline.api",
    "load_grammar": "oie.engine",
    "load_model": "oie.pipeline.models",
    "train": "oie.pipeline.training",
    "parse_conllu": "oie.reading",
    "parse_tree": "oie.reading.brackets",
    "read_conllu": "oie.reading",
    "sentence_graphs": "oie.pipeline.api",
    "show": "oie.integrations.notebook",
    "to_dataframe": "oie.integrations.pandas",
}

__all__ = [
    "Argument",
    "Context",
    "Extraction",
    "Extractor",
    "Grammar",
    "GrammarError",
    "InputError",
    "OieError",
    "Relation",
    "Sentence",
    "Summary",
    "apply",
    "extract",
    "extract_file",
    "knowledge_graph",
    "load_grammar",
    "load_model",
    "parse_conllu",
    "parse_tree",
    "read_conllu",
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
