"""What `check` finds, beyond what keeps a grammar from loading."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from oie.data import GrammarError
from oie.engine import Grammar
from oie.engine.syntax.parse import Text
from oie.workbench.frames import read_law
from oie.workbench.marks import Marks
from oie.workbench.suite import Suite, home_of


class Checker:
    """What several of the files share is looked at once."""

    def __init__(self) -> None:
        self._suite = Suite()
        self._checked: set[Grammar] = set()
        self._compiled: set[str] = set()
        """The places of the rules and spans."""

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
        for compiled in grammar.program.rules.values():
            compiled.check()
        # Compiling shows only what is too intricate for Python, which is the same in each grammar.
        definitions = grammar.definitions
        names = [*(placed.rule.id for placed in definitions.rules.values()), *definitions.spans]
        places = {name: str(cast(Text, name).place) for name in names}
        grammar.program.code.finish(but={name for name, place in places.items() if place in self._compiled})
        self._compiled.update(places.values())
        for name, law in grammar.definitions.laws.items():
            read_law(grammar, name, law)
