"""A grammar's `flaws`: what no extraction may look like, whether a rule or a model made it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter

from oie.data import Argument, Extraction, Relation
from oie.engine.compiler.code import Function, all_of, quoted
from oie.engine.compiler.program import Program
from oie.engine.runtime.graph import Graph
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed

_SLOTS = ("subject", "relation", "object")
_GAP = "gap"
_VARIABLES = dict.fromkeys(_SLOTS, ("first", "last", "head")) | {_GAP: ("left", "right")}


class Flaws:
    def __init__(self, program: Program, flaws: Mapping[str, model.Flaw]) -> None:
        for name, flaw in flaws.items():
            _check(name, flaw)
        self._flaws = flaws
        self._namespace = program.code.namespace
        self._tests = itemgetter(
            *(_compile(program, flaws, place) for place in ("subject", "object", "relation", _GAP))
        )
        self._unbracketed = ""
        """The last sentence that had no brackets, so that its other extractions need not look."""
        self._pairs = [(name, *pair) for name, flaw in flaws.items() for pair in _pairs(flaw)]

    def worst(self, extraction: Extraction, graph: Graph) -> str | None:
        """The name of the flaw that allows the least confidence, if the extraction has any."""
        found = self._found(extraction, graph) if self._flaws else None
        return min(found, key=lambda name: self._flaws[name].confidence) if found else None

    def allows(self, extraction: Extraction, graph: Graph) -> bool:
        """Whether it may be given at all. If so, a flaw lowers its confidence."""
        if not (self._flaws and (found := self._found(extraction, graph))):
            return True
        extraction.confidence = min(extraction.confidence, *(self._flaws[name].confidence for name in found))
        return extraction.confidence > 0

    def _found(self, extraction: Extraction, graph: Graph) -> list[str]:
        found: list[str] = []
        words, relation, arguments = graph.words, extraction.relation, extraction.arguments
        # They are looked up each time, as a function is replaced by its compiled form at its first call.
        test, of_object, of_relation, of_gap = self._tests(self._namespace)
        slots: tuple[Argument | Relation, ...] = (*arguments, relation)
        for slot in slots:
            if ids := slot.ids:
                first, last, head = words[ids[0] - 1], words[ids[-1] - 1], words[(slot.head or ids[0]) - 1]
                (of_relation if slot is relation else test)(graph, found, first, last, head)
                if len(slot.spans) > 1:
                    for left, right in pairwise(ids):
                        if left + 1 != right:
                            of_gap(graph, found, words[left - 1], words[right - 1])
            test = of_object
        before, after = relation.ids, arguments[1].ids if len(arguments) > 1 else ()
        if before and after and before[-1] + 1 != after[0]:
            of_gap(graph, found, words[before[-1] - 1], words[after[0] - 1])
        if extraction.sentence is not self._unbracketed:
            found += self._unpaired(extraction.sentence, slots)
        return found

    def _unpaired(self, sentence: str, slots: Iterable[Argument | Relation]) -> list[str]:
        pairs = [pair for pair in self._pairs if pair[1] in sentence or pair[2] in sentence]
        if not pairs:
            self._unbracketed = sentence
        return [name for name, *pair in pairs for slot in slots if not _is_paired(slot.text, *pair)]


def _compile(program: Program, flaws: Mapping[str, model.Flaw], place: str) -> str:
    """A function that adds to a list the flaws that the words at this place show."""
    variables = _VARIABLES[place]
    queries = {
        name: program.resolver.match(_blocks(flaw), variables).required
        for name, flaw in flaws.items()
        if flaw.match and place in _places(flaw)
    }
    function_name = program.code.name("flaws")

    def write() -> Function:
        function = Function(function_name, ["g", "found", *variables])
        for name, query in queries.items():
            test = all_of([program.matcher.holds(query, {variable: variable for variable in variables})])
            function.add(f"if {test}: found.append({quoted(name)})")
        function.add("return")
        return function

    return program.code.define_later(function_name, write)


def _blocks(flaw: model.Flaw) -> list[model.Block]:
    return [*filter(None, [flaw.match]), model.Block(unless=flaw.unless)]


def _places(flaw: model.Flaw) -> Sequence[str]:
    return listed(flaw.at) or _SLOTS


def _pairs(flaw: model.Flaw) -> list[str]:
    return listed(flaw.unpaired)


def _check(name: str, flaw: model.Flaw) -> None:
    if bool(flaw.unpaired) == bool(flaw.match):
        raise fault(name, f"the flaw `{name}` needs either `match` or `unpaired`")
    if not 0 <= flaw.confidence <= 1:
        raise fault(name, f"the `confidence` of `{name}` must lie between 0 and 1")
    for pair in _pairs(flaw):
        if not len(pair) == len(set(pair)) == 2:
            raise fault(pair, "a pair is two different characters, as `()`")
    for *others, last in map(_VARIABLES.__getitem__, _places(flaw)):
        if flaw.match and flaw.match.nodes.keys().isdisjoint([*others, last]):
            raise fault(name, f"the flaw `{name}` must test `{'`, `'.join(others)}` or `{last}`")


def _is_paired(text: str, opening: str, closing: str) -> bool:
    return text.count(opening) == text.count(closing) and text.find(opening) <= text.find(closing)
