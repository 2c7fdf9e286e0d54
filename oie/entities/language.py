"""A language's entity rules, and what the resolver takes from their files."""

import re
from functools import cache, lru_cache

from oie.data import GrammarError
from oie.data.folders import GRAMMARS
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.node import FEATURES, Memo
from oie.entities.preferences import Preferences

Agreement = int
"""A bit for each agreement class that something may belong to."""
ANY: Agreement = -1


class Language:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        definitions = grammar.definitions
        self._classes = definitions.lexicons["agreement-classes"]
        self._wording = definitions.lexicons["entity-wording"]
        self.preposition_labels = definitions.lexicons["preposition-labels"]
        self.certainty = {name: _share(value) for name, value in definitions.lexicons["certainty"].items()}
        self.spans = Memo(grammar.span)
        self.agreement_of_mark = Memo(self._agreement_of_mark)
        self.agreement_of_features = Memo(self._agreement_of_features)
        self.same_number = Memo(self._same_number)
        self.preferences = Preferences(definitions)

    def owned(self, owner: str, thing: str) -> str:
        """What to call `her husband` once it is known who she is."""
        words = {"{owner}": owner, "{thing}": thing}
        wording = self._wording.get(f"owned-after-{owner[-1:]}") or self._wording["owned"]
        return re.sub("{owner}|{thing}", lambda field: words[field[0]], wording)

    def _agreement_of_mark(self, classes: str) -> Agreement:
        return sum(1 << place for place, name in enumerate(self._classes) if name in classes.split())

    def _agreement_of_features(self, column: str) -> Agreement:
        """The classes that no feature contradicts."""
        own = FEATURES[column]
        return sum(
            1 << place
            for place, features in enumerate(self._classes.values())
            if all(each in own or each.partition("=")[0] not in own for each in features.split("|"))
        )

    def _same_number(self, agreement: Agreement) -> Agreement:
        """All classes that differ from these only in their first feature."""
        rests = [features.partition("|")[2] for features in self._classes.values()]
        own = {rest for place, rest in enumerate(rests) if agreement >> place & 1}
        return sum(1 << place for place, rest in enumerate(rests) if rest in own)


def _share(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise GrammarError(f"`{text}` in the lexicon `certainty` is no number such as 0.75") from None


language_of = lru_cache(8)(Language)


@cache
def shipped_language(lang: str) -> Language:
    """A language without rules of its own gets names only."""
    own = GRAMMARS / lang / "entities.yaml"
    return Language(Grammar(own if own.is_file() else GRAMMARS / UNIVERSAL / "entities" / "names.yaml"))
