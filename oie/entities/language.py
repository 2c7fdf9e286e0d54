"""A language's entity rules, and what the resolver takes from their files."""

import re
from functools import cache
from math import exp
from typing import NamedTuple

from oie.data.folders import GRAMMARS
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.node import FEATURES, Memo
from oie.engine.syntax import model
from oie.engine.syntax.parse import unknown
from oie.engine.syntax.validate import listed

Agreement = int
"""A bit for each agreement class that something may belong to."""
ANY: Agreement = -1

Traits = frozenset[str]
"""What is true of a mention or of a pair, as `name` or `name=value`."""

MENTION_TRAITS = ("via", "depth")
PAIR_TRAITS = (
    *("none", "crowded", "distance", "follows", "nearest", "unsure-agreement", "same-governor"),
    *("into-quotation", "out-of-quotation", "type", "likely-type", "named", "mentions", "topic", "lead"),
    *("same-noun", "same-kind", "other-type", "same-words"),
)


class _Condition(NamedTuple):
    """Each of `wanted` holds alternatives, of which one must be among the traits."""

    wanted: list[Traits]
    unwanted: Traits

    def holds(self, traits: Traits) -> bool:
        return self.unwanted.isdisjoint(traits) and not any(map(traits.isdisjoint, self.wanted))


class Preference(NamedTuple):
    name: str
    weight: float
    anaphor: _Condition
    antecedent: _Condition
    pair: _Condition


class Language:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        definitions = grammar.definitions
        self._classes = definitions.lexicons["agreement-classes"]
        self._wording = definitions.lexicons["entity-wording"]
        self.spans = Memo(grammar.span)
        self.agreement_of_mark = Memo(self._agreement_of_mark)
        self.agreement_of_features = Memo(self._agreement_of_features)
        self.same_number = Memo(self._same_number)
        declared = {
            name: each for file in definitions.files.values() for name, each in file.preferences.items()
        }
        self._preferences = [self._preference(name, each) for name, each in declared.items()]
        self._concerning: Memo[Traits, list[Preference]] = Memo(
            lambda anaphor: [p for p in self._preferences if p.anaphor.holds(anaphor)]
        )
        self.odds: Memo[tuple[Traits, Traits, tuple[str, ...]], float] = Memo(
            lambda traits: exp(min(50, sum(preference.weight for preference in self.preferences(*traits))))
        )

    def preferences(self, anaphor: Traits, antecedent: Traits, pair: tuple[str, ...]) -> list[Preference]:
        """Those that hold. Only one that asks for `none` speaks of having no antecedent."""
        both = frozenset(pair)
        return [
            each
            for each in self._concerning[anaphor]
            if each.pair.holds(both)
            and each.antecedent.holds(antecedent)
            and ("none" not in both or {"none"} in each.pair.wanted)
        ]

    def owned(self, owner: str, thing: str) -> str:
        """What to call `her husband` once it is known who she is."""
        words = {"{owner}": owner, "{thing}": thing}
        return re.sub("{owner}|{thing}", lambda field: words[field[0]], self._wording["owned"])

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

    def _preference(self, name: str, declared: model.Preference) -> Preference:
        definitions = self.grammar.definitions
        of_mention = [*MENTION_TRAITS, *definitions.marks]
        return Preference(
            name,
            declared.weight,
            _condition(declared.anaphor, of_mention),
            _condition(declared.antecedent, of_mention),
            _condition(declared.pair, [*PAIR_TRAITS, *definitions.labels]),
        )


def _condition(claims: model.Names, known: list[str]) -> _Condition:
    """A claim is `name` or `name=value|value`, perhaps after `not `."""
    wanted, unwanted = [], set()
    for claim in listed(claims):
        name, _, values = claim.removeprefix("not ").partition("=")
        if name not in known:
            raise unknown("trait", name, known, claim)
        alternatives = {f"{name}={value}" for value in values.split("|")} if values else {name}
        if claim.startswith("not "):
            unwanted |= alternatives
        else:
            wanted.append(frozenset(alternatives))
    return _Condition(wanted, frozenset(unwanted))


@cache
def shipped_language(lang: str) -> Language:
    """A language without rules of its own gets names only."""
    own = GRAMMARS / lang / "entities.yaml"
    return Language(Grammar(own if own.is_file() else GRAMMARS / UNIVERSAL / "entities" / "names.yaml"))
