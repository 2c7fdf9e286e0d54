"""Numbers for names, and word vectors from a file."""

from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from oie.data import InputError

UNKNOWN = 0

_OTHER_VECTORS = 50_000
"""Beside the training words, a model keeps the vectors of this many: the file's first, so the commonest."""


class SymbolTable:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._numbers = {name: number for number, name in enumerate(self.names, UNKNOWN + 1)}

    def __len__(self) -> int:
        return len(self.names) + 1

    def numbers(self, names: Iterable[str]) -> list[int]:
        number = self._numbers.get
        return [number(name, UNKNOWN) for name in names]


def frequent(names: Iterable[str], least: int) -> list[str]:
    """Rarer names count as unknown, so that training meets unknown ones too."""
    return sorted(name for name, count in Counter(names).items() if count >= least)


def read_vectors(path: Path, wanted: Collection[str]) -> tuple[list[str], NDArray[np.float32]]:
    """The lower-cased words of a fastText `.vec` file and their vectors, after a row of zeros for unknown."""
    vectors: dict[str, NDArray[np.float32]] = {}
    size = 0
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for number, line in enumerate(file, 1):
            word, _, values = line.rstrip().partition(" ")
            is_header = number == 1 and word.isdecimal() and values.isdecimal()
            word = word.lower()
            if is_header or not word or word in vectors or not (word in wanted or number <= _OTHER_VECTORS):
                continue
            try:
                vector = np.array(values.split(), dtype=np.float32)
            except ValueError:
                vector = np.empty(0, dtype=np.float32)
            size = size or len(vector)
            if not (0 < len(vector) == size and np.isfinite(vector).all()):
                cause = f"expected a word and {size or 'its'} numbers, with spaces between them"
                raise InputError(cause, str(path), number)
            vectors[word] = vector
    if vectors.keys().isdisjoint(wanted):
        raise InputError("none of the training words has a vector here", str(path))
    return list(vectors), np.stack([np.zeros(size, dtype=np.float32), *vectors.values()])
