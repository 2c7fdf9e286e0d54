"""Which exceptions no example depends on: each `unless`, and each branch of an `any`.

A grammar is compiled once, with a switch on each exception. An example depends on one if it fails with that
switch off, which need only be tried where the exception held.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from os.path import abspath
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from oie.engine.syntax.parse import Place
from oie.engine.syntax.shipped import place_of
from oie.engine.syntax.validate import listed
from oie.workbench.examples import Case
from oie.workbench.flow import flow

_Key = tuple[str, int, int]


class Branch(NamedTuple):
    owner: str
    """The rule, pattern or span that it stands in."""
    key: str
    written: Any

    def __str__(self) -> str:
        return f"{place_of(self.written.place)}: {self.owner}: {self.key}: {flow(self.written)}"


def branches_in(owner: str, part: object) -> Iterator[Branch]:
    """Outermost first."""
    if isinstance(part, Struct):
        for key, value in asdict(part).items():
            if key in ("unless", "any", "or_"):
                yield from (Branch(owner, key.rstrip("_"), each) for each in listed(value))
            if key not in ("examples", "do", "emit"):
                yield from branches_in(owner, value)
    elif isinstance(part, dict | list):
        for value in part.values() if isinstance(part, dict) else part:
            yield from branches_in(owner, value)


class Switches:
    def __init__(self) -> None:
        self._off: _Key | None = None
        self._held: set[_Key] = set()
        self._cases: defaultdict[_Key, list[Case]] = defaultdict(list)
        """For each exception, the passing examples in which it held."""

    def at(self, place: Place) -> Callable[[], bool]:
        """What the compiled grammar asks whenever the exception at this place holds."""
        key = _key(place)

        def is_on() -> bool:
            self._held.add(key)
            return key != self._off

        return is_on

    def failure(self, case: Case) -> str | None:
        """Run an example, and note the exceptions that it meets."""
        self._held.clear()
        if not (failure := case.failure()):
            for key in self._held:
                self._cases[key].append(case)
        return failure

    def is_needed(self, branch: Branch, *, in_own_file: bool) -> bool:
        """Whether one of the examples that were run depends on it."""
        self._off = file, _, _ = _key(branch.written.place)
        cases: Iterable[Case] = sorted(self._cases[self._off], key=lambda case: case.rule != branch.owner)
        try:
            return any(case.failure() for case in cases if not in_own_file or _key(case.place)[0] == file)
        finally:
            self._off = None


def _key(place: Place) -> _Key:
    return abspath(place.source.name), place.line, place.column  # noqa: PTH100 (`resolve` reads the disk)
