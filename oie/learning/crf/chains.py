"""One linear-chain CRF, with guards where python-crfsuite would crash or stay silent."""

import struct
import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from pathlib import Path
from threading import Lock
from typing import Any

import pycrfsuite
from msgspec import msgpack

from oie.learning.scheme import OUTSIDE

Items = Sequence[Collection[str]]
"""For each item of a sequence, the names of its features; in a dictionary if not all have the value 1."""

PARAMETERS = {"max_iterations": 60, "c1": 0.05, "c2": 0.1, "num_memories": 4}
"""Of L-BFGS. The L1 penalty drops most features, which keeps a model small."""

GUIDED_PARAMETERS = PARAMETERS | {"max_iterations": 40, "c1": 0.1, "c2": 0.4}
"""People's labels are few and noisy, so they are fitted less closely than a grammar's."""

_BATCH_SEQUENCES = 200
_MANY_SEQUENCES = 50_000
"""From here on, features that occur once are left out. They would take much of the memory."""
_HEADER = struct.Struct("<4sI4sIIII5I")


class Sequences:
    """A chain's training data. It waits on disk, so that only one chain at a time takes memory."""

    def __init__(self, folder: Path, name: str) -> None:
        self._file = folder / name
        self._waiting: list[tuple[Items, Sequence[str]]] = []
        self._batches = 0

    def add(self, items: Items, tags: Sequence[str]) -> None:
        if items:
            self._waiting.append((items, tags))
            if len(self._waiting) == _BATCH_SEQUENCES:
                self._write()

    def fit(self, parameters: Mapping[str, float], advance: Callable[[], object]) -> bytes:
        """No data gives no bytes. `advance` is called after each iteration."""
        if not (self._batches or self._waiting):
            return b""
        trainer = _Trainer(parameters, advance)
        if self._batches * _BATCH_SEQUENCES >= _MANY_SEQUENCES:
            trainer.set("feature.minfreq", 2)
        for batch in chain(map(self._read, range(self._batches)), [self._waiting]):
            for items, tags in batch:
                trainer.append(items, tags)
        trainer.train(str(self._file))
        return self._file.read_bytes()

    def _write(self) -> None:
        Path(f"{self._file}.{self._batches}").write_bytes(zlib.compress(msgpack.encode(self._waiting), 1))
        self._batches += 1
        self._waiting = []

    def _read(self, batch: int) -> Any:
        return msgpack.decode(zlib.decompress(Path(f"{self._file}.{batch}").read_bytes()))


class _Trainer(pycrfsuite.BaseTrainer):  # type: ignore[misc]
    def __init__(self, parameters: Mapping[str, float], advance: Callable[[], object]) -> None:
        super().__init__("lbfgs", parameters, verbose=False)
        self._advance = advance

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self._advance()


class ChainTagger:
    def __init__(self, data: bytes, sure: float = 0) -> None:
        """Leaving a word out needs the probability `sure`. Raises `ValueError` if it is damaged."""
        self._sure = sure
        self._data = data  # crfsuite reads from these bytes and makes no copy
        self._lock = Lock()  # a tagger holds the sequence that it last saw
        self._tagger = pycrfsuite.Tagger()
        if data:
            magic, size, _, _, _, labels, _, *offsets = _HEADER.unpack_from(data.ljust(_HEADER.size))
            if magic != b"lCRF" or size != len(data) or not labels or max(offsets) >= size:
                raise ValueError("not a whole crfsuite model")
            self._tagger.open_inmemory(data)
        labels = self._tagger.labels() if data else []
        self._inside = [label for label in labels if label != OUTSIDE]

    def tag(self, items: Items) -> tuple[list[str], list[float]]:
        """The likeliest tags, and the probability of each. A chain that saw no data leaves all words out."""
        if not (items and self._data):
            return [OUTSIDE] * len(items), [1.0] * len(items)
        with self._lock:
            tags, marginal = self._tagger.tag(items), self._tagger.marginal
            probabilities = [marginal(tag, place) for place, tag in enumerate(tags)]
            for place, tag in enumerate(tags):
                # A fact with a word too many is still true, and one that lacks a word may not be.
                if tag == OUTSIDE and probabilities[place] < self._sure:
                    probabilities[place], tags[place] = max(
                        (marginal(other, place), other) for other in self._inside
                    )
            return tags, probabilities
