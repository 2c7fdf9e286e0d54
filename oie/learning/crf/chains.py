"""One linear-chain CRF, with guards where python-crfsuite would crash or stay silent."""

import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import pycrfsuite

Items = Sequence[Sequence[str]]
"""For each item of a sequence, the names of the features that it has."""

PARAMETERS = {"max_iterations": 60, "c1": 0.1, "c2": 0.03}
"""Of L-BFGS. The L1 penalty drops most features, which makes a model fifteen times smaller."""

_HEADER = struct.Struct("<4sI4sIIII5I")


class ChainTrainer(pycrfsuite.BaseTrainer):  # type: ignore[misc]
    """Keeps its sequences in crfsuite's own compact form, so Python holds none of them."""

    def __init__(self) -> None:
        super().__init__("lbfgs", verbose=False)
        self.items = 0
        self._advance: Callable[[], object] = lambda: None

    def add(self, items: Items, tags: Sequence[str]) -> None:
        if items:
            self.append(items, tags)
            self.items += len(items)

    def fit(self, advance: Callable[[], object]) -> bytes:
        """No data gives no bytes. `advance` is called after each iteration."""
        if not self.items:
            return b""
        self._advance = advance
        self.set_params(PARAMETERS)
        with TemporaryDirectory() as folder:
            file = Path(folder, "chain")
            self.train(str(file))
            self.clear()
            return file.read_bytes()

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self._advance()


class Chain:
    def __init__(self, data: bytes, otherwise: str) -> None:
        """A chain that saw no data tags every item `otherwise`. Raises `ValueError` if it is damaged."""
        self._otherwise = otherwise
        self._data = data  # crfsuite reads from these bytes and makes no copy
        self._lock = Lock()  # a tagger holds the sequence that it last saw
        self._tagger = pycrfsuite.Tagger()
        if data:
            magic, size, _, _, _, labels, _, *offsets = _HEADER.unpack_from(data.ljust(_HEADER.size))
            if magic != b"lCRF" or size != len(data) or not labels or max(offsets) >= size:
                raise ValueError("not a whole crfsuite model")
            self._tagger.open_inmemory(data)

    def tag(self, items: Items) -> tuple[list[str], float]:
        """The likeliest tags, and their probability."""
        if not (items and self._data):
            return [self._otherwise] * len(items), 1.0
        with self._lock:
            tags = self._tagger.tag(items)
            return tags, min(1.0, self._tagger.probability(tags))
