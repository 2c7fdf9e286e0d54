"""Faults in what a user gave us. Each prints as a complete message, so none needs a traceback."""

from collections.abc import Iterable


class OieError(Exception):
    """A fault with its cause and, where known, its file and line."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        place = self.source
        if self.line:
            place = f"{self.source}:{self.line}" if self.source else f"line {self.line}"
        return f"{place}: {self.cause}" if place else self.cause


class InputError(OieError):
    """A sentence or a data file that is refused."""


class GrammarError(OieError):
    """A mistake in a rule file."""


class UsageError(OieError):
    """Choices that do not go together."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely fix, or the choices if they are few."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in sorted(known)}
    if close := get_close_matches(word.lower(), by_lower, n=1):
        return f"; did you mean `{by_lower[close[0]]}`?"
    if 0 < len(by_lower) <= 30:
        return "; choose from " + ", ".join(f"`{name}`" for name in by_lower.values())
    return ""
