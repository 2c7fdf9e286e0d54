"""The weights that make one antecedent likelier than another."""

from collections.abc import Callable
from math import exp
from typing import Any, NamedTuple

from oie.engine.runtime.node import Memo
from oie.engine.syntax import model
from oie.engine.syntax.definitions import Definitions
from oie.engine.syntax.parse import unknown
from oie.engine.syntax.validate import listed

Traits = tuple[str, ...]
"""What is true of a mention or of a pair, as `name` or `name=value`."""
Profile = tuple[Any, ...]
"""A mention's label, its depth, and then its marks, each as a name and a value."""
Holding = int
"""A bit for each preference that holds, or whose claims on one side do."""

_MENTION_TRAITS = ("via", "depth")
_PAIR_TRAITS = (
    *("none", "crowded", "distance", "follows", "nearest", "unsure-agreement", "same-governor"),
    *("into-quotation", "out-of-quotation", "type", "likely-type", "named", "mentions", "topic", "lead"),
    *("same-noun", "same-kind", "other-type", "same-words"),
)
_HIGHEST_WEIGHT = 50


class _Claim(NamedTuple):
    """One of these traits is there, or none is."""

    traits: frozenset[str]
    is_wanted: bool
    preference: Holding


class Preferences:
    """The claims on the anaphor, the antecedent and the pair are tested apart, as each recurs often."""

    def __init__(self, definitions: Definitions) -> None:
        self._all = {
            name: each for file in definitions.files.values() for name, each in file.preferences.items()
        }
        every = self._all.values()
        of_mention, of_pair = [*_MENTION_TRAITS, *definitions.marks], [*_PAIR_TRAITS, *definitions.labels]
        anaphor = _tester([each.anaphor for each in every], of_mention)
        antecedent = _tester([each.antecedent for each in every], of_mention)
        self.of_anaphor: Memo[Profile, Holding] = Memo(lambda profile: anaphor(_traits(profile)))
        self.of_antecedent: Memo[Profile, Holding] = Memo(lambda profile: antecedent(_traits(profile)))
        self.of_pair = Memo(_tester([each.pair for each in every], of_pair))
        self.of_no_antecedent = antecedent(()) & sum(
            1 << place for place, each in enumerate(every) if "none" in listed(each.pair)
        )
        """Only a preference that asks for `none` speaks of having no antecedent."""
        self._weights = [(name, each.weight) for name, each in self._all.items()]
        self.odds: Memo[Holding, float] = Memo(
            lambda holding: exp(min(_HIGHEST_WEIGHT, sum(weight for _, weight in self.weights(holding))))
        )

    def weights(self, holding: Holding) -> list[tuple[str, float]]:
        found = []
        while holding:
            lowest = holding & -holding
            found.append(self._weights[lowest.bit_length() - 1])
            holding ^= lowest
        return found


def _traits(profile: Profile) -> Traits:
    label, depth, *marks = profile
    own = [f"via={label}", f"via={label.partition(':')[0]}", f"depth={depth}"]
    return (*own, *(name for name, _ in marks), *(f"{name}={value}" for name, value in marks))


def _tester(conditions: list[model.Names], known: list[str]) -> Callable[[Traits], Holding]:
    claims = [
        _claim(text, known, 1 << place) for place, each in enumerate(conditions) for text in listed(each)
    ]
    everything = (1 << len(conditions)) - 1

    def holding(traits: Traits) -> Holding:
        present, failed = set(traits), 0
        for asked, is_wanted, preference in claims:
            if present.isdisjoint(asked) == is_wanted:
                failed |= preference
        return everything & ~failed

    return holding


def _claim(text: str, known: list[str], preference: Holding) -> _Claim:
    """It is `name` or `name=value|value`, perhaps after `not `."""
    name, _, values = text.removeprefix("not ").partition("=")
    if name not in known:
        raise unknown("trait", name, known, text)
    traits = [f"{name}={value}" for value in values.split("|")] if values else [name]
    return _Claim(frozenset(traits), not text.startswith("not "), preference)
