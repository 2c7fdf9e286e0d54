"""What a suite's examples leave untested, and which rules are not described."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from oie.engine.syntax.parse import Place, Text
from oie.engine.syntax.shipped import is_shipped, place_of
from oie.workbench.exceptions import Switches
from oie.workbench.suite import Suite


class Gap(NamedTuple):
    heading: str
    line: str
    fails: bool
    """A user's own files are only told of their gaps."""


def gaps(suite: Suite, switches: Switches) -> Iterator[Gap]:
    """After the examples have run."""
    for heading, rules in (
        (
            "Rules without an example",
            [rule for rule in suite.rules if not any(e.fires for e in rule.examples)],
        ),
        ("Rules without a `doc`", [rule for rule in suite.rules if not rule.doc]),
    ):
        for id in (rule.id for rule in rules):
            assert isinstance(id, Text)
            yield Gap(heading, f"{place_of(id)}: {id}", _is_shipped(id.place))
    for branch in suite.of_rules:
        if not switches.is_needed(branch, in_own_file=True):
            heading = "Exceptions that no example in their file depends on"
            yield Gap(heading, str(branch), _is_shipped(branch.written.place))
    for branch in suite.of_patterns:
        if not switches.is_needed(branch, in_own_file=False):
            # A shared pattern may have its examples in any language.
            yield Gap(
                "Branches of patterns that none of these examples depends on",
                str(branch),
                suite.is_everything,
            )


def _is_shipped(place: Place) -> bool:
    return is_shipped(Path(place.source.name))
