"""Slots to the statements that spell them."""

from collections.abc import Iterator

from msgspec.structs import replace

from oie.engine.compiler.code import Function
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.spans import Spans
from oie.engine.compiler.templates import fill, renamed, variables_in
from oie.engine.compiler.variables import Variables
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault, unknown
from oie.engine.syntax.validate import listed

MAX_NAMED_SLOTS = 100
"""That one slot may use, counting those that they use in turn."""


def spans_in(slot: model.Slot) -> list[tuple[str, str]]:
    """Each span with its variable, as they are written. The first variable is the slot's head."""
    parts = [part for part in listed(slot) if isinstance(part, model.Part)]
    return [(span, name) for part in parts for span, names in part.spans.items() for name in listed(names)]


def is_plain(part: str | model.Part) -> bool:
    """Whether it has spans and nothing else."""
    return isinstance(part, model.Part) and part == model.Part(spans=part.spans)


class Slots:
    def __init__(self, matcher: Matcher, spans: Spans) -> None:
        self.matcher = matcher
        self.spans = spans

    def unfolded(self, slot: model.Slot, variables: Variables) -> list[str | model.Part]:
        """Its parts, with those of each named slot in the place of its `use`."""
        parts: list[str | model.Part] = []
        pending = [(part, "") for part in reversed(listed(slot))]
        uses = 0
        while pending:
            part, outermost = pending.pop()
            if isinstance(part, model.Part) and (name := part.use):
                if (uses := uses + 1) > MAX_NAMED_SLOTS:
                    raise fault(name, f"the slot `{name}` uses itself, or more than {MAX_NAMED_SLOTS} others")
                pending += [(inner, outermost or name) for inner in reversed(self._used(name, part))]
                continue
            for needed in _variables_of(part) if outermost else ():
                if needed not in variables.names:
                    fix = f"match it, or name another: `with: {{{needed}: …}}`"
                    raise fault(outermost, f"the slot `{outermost}` needs the variable `{needed}`; {fix}")
            parts.append(part)
        # A span that a language leaves empty costs it nothing. The first part stays, as it names the head.
        return parts[:1] + [part for part in parts[1:] if not self._is_empty(part, variables)]

    def _is_empty(self, part: str | model.Part, variables: Variables) -> bool:
        spans = spans_in(part)
        return is_plain(part) and all(
            self.spans.is_empty(span) and name in variables.names for span, name in spans
        )

    def _used(self, name: str, use: model.Part) -> list[str | model.Part]:
        defined = self.matcher.vocabulary.definitions.slots
        if name not in defined:
            raise unknown("slot", name, defined)
        if use != model.Part(use=name, with_=use.with_):
            raise fault(name, "`use` takes only `with` beside it; put other parts after it, in a list")
        return [_renamed_part(part, use.with_) for part in listed(defined[name].parts)]

    def wording(self, function: Function, slot: model.Slot, variables: Variables) -> str:
        """An expression for the slot's text, ids and spans, after the statements that it needs."""
        if self.spans.respells:
            function.add("if g.spellings: g.spellings = {}")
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


def _variables_of(part: str | model.Part) -> list[str]:
    if isinstance(part, str):
        return variables_in(part)
    limits = [*listed(part.without), *filter(None, (part.before, part.after))]
    return [name for _, name in spans_in(part)] + limits + variables_in(f"{part.spelt} {part.marked_by}")


def _renamed_part(part: str | model.Part, new: dict[str, str]) -> str | model.Part:
    if not new:
        return part
    if isinstance(part, str):
        return renamed(part, new)
    return replace(
        part,
        spans={span: [new.get(name, name) for name in listed(names)] for span, names in part.spans.items()},
        without=[new.get(name, name) for name in listed(part.without)],
        before=part.before and new.get(part.before, part.before),
        after=part.after and new.get(part.after, part.after),
        spelt=part.spelt and renamed(part.spelt, new),
        marked_by=part.marked_by and renamed(part.marked_by, new),
        with_=new | {inner: new.get(name, name) for inner, name in part.with_.items()} if part.use else {},
    )


def _nodes(function: Function, names: model.Names, variables: Variables) -> Iterator[str]:
    """The source name of each variable, inside a block that runs for each of its nodes."""
    for name in listed(names):
        with variables.each(function, name) as inner:
            yield inner.one(name)
