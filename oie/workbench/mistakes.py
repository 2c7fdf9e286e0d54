"""What `check` finds, beyond what keeps a grammar from loading."""

from collections.abc import Iterator
from pathlib import Path

from oie.data import GrammarError
from oie.engine import Grammar
from oie.workbench.frames import read_law
from oie.workbench.marks import Marks
from oie.workbench.suite import Suite, home_of


class Checker:
    """What several of the files share is looked at once."""

    def __init__(self) -> None:
        self._suite = Suite()
        self._checked: set[Grammar] = set()

    def mistakes_in(self, path: Path) -> Iterator[GrammarError]:
        known = len(self._suite.cases)
        try:
            self._suite.add(path)
            if (grammar := self._suite.load(home_of(path))) not in self._checked:
                self._checked.add(grammar)
                yield from self._mistakes_of(grammar)
        except GrammarError as error:
            yield error
        for case in self._suite.cases[known:]:
            try:
                _ = case.sentence, case.following
            except GrammarError as error:
                yield error

    def _mistakes_of(self, grammar: Grammar) -> Iterator[GrammarError]:
        yield from grammar.definitions.mistakes
        yield from (early.error for early in Marks(grammar).too_early())
        grammar.program.code.finish()
        for name, law in grammar.definitions.laws.items():
            read_law(grammar, name, law)
