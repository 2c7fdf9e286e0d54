"""Output files that are either complete or untouched."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import BinaryIO, cast

from oie.data import OieError
from oie.data.compression import COMPRESSION
from oie.data.errors import UsageError

_DRAFT_SUFFIX = ".oie-draft"


@contextmanager
def open_output(path: str | PathLike[str]) -> Iterator[BinaryIO]:
    """A stream that replaces the file only if the block ends well. The extension may ask for compression."""
    try:
        with _replacing(Path(path)) as file:
            if (suffix := Path(path).suffix.lower()) in COMPRESSION:
                with _compressing(file, suffix) as stream:
                    yield stream
            else:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OieError(f"cannot be written: {error.strerror or error}", str(path)) from None


def refuse_overwriting(
    output: str | PathLike[str] | None, inputs: Iterable[str | PathLike[str] | None]
) -> None:
    """No input may be the same file as `output`, under whatever name."""
    for path in inputs:
        if path and output and is_same_file(output, path):
            raise UsageError(f"the output would overwrite the input {path}")


def is_same_file(output: str | PathLike[str], path: str | PathLike[str]) -> bool:
    """`-` is standard input."""
    if not (Path(output).is_file() and (path == "-" or Path(path).exists())):
        return False
    return os.path.samestat(Path(output).stat(), os.fstat(0) if path == "-" else Path(path).stat())


def remove_drafts(folder: Path) -> None:
    """Clears up after writers that were killed."""
    for draft in folder.glob(f".*{_DRAFT_SUFFIX}"):
        draft.unlink(missing_ok=True)


def _compressing(file: BinaryIO, suffix: str) -> BinaryIO:
    module = import_module(COMPRESSION[suffix])
    if suffix == ".gz":  # without a name and time, the same results give the same bytes
        return cast(BinaryIO, module.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0))
    return cast(BinaryIO, module.open(file, "wb"))


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not path.is_file():  # a device or pipe cannot be replaced
        with path.open("wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:60]}.{os.urandom(4).hex()}{_DRAFT_SUFFIX}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
