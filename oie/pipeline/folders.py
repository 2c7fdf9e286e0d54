"""Which files the paths of a run stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from oie.data import InputError
from oie.reading.documents import DOCUMENT_SUFFIXES, is_own_output
from oie.reading.files import PathName, content_suffix, source_name

CONLLU_SUFFIXES = (".conllu", ".conllup", ".conll")


class InputFile(NamedTuple):
    path: PathName
    folder: PathName | None = None
    """Where it was found, unless the user named it."""

    @property
    def may_be_read(self) -> bool:
        return self.folder is None or _is_readable(Path(self.path))

    @property
    def is_passed_over(self) -> bool:
        """A folder also holds pictures, programs and our own results."""
        return not self.may_be_read or (
            self.folder is not None
            and content_suffix(self.path) not in CONLLU_SUFFIXES
            and is_own_output(self.path)
        )


def find_files(paths: PathName | Iterable[PathName]) -> list[InputFile]:
    """A folder stands for all the files in and below it, by name, but for hidden ones."""
    files: list[InputFile] = []
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        if not Path(path).is_dir():
            files.append(InputFile(path))
            continue
        inside = list(_walk(Path(path)))
        if not any(map(_is_readable, inside)):
            kinds = ", ".join([*CONLLU_SUFFIXES, *sorted(DOCUMENT_SUFFIXES)])
            raise InputError(f"the folder holds no file that ends in {kinds}", source_name(path))
        files += [InputFile(file, path) for file in inside]
    return files


def _walk(folder: Path) -> Iterator[Path]:
    """A folder that cannot be listed is given as it is, so that reading it names the cause."""
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        yield folder
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):  # the second is Word's lock on an open file
            continue
        yield from _walk(entry) if entry.is_dir() and not entry.is_symlink() else [entry]


def _is_readable(path: Path) -> bool:
    """Opening a pipe would wait for ever, and a link to a folder may lead in a circle."""
    if path.is_dir():
        return not path.is_symlink()
    is_special = path.exists() and not path.is_file()
    return not is_special and content_suffix(path) in (*CONLLU_SUFFIXES, *DOCUMENT_SUFFIXES)
