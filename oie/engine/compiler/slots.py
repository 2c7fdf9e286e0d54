"""Slots to the statements that spell them."""

from collections.abc import Iterator

from oie.engine.compiler.code import Function
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.spans import Spans
from oie.engine.compiler.templates import fill
from oie.engine.compiler.variables import Variables
from oie.engine.syntax import model
from oie.engine.syntax.validate import listed


def spans_in(slot: model.Slot) -> list[tuple[str, str]]:
    """Each span with its variable, as they are written. The first variable is the slot's head."""
    parts = [part for part in listed(slot) if isinstance(part, model.Part)]
    return [(span, name) for part in parts for span, names in part.spans.items() for name in listed(names)]


class Slots:
    def __init__(self, matcher: Matcher, spans: Spans) -> None:
        self.matcher = matcher
        self.spans = spans

    def wording(self, function: Function, slot: model.Slot, variables: Variables) -> str:
        """An expression for the slot's text, ids and spans, after the statements that it needs."""
        parts = listed(slot)
        sources = [self._part(function, part, variables) for part in parts]
        if len(parts) == 1 and isinstance(parts[0], str):
            return f"({sources[0]}, (), ())"
        for place, part in enumerate(parts):
            if isinstance(part, model.Part) and part.spelt:
                sources[place] = f"respelt(g, {sources[place]}, {fill(part.spelt, variables, self.matcher)})"
            elif len(parts) == 1:
                return f"spell(g, {sources[0]})"
        return f"spell_parts(g, ({''.join(f'{source}, ' for source in sources)}))"

    def lemmas(self, function: Function, slot: model.Slot, variables: Variables) -> str:
        parts = listed(slot)
        sources = [self._part(function, part, variables) for part in parts]
        lemma = self.matcher.code.name("lemma")
        function.add(f"{lemma} = ''")
        for part, source in zip(parts, sources, strict=True):
            text = source if isinstance(part, str) else f"{source} and lemmas(g, {source})"
            function.add(f"if text := {text}: {lemma} = {lemma} + ' ' + text if {lemma} else text")
        return lemma

    def _part(self, function: Function, part: str | model.Part, variables: Variables) -> str:
        if isinstance(part, str):
            return fill(part, variables, self.matcher)
        for other, words in variables.gathered:
            if other == part:
                return words
        words = self.matcher.code.name("words")
        variables.gathered.append((part, words))
        function.add(f"{words} = 0")
        # A span does not enter a node that it believes it has.
        for node in _nodes(function, part.without, variables):
            function.add(f"{words} |= {node}.bit")
        for span, names in part.spans.items():
            self.spans.function(span)
            for node in _nodes(function, names, variables):
                function.add(f"{words} = {self.spans.gather(span, node, words)}")
        for node in _nodes(function, part.without, variables):
            function.add(f"{words} &= ~{node}.bit")
        for name, is_before in ((part.before, True), (part.after, False)):
            for node in _nodes(function, name or [], variables):
                function.add(f"{words} &= beside(g, {node}, {is_before})")
        return words


def _nodes(function: Function, names: model.Names, variables: Variables) -> Iterator[str]:
    """The source name of each variable, inside a block that runs for each of its nodes."""
    for name in listed(names):
        with variables.each(function, name) as inner:
            yield inner.one(name)
