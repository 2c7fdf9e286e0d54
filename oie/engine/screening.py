"""The last step of extraction: each extraction gets its confidence, and the ill-formed ones go."""

from oie.data import Extraction
from oie.engine.compiler.program import Program
from oie.engine.flaws import Flaws
from oie.engine.runtime.graph import Graph
from oie.engine.syntax.definitions import Definitions
from oie.engine.syntax.shipped import is_shipped


class Screen:
    """Shipped flaws and doubts of parsers judge only the shipped rules: they know nothing of an author's."""

    def __init__(self, definitions: Definitions, program: Program) -> None:
        self._confidence = definitions.confidence
        self.flaws = Flaws(program, definitions.flaws)
        self._authors_rules = {id for id, placed in definitions.rules.items() if not is_shipped(placed.path)}
        own = [file for path, file in definitions.files.items() if not is_shipped(path)]
        self._undoubted = (
            set() if any(f.confidence and f.confidence.parsers for f in own) else self._authors_rules
        )
        named = {name for file in own for name in file.flaws}
        self._authors_flaws = Flaws(program, {n: flaw for n, flaw in definitions.flaws.items() if n in named})

    def passed(self, extractions: list[Extraction], graph: Graph) -> list[Extraction]:
        sentence, estimate = graph.sentence, self._confidence.estimate
        trust = self._confidence.trust(extractions, sentence)
        for place, extraction in enumerate(extractions):
            is_doubted = extraction.rule not in self._undoubted
            extraction.confidence = estimate(
                extraction, sentence, trust[place] if trust and is_doubted else 1
            )
        return [each for each in extractions if self.flaws_for(each).allows(each, graph)]

    def flaws_for(self, extraction: Extraction) -> Flaws:
        return self._authors_flaws if extraction.rule in self._authors_rules else self.flaws
