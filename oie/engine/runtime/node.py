"""The nodes and edges that rules see."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from msgspec import Struct

from oie.data import Context

K = TypeVar("K")
V = TypeVar("V")

MAX_REMEMBERED = 50_000


class Memo(dict[K, V]):
    """A function as a dictionary, since a look-up is quicker than a call."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MAX_REMEMBERED:
            self.clear()
        self[key] = value = self.compute(key)
        return value


class Node(Struct, eq=False):
    id: float
    """The word's id. An added word has a fraction, which puts it between its neighbours."""
    form: str
    lemma: str
    key: str
    """The lemma in lower case."""
    upos: str
    xpos: str
    feats: dict[str, str]
    """See `FEATURES`. Nodes share these dictionaries, so a change replaces the whole."""
    out: "dict[str, tuple[Edge, ...]]" = {}
    """The edges to dependents, by the label without its subtype."""
    inc: "dict[str, tuple[Edge, ...]]" = {}
    marks: dict[str, str] = {}
    merged: tuple[float, ...] = ()
    """The ids of its own words beyond the first."""
    more: tuple[float, ...] = ()
    """The ids of the merged and the absorbed words."""
    scopes: "tuple[tuple[Node | None, Context | None], ...]" = ()
    """The nodes whose context it inherits, each with what it adds to that."""
    alive: bool = True

    def __lt__(self, other: "Node") -> bool:
        return self.id < other.id

    def __repr__(self) -> str:
        return f"{self.form}#{self.id}"

    def edges_out(self) -> "list[Edge]":
        return [edge for edges in self.out.values() for edge in edges]

    def edges_in(self) -> "list[Edge]":
        return [edge for edges in self.inc.values() for edge in edges]


Edge: TypeAlias = tuple[Node | None, Node, str, bool]
"""Head (none for a root), dependent, label, and whether it is shared: a link beside the tree."""


def _features(column: str) -> dict[str, str]:
    features = {}
    for feature in column.split("|"):
        name, _, values = feature.partition("=")
        if values:
            features[name] = values
            features |= {f"{name}={value}": "" for value in values.split(",")}
    return features


FEATURES = Memo(_features)
"""`PronType=Int,Rel` gives the key `PronType`, and for quick tests `PronType=Int` and `PronType=Rel`."""


def feature_column(features: dict[str, str]) -> str:
    """Features as CoNLL-U writes them."""
    return (
        "|".join(sorted((f"{name}={value}" for name, value in features.items() if value), key=str.lower))
        or "_"
    )
