"""Slots to the statements that spell them."""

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
        return f"spell_parts(g, [{', '.join(sources)}])"

    def lemmas(self, function: Function, slot: model.Slot, variables: Variables) -> str:
        terms = []
        for part in listed(slot):
            source = self._part(function, part, variables)
            terms.append(source if isinstance(part, str) else f"lemmas(g, {source})")
        return terms[0] if len(terms) == 1 else f"' '.join(filter(None, [{', '.join(terms)}]))"

    def _part(self, function: Function, part: str | model.Part, variables: Variables) -> str:
        if isinstance(part, str):
            return fill(part, variables, self.matcher)
        ids = self.matcher.code.name("ids")
        function.add(f"{ids} = set()")
        # A span does not enter a node that it believes it has.
        self._for_each(function, listed(part.without), variables, f"{ids}.add({{}}.id)")
        for span, names in part.spans.items():
            self._for_each(function, listed(names), variables, f"{self.spans.function(span)}(g, {{}}, {ids})")
        self._for_each(function, listed(part.without), variables, f"{ids}.discard({{}}.id)")
        for name, sign in ((part.before, "<"), (part.after, ">")):
            keep = f"{ids} = {{{{id for id in {ids} if id {sign} {{}}.id}}}}"
            self._for_each(function, [name] if name else [], variables, keep)
        return ids

    def _for_each(self, function: Function, names: list[str], variables: Variables, statement: str) -> None:
        for name in names:
            with variables.each(function, name) as inner:
                function.add(statement.format(inner.one(name)))
