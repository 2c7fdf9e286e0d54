"""The one place where what a user names or passes becomes sentences."""

import re
from collections.abc import Container, Iterable, Iterator
from io import IOBase, TextIOBase
from itertools import chain, groupby, islice
from os import PathLike
from pathlib import Path
from typing import Any

from oie.data import InputError, Sentence
from oie.reading.conllu import CHUNK_SENTENCES, conllu_chunks, text_chunks
from oie.reading.files import OnProgress, PathName, content_suffix, read_bytes, source_name
from oie.reading.objects import adapter_for, is_sentence, sentences_in
from oie.reading.text import Parser, document_chunks, read_document

Source = Any
"""A text, raw or in CoNLL-U; a path or open file; a `Sentence`; another library's parse; or several."""

Chunk = Iterable[Sentence | InputError]
"""Part of one input. It can be pickled, and does its reading in whichever process iterates over it."""

_SUFFIXES = (".conllu", ".conllup", ".conll")
_TEXT_SUFFIXES = ("", ".txt", ".text", ".md")
_USUAL_PARSER = Parser()
# Loose on purpose: broken CoNLL-U must get its error, and not be parsed as prose.
_CONLLU = re.compile(
    r"\A\s*1\t|^(?:# ?(?:sent_id|text|global\.columns) ?=|# ?newdoc"
    r"|1(?:\t[^\t\n]*){7}|1(?: +\S+){5} +[\d_]+ .* _)",
    re.MULTILINE,
)
_FILE_NAME = re.compile(r"\S{1,200}\.(?:conll\w*|txt|md|gz)")


def file_chunks(
    path: PathName, on_progress: OnProgress | None = None, parser: Parser = _USUAL_PARSER
) -> Iterator[Chunk]:
    """A file is raw text if its name or a choice of parser allows that, and it is not like CoNLL-U."""
    pieces, source, suffix = read_bytes(path, on_progress), source_name(path), content_suffix(path)
    if suffix in _TEXT_SUFFIXES or (suffix not in _SUFFIXES and (parser.name or parser.model)):
        try:
            start = next(pieces, b"")
            pieces = chain([start], pieces)
            if not _CONLLU.search(start.decode("utf-8-sig", "replace")):
                yield from document_chunks(read_document(pieces, source), parser, source)
                return
        except InputError as error:
            yield [error]
            return
    yield from conllu_chunks(pieces, source)


def inputs_in(source: Source, parser: Parser = _USUAL_PARSER) -> Iterator[Iterator[Chunk]]:
    """A file, a text or a document is one input, and so is a run of single sentences."""
    single = (
        isinstance(source, str | bytes | PathLike | IOBase | Sentence)
        or adapter_for(source)
        or not isinstance(source, Iterable)
    )
    for are_sentences, items in groupby([source] if single else source, is_sentence):
        if are_sentences:
            yield _chunked(sentences_in(items))
        else:
            for item in items:
                documents = map(Path, list_files([item])) if isinstance(item, PathLike) else [item]
                yield from (_document_chunks(document, parser) for document in documents)


def _document_chunks(document: object, parser: Parser) -> Iterator[Chunk]:
    if isinstance(document, PathLike):
        return file_chunks(document, parser=parser)
    if isinstance(document, TextIOBase):  # its lines, taken as texts, would cut sentences apart
        document = document.read()
    if isinstance(document, str):
        if _FILE_NAME.fullmatch(document):
            raise InputError(f"`{document}` is the name of a file, not a text; pass it as a `pathlib.Path`")
        return iter(text_chunks(document) if _CONLLU.search(document) else document_chunks(document, parser))
    if adapter := adapter_for(document):
        return _chunked(adapter(document))
    raise TypeError(f"cannot extract from `{type(document).__name__}`; pass a text, a path or a parse")


def _chunked(sentences: Iterator[Sentence]) -> Iterator[Chunk]:
    while chunk := list(islice(sentences, CHUNK_SENTENCES)):
        yield chunk


def list_files(paths: Iterable[PathName]) -> list[PathName]:
    """A folder stands for the CoNLL-U files directly in it, by name; if it has none, for its `.txt` files."""
    files: list[PathName] = []
    for path in paths:
        if not Path(path).is_dir():
            files.append(path)
        elif inside := _files_in(path, _SUFFIXES) or _files_in(path, [".txt"]):
            files += inside
        else:
            raise InputError(
                f"the folder holds no file that ends in {', '.join(_SUFFIXES)} or .txt", str(path)
            )
    return files


def _files_in(folder: PathName, suffixes: Container[str]) -> list[Path]:
    visible = (path for path in Path(folder).iterdir() if not path.name.startswith("."))
    return sorted(path for path in visible if content_suffix(path) in suffixes)
