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


Words: TypeAlias = int
"""A set of words as bits: the lowest is the sentence's first word, and added words follow its last."""


class Node(Struct, eq=False, gc=False):
    """It has its edges until its graph is released. The garbage collector does not see it."""

    id: float
    """The word's id. An added word has a fraction, which puts it between its neighbours."""
    form: str
    lemma: str
    lower_form: str
    lower_lemma: str
    upos: str
    xpos: str
    feats_column: str
    bit: Words
    words: Words
    """Itself, with the merged and the absorbed words."""
    marks: dict[str, str]
    """Nodes without marks share one empty dictionary."""
    feats: dict[str, str]
    """See `FEATURES`. Nodes share these dictionaries, so a change replaces the whole."""
    inc: "tuple[Edge, ...]" = ()
    out: "tuple[Edge, ...]" = ()
    above: int = 0
    """A bit for the base label of each edge in `inc`."""
    below: int = 0
    """The same for `out`."""
    merged: Words = 0
    """Its own words beyond the first."""
    scopes: "tuple[tuple[Node | None, Context | None], ...]" = ()
    """The nodes whose context it inherits, each with what it adds to that."""
    alive: bool = True

    def __lt__(self, other: "Node") -> bool:
        return self.id < other.id

    def __repr__(self) -> str:
        return f"{self.form}#{self.id}"


# A Struct is quick to make, but slow to change unless it sets its fields as any object does.
for _method in ("__setattr__", "__delattr__"):
    setattr(Node, _method, getattr(object, _method))


class Edge(Struct, eq=False, gc=False):
    head: Node | None
    """None above a root."""
    dependent: Node
    label: str
    base: int
    """The number of the declared label that covers this one: that of `nsubj` for `nsubj:pass`."""
    shared: bool = False
    """Whether it is a link beside the tree."""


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
