"""The order in which a teacher lists the arguments after the first."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from msgspec import Struct

from oie.learning.facts import Fact


class RoleOrder(Struct):
    ranks: dict[str, int] = {}
    """Roles of one rank follow the order of the sentence."""

    def arrange(self, arguments: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
        """Sorts pairs of a role and a position."""
        return sorted(arguments, key=lambda argument: (self.ranks.get(argument[0], 0), argument[1]))


class RoleCounts:
    def __init__(self) -> None:
        self._overtakes: Counter[tuple[str, str]] = Counter()

    def add(self, fact: Fact) -> None:
        for early, late in combinations([slot for slot in fact.arguments[1:] if slot.ids], 2):
            if early.ids > late.ids:
                self._overtakes[early.role, late.role] += 1
            else:
                self._overtakes[late.role, early.role] -= 1

    def order(self) -> RoleOrder:
        """A role ranks by how many roles are mostly listed before it, even when they stand after it."""
        return RoleOrder(dict(Counter(late for (_, late), count in self._overtakes.items() if count > 0)))
