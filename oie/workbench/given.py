"""What a grammar gives for one sentence, as `apply` would."""

from oie.data import Extraction, Sentence
from oie.data.folders import GRAMMARS
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.graph import Trace


def given(grammar: Grammar, sentence: Sentence, trace: Trace | None = None) -> list[Extraction]:
    """The types that a relation asks for can be checked only once entities are known."""
    extractions = grammar.extract(sentence, trace)
    if not (extractions and grammar.needs_entities):
        return extractions
    from oie.entities import resolve

    resolve([(sentence, extractions)], sentence.lang or _language(grammar), chains=False)
    return grammar.with_right_types(extractions)


def _language(grammar: Grammar) -> str:
    """That of the shipped files which it builds on."""
    folders = [
        file.relative_to(GRAMMARS).parent.parts for file in grammar.files if file.is_relative_to(GRAMMARS)
    ]
    return next((folder[0] for folder in folders if folder and folder[0] != UNIVERSAL), UNIVERSAL)
