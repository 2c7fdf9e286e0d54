"""The one place where what a user names or passes becomes sentences."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from oie.data import InputError, Sentence
from oie.reading.conllu import CHUNK_SENTENCES, conllu_chunks, text_chunks
from oie.reading.files import OnProgress, PathName, content_suffix, read_bytes, source_name

Chunk = Iterable[Sentence | InputError]
"""Part of one input. It can be pickled, and does its reading in whichever process iterates over it."""

_SUFFIXES = (".conllu", ".conllup", ".conll")


def file_chunks(path: PathName, on_progress: OnProgress | None = None) -> Iterable[Chunk]:
    return conllu_chunks(read_bytes(path, on_progress), source_name(path))


def object_chunks(source: str | Sentence | Iterable[Sentence]) -> Iterator[Chunk]:
    if isinstance(source, str):
        yield from text_chunks(source)
    else:
        sentences = iter([source] if isinstance(source, Sentence) else source)
        while chunk := list(islice(sentences, CHUNK_SENTENCES)):
            yield chunk


def list_files(paths: Iterable[PathName]) -> list[PathName]:
    """A folder stands for the CoNLL-U files directly in it, by name."""
    files: list[PathName] = []
    for path in paths:
        if not Path(path).is_dir():
            files.append(path)
        elif inside := sorted(filter(_is_input, Path(path).iterdir())):
            files += inside
        else:
            raise InputError(f"the folder holds no file that ends in {', '.join(_SUFFIXES)}", str(path))
    return files


def _is_input(path: Path) -> bool:
    return content_suffix(path) in _SUFFIXES and not path.name.startswith(".")
