"""Opening what users name as input."""

import io
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import cast

from oie.data import InputError

PathName = str | PathLike[str]

STANDARD_INPUT = "-"
_DECOMPRESSORS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_PIECE_BYTES = 1 << 17


def source_name(path: PathName) -> str:
    """What messages and extractions call a file. Bytes that are not UTF-8 could not be written out."""
    return "<stdin>" if path == STANDARD_INPUT else str(path).encode(errors="replace").decode()


def content_suffix(path: PathName) -> str:
    """The extension that tells what a file holds: `.conllu` for `a.conllu.gz`."""
    file = Path(str(path).lower())
    return (Path(file.stem) if file.suffix in _DECOMPRESSORS else file).suffix


def read_bytes(path: PathName) -> Iterator[bytes]:
    """A file piece by piece, unpacked if its extension says so. `-` is standard input."""
    try:
        with _open(path) as stream:
            # Unlike `read`, this hands over all that precedes the damage in a broken archive.
            while piece := stream.read1(_PIECE_BYTES):
                yield piece
    except EOFError:
        raise InputError("the compressed file is cut short", source_name(path)) from None
    except Exception as error:  # each decompressor has an error class of its own
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", source_name(path)) from None


def _open(path: PathName) -> AbstractContextManager[io.BufferedIOBase]:
    if path == STANDARD_INPUT:
        return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))
    if module := _DECOMPRESSORS.get(Path(path).suffix.lower()):
        return cast(io.BufferedIOBase, import_module(module).open(path))
    return Path(path).open("rb")
