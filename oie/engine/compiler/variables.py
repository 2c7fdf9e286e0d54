"""The variables that a rule's actions and slots may use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from oie.engine import query as q
from oie.engine.compiler.code import Function
from oie.engine.resolve import bound
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault


@dataclass
class Variables:
    names: dict[str, str] = field(default_factory=dict)
    """Their names in the generated source."""
    optional: set[str] = field(default_factory=set)
    """Those that hold `None` if nothing matched."""
    collections: set[str] = field(default_factory=set)
    reached_by: dict[str, q.Edge] = field(default_factory=dict)
    gathered: list[tuple[model.Part, str]] = field(default_factory=list)
    """The parts whose words this block has worked out, and where they are. An inner block starts afresh."""

    def one(self, name: str, at: str | None = None) -> str:
        """The source name of a variable that is sure to hold a node."""
        if bound(name, self.names, at) in self.collections or name in self.optional:
            raise fault(at or name, f"`{name}` may stand for several nodes or none, but one is needed here")
        return self.names[name]

    @contextmanager
    def each(self, function: Function, *names: str | None) -> Iterator["Variables"]:
        """A block that runs for each node of a collection, and not at all for an unmatched optional."""
        inner = Variables(dict(self.names), set(self.optional), set(self.collections), self.reached_by)
        with function.block():
            for name in filter(None, names):
                source = inner.names[bound(name, inner.names)]
                if name in inner.collections:
                    inner.names[name] = f"{source}_each"
                    function.open(f"for {source}_each in {source}:")
                elif name in inner.optional:
                    function.open(f"if {source} is not None:")
                inner.collections.discard(name)
                inner.optional.discard(name)
            yield inner
