"""Opening what users name as input."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from io import BufferedIOBase
from os import PathLike
from pathlib import Path
from typing import cast

from oie.data import InputError
from oie.data.compression import COMPRESSION

PathName = str | PathLike[str]
OnProgress = Callable[[int], object]
"""Told how many more bytes of a file have been read."""

STANDARD_INPUT = "-"
_PIECE_BYTES = 1 << 17


def source_name(path: PathName) -> str:
    """What messages and extractions call a file. Bytes that are not UTF-8 could not be written out."""
    return "<stdin>" if path == STANDARD_INPUT else str(path).encode(errors="replace").decode()


def content_suffix(path: PathName) -> str:
    """The extension that tells what a file holds: `.conllu` for `a.conllu.gz`."""
    file = Path(str(path).lower())
    return (Path(file.stem) if file.suffix in COMPRESSION else file).suffix


def read_bytes(path: PathName, on_progress: OnProgress | None = None) -> Iterator[bytes]:
    """A file piece by piece, unpacked if its extension says so. `-` is standard input."""
    try:
        with _open(path) as file, _unpacking(file, path) as stream:
            done = 0
            # `read1` gives all that precedes the damage in an archive, but from a pipe maybe a few bytes.
            read = stream.read if stream is file else stream.read1
            while piece := read(_PIECE_BYTES):
                yield piece
                if on_progress:
                    step = file.tell() - done if file.seekable() else len(piece)
                    done += step
                    on_progress(step)
    except EOFError:
        raise InputError("the compressed file is cut short", source_name(path)) from None
    except Exception as error:  # each decompressor has an error class of its own
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", source_name(path)) from None


def _open(path: PathName) -> AbstractContextManager[BufferedIOBase]:
    return (
        nullcontext(cast(BufferedIOBase, sys.stdin.buffer))
        if path == STANDARD_INPUT
        else Path(path).open("rb")
    )


def _unpacking(file: BufferedIOBase, path: PathName) -> AbstractContextManager[BufferedIOBase]:
    module = COMPRESSION.get(Path(path).suffix.lower())
    return import_module(module).open(file) if module else nullcontext(file)
