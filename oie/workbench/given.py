"""What a grammar gives for one sentence, as `apply` would."""

from oie.data import Extraction, Sentence
from oie.engine import Grammar
from oie.engine.runtime.graph import Trace


def given(grammar: Grammar, sentence: Sentence, trace: Trace | None = None) -> list[Extraction]:
    """The types that a relation asks for can be checked only once entities are known."""
    extractions = grammar.extract(sentence, trace)
    if not (extractions and grammar.needs_entities):
        return extractions
    from oie.entities import resolve

    resolve([(sentence, extractions)], sentence.lang or grammar.home_language, chains=False)
    return grammar.with_right_types(extractions)
