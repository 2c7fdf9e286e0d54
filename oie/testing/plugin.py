"""`pytest -p oie.testing.plugin` runs each example in a rule file as a test."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from oie.data import OieError
from oie.workbench.examples import Case
from oie.workbench.suite import Suite, has_rules

_SUITE = pytest.StashKey[Suite]()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "RuleFileCollector | None":
    if file_path.suffix in (".yaml", ".yml") and has_rules(file_path):
        return RuleFileCollector.from_parent(parent, path=file_path)
    return None


class RuleFileCollector(pytest.File):
    def collect(self) -> Iterator["ExampleItem"]:
        suite = self.config.stash.setdefault(_SUITE, Suite())
        known = len(suite.cases)
        try:
            suite.add(self.path, inherited=False)
        except OieError as error:
            raise self.CollectError(str(error)) from None
        for case in suite.cases[known:]:
            yield ExampleItem.from_parent(
                self, name=f"{case.rule or 'example'}[{case.place.line}]", case=case
            )


class ExampleItem(pytest.Item):
    def __init__(self, *, case: Case, **others: Any) -> None:
        super().__init__(**others)
        self.case = case

    def runtest(self) -> None:
        if failure := self.case.failure():
            pytest.fail(failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.place.line - 1, self.name
