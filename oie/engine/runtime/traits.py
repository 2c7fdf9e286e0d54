"""What a sentence has, as the bits of one number, so that a rule can see at a glance that it cannot match."""

from collections import defaultdict
from collections.abc import Iterable
from sys import intern
from typing import NamedTuple

from msgspec import Struct

from oie.engine.query import Labels
from oie.engine.runtime.node import FEATURES, Memo
from oie.engine.vocabulary import Vocabulary

ANY_VALUE = ""
"""Stands for all values of a mark."""


class Demand(NamedTuple):
    column: str
    """`word`, `upos`, `feats`, `label`, or `+` and the name of a mark."""
    values: frozenset[str] | Labels
    wanted: bool = True


Trait = frozenset[Demand]
"""One demand on a mark, or demands on a word and an edge into it. At most one of them names words."""


class Kind(Struct, frozen=True, gc=False):
    """What follows from a word's tag, features and label."""

    feats: dict[str, str]
    is_punctuation: bool
    base: int
    base_bit: int
    traits: int
    traits_by_word: int
    """Those that it has if its form or lemma is among their words."""


class _Kinds(Memo[tuple[str, str, str], Kind]):
    def __missing__(self, key: tuple[str, str, str]) -> Kind:
        """Keys that share their strings take far less of the processor's cache."""
        upos, feats, label = (intern(str(column)) for column in key)
        return super().__missing__((upos, feats, label))


class Traits:
    def __init__(self, bits: dict[Trait, int], vocabulary: Vocabulary) -> None:
        self._base_of = Memo(vocabulary.number)
        self._punctuation = vocabulary.definitions.punctuation
        self.bases = len(vocabulary.definitions.labels) + 1
        self._demands: defaultdict[str, defaultdict[Demand, int]] = defaultdict(lambda: defaultdict(int))
        for trait, bit in bits.items():
            for demand in trait:
                self._demands[demand.column][demand] |= bit
        on_marks = self._demanding(column for column in self._demands if column.startswith("+"))
        self._on_words = sum(bits.values()) & ~on_marks
        self._naming_words = self._demanding(["word"])
        self._allowed: Memo[tuple[str, str], int] = Memo(lambda key: self._allowed_by(*key))

        self.of_word = self._by_value("word")
        self.of_mark = Memo(self._of_mark)
        self.kinds = _Kinds(self._kind)
        self.status_words = vocabulary.lexicon("status-words")
        self._type_names = vocabulary.definitions.entity_types
        self.entity_types = Memo(self._entity_type)
        """By a word's MISC column. Empty outside an entity."""

    def _of_mark(self, name: str) -> Memo[str, int]:
        by_value = self._by_value("+" + name)
        return Memo(lambda value: by_value.get(value, 0) | by_value.get(ANY_VALUE, 0))

    def _entity_type(self, misc: str) -> str:
        tag = FEATURES[misc].get("NER", "O")
        name = tag[2:] if tag[1:2] == "-" else tag
        return "" if tag in ("O", "_") else self._type_names.get(name.lower(), "other")

    def _kind(self, key: tuple[str, str, str]) -> Kind:
        upos, feats, label = key
        allowed = self._allowed
        traits = self._on_words & allowed["upos", upos] & allowed["feats", feats] & allowed["label", label]
        base = self._base_of[label]
        by_word = traits & self._naming_words
        return Kind(FEATURES[feats], upos in self._punctuation, base, 1 << base, traits ^ by_word, by_word)

    def _by_value(self, column: str) -> dict[str, int]:
        by_value: dict[str, int] = {}
        for demand, traits in self._demands[column].items():
            assert isinstance(demand.values, frozenset)
            for value in demand.values:
                by_value[value] = by_value.get(value, 0) | traits
        return by_value

    def _demanding(self, columns: Iterable[str]) -> int:
        traits = 0
        for column in columns:
            for bits in self._demands[column].values():
                traits |= bits
        return traits

    def _allowed_by(self, column: str, value: str) -> int:
        """All traits but those with a demand that this value fails."""
        present = FEATURES[value] if column == "feats" else (value,)
        failed = 0
        for (_, values, wanted), traits in self._demands[column].items():
            is_met = values.accepts(value) if isinstance(values, Labels) else not values.isdisjoint(present)
            if is_met != wanted:
                failed |= traits
        return ~failed
