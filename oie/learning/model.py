"""A trained model, and its file: a ZIP archive of `model.json` and the learner's weights."""

import zipfile
import zlib
from os import PathLike
from typing import Any, BinaryIO, Literal, Protocol

import msgspec

from oie.data import InputError
from oie.engine import Grammar
from oie.learning.facts import Fact
from oie.learning.tree import Tree

VERSION = 2
"""Version 1 is the same, without a grammar to start from and with fewer tags."""
MAX_BYTES = 2 << 30

Learner = Literal["crf", "bilstm", "seq2seq"]

_FORMAT = "oie-rules model"
_MANIFEST = "model.json"


class Predictor(Protocol):
    """What a learner makes of its model."""

    def predict(self, tree: Tree, grammar: Grammar | None = None) -> list[Fact]:
        """`grammar` is the one that the model starts from, if it has one."""


class StoredModel(msgspec.Struct):
    learner: Learner
    variant: str
    """The CRF's feature set, or the biLSTM's inputs."""
    lang: str | None = None
    training: dict[str, Any] = {}
    """How it was trained. Only people read this."""
    settings: dict[str, Any] = {}
    """What the learner needs beside its weights."""
    parts: dict[str, bytes] = {}
    overtakings: list[tuple[str, str]] = []
    """See `word_order`."""
    start: str | None = None
    """The grammar that it starts from: a shipped one, or one of `parts`."""

    @property
    def needs_tree(self) -> bool:
        return (self.learner, self.variant) != ("bilstm", "T")

    def write(self, out: BinaryIO) -> None:
        manifest = {"format": _FORMAT, "version": VERSION, **msgspec.structs.asdict(self)}
        del manifest["parts"]
        members = {_MANIFEST: msgspec.json.format(msgspec.json.encode(manifest)), **self.parts}
        with zipfile.ZipFile(out, "w") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "StoredModel":
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                    raise InputError(f"the model is larger than {MAX_BYTES >> 30} GB, the limit", str(path))
                parts = {name: archive.read(name) for name in archive.namelist()}
            manifest = msgspec.json.decode(parts.pop(_MANIFEST), type=dict[str, Any])
            if manifest["format"] != _FORMAT:
                raise KeyError(_FORMAT)
            if manifest["version"] not in range(1, VERSION + 1):
                cause = f"this model has version {manifest['version']}, and we read up to {VERSION}"
                raise InputError(f"{cause}; upgrade oie-rules or train again", str(path))
            return msgspec.convert(manifest | {"parts": parts}, cls)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", str(path)) from None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, ValueError):
            raise InputError("this is not a model of oie-rules, or it is damaged", str(path)) from None
