"""The rule engine. It knows no language and no dependency label."""

from oie.engine.grammar import Grammar, load_grammar
from oie.engine.syntax.shipped import UNIVERSAL, safety_languages, shipped_grammars, shipped_languages

__all__ = [
    "UNIVERSAL",
    "Grammar",
    "load_grammar",
    "safety_languages",
    "shipped_grammars",
    "shipped_languages",
]
