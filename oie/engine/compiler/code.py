"""Generated functions, and the one namespace that they live in."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from oie.engine.syntax.parse import fault

Names = dict[str, str]
"""For each bound variable, its name in the generated source. The graph is always `g`."""


def quoted(text: str) -> str:
    return repr(str(text))


def all_of(tests: list[str]) -> str:
    return " and ".join(dict.fromkeys(tests)) or "True"


class Function:
    """The source of one function, written line by line."""

    def __init__(self, name: str, parameters: list[str]) -> None:
        self.name = name
        self.lines = [f"def {name}({', '.join(parameters)}):"]
        self.depth = 1

    def add(self, line: str) -> None:
        self.lines.append(" " * self.depth + line)

    def open(self, line: str) -> None:
        """Begin a block that lasts until the enclosing `block` ends."""
        self.add(line)
        self.depth += 1

    @contextmanager
    def block(self, line: str | None = None) -> Iterator[None]:
        depth = self.depth
        if line:
            self.open(line)
        yield
        self.depth = depth


class Code:
    def __init__(self, helpers: dict[str, Any]) -> None:
        self.namespace = dict(helpers)
        self.owner = ""
        """The rule, pattern or span that is being compiled, at which an error points."""
        self._serial = count()
        self._unwritten: dict[str, tuple[Callable[[], Function], str]] = {}

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial)}"

    def constant(self, value: object) -> str:
        name = self.name("C")
        self.namespace[name] = value
        return name

    def define(self, function: Function) -> str:
        return self.define_later(function.name, lambda: function)

    def define_later(self, name: str, write: Callable[[], Function]) -> str:
        """The function is written and compiled at its first call: one sentence needs few of them."""

        def first_call(*arguments: Any) -> Any:
            if name in self._unwritten:
                self._compile(name)
            return self.namespace[name](*arguments)

        self.namespace[name] = first_call
        self._unwritten[name] = write, self.owner
        return name

    def finish(self, but: Container[str] = ()) -> None:
        """Compile every function that has not been called yet, but for those of some owners."""
        while names := [name for name, (_, owner) in self._unwritten.items() if owner not in but]:
            for name in names:
                self._compile(name)

    def _compile(self, name: str) -> None:
        write, self.owner = self._unwritten[name]
        try:
            exec(compile("\n".join(write().lines), f"<{self.owner!r}>", "exec"), self.namespace)
        except (SyntaxError, MemoryError):  # Python's own limits on nested loops and brackets
            raise fault(self.owner, f"`{self.owner}` is too intricate to compile; split it in two") from None
        self._unwritten.pop(name, None)
