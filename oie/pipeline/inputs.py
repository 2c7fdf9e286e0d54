"""The one place where what a user names or passes becomes documents, or chunks of parsed sentences."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from io import TextIOBase
from itertools import chain, groupby, islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO, TypeAlias, cast

from oie.data import Document, InputError, Sentence
from oie.pipeline.folders import CONLLU_SUFFIXES, InputFile, find_files
from oie.pipeline.plan import Plan
from oie.reading.conllu import CHUNK_SENTENCES, conllu_chunks, looks_like_conllu
from oie.reading.documents import DOCUMENT_SUFFIXES, NotADocument, RecordFields, documents_in
from oie.reading.files import STANDARD_INPUT, OnProgress, content_suffix, read_bytes, source_name
from oie.reading.objects import adapter_for, is_sentence, sentences_in

if TYPE_CHECKING:
    from conllu import TokenList
    from pandas import DataFrame
    from spacy.tokens import Doc, Span
    from stanza import Document as StanzaDocument
    from udapi.core.document import Document as UdapiDocument
    from udapi.core.root import Root

Parse: TypeAlias = "Sentence | Doc | Span | StanzaDocument | TokenList | Root | UdapiDocument"
Record: TypeAlias = "Document | tuple[str | int, str] | Mapping[Any, object]"
OneSource: TypeAlias = "str | PathLike[str] | TextIO | Record | DataFrame | Parse"
Source: TypeAlias = "OneSource | Iterable[OneSource]"
"""A text, raw or in CoNLL-U; a path or an open file; records; a parse; or several of these."""

Chunk = Iterable[Sentence | InputError]
"""Whole documents or lone sentences. It can be pickled, and reads in whichever process iterates over it."""


class Trees(NamedTuple):
    """Parsed sentences in one language and one scheme of labels."""

    chunks: Iterable[Chunk]
    is_one_document: bool = False


class PassedOver:
    """Stands for a file in a folder that holds no document."""


Input = Document | Trees | PassedOver | InputError

_PLAIN_SUFFIXES = ("", ".txt", ".text", ".md")
_JSON_RECORD = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')
_FILE_NAME = re.compile(r"\S{1,200}\.(?:conll\w*|txt|md|gz|html?|pdf|docx|jsonl|[ct]sv)")


def file_inputs(
    files: Iterable[InputFile], plan: Plan, on_progress: OnProgress | None = None
) -> Iterator[Input]:
    for file in files:
        if file.is_passed_over:
            yield PassedOver()
            continue
        try:
            for item in _read(file, plan, on_progress):
                if file.folder is not None and isinstance(item, NotADocument):
                    logging.getLogger("oie").warning("passed over %s", item)
                    yield PassedOver()
                else:
                    yield item
        except InputError as error:
            yield error


def _read(file: InputFile, plan: Plan, on_progress: OnProgress | None) -> Iterable[Input]:
    """The extension tells what a file holds. Where it may be plain text, so do the first lines."""
    pieces, source, suffix = (
        read_bytes(file.path, on_progress),
        source_name(file.path),
        content_suffix(file.path),
    )
    is_unknown = suffix not in (*_PLAIN_SUFFIXES, *DOCUMENT_SUFFIXES, *CONLLU_SUFFIXES)
    if suffix in CONLLU_SUFFIXES or (is_unknown and not (plan.parser.name or plan.parser.model)):
        return [_conllu(pieces, source, plan)]
    if is_unknown or suffix in _PLAIN_SUFFIXES:
        start = next(pieces, b"")
        pieces = chain([start], pieces)
        if looks_like_conllu(start):
            return [_conllu(pieces, source, plan)]
        if file.path == STANDARD_INPUT and _JSON_RECORD.match(start):
            suffix = ".jsonl"
    return documents_in(pieces, source, ".txt" if is_unknown else suffix, plan.fields)


def _conllu(pieces: Iterable[bytes], source: str | None, plan: Plan) -> Trees:
    return Trees(conllu_chunks(pieces, source, whole_documents=plan.entities), plan.across_sentences)


def inputs_in(source: Source, plan: Plan) -> Iterator[Input]:
    """One of several texts has its position for an id, and a run of single sentences is one input."""
    if _is_one(source):
        yield from _inputs(source, plan, None)
        return
    items = cast(Iterable[object], source)
    for are_sentences, run in groupby(enumerate(items), lambda placed: is_sentence(placed[1])):
        if are_sentences:
            yield Trees(_chunked(sentences_in(item for _, item in run)), plan.across_sentences)
        else:
            for position, item in run:
                yield from _inputs(item, plan, str(position))


def _is_one(source: Source) -> bool:
    return (
        isinstance(source, str | bytes | Sentence | TextIOBase | Mapping)
        or not isinstance(source, Iterable)
        or _is_data_frame(source)
        or adapter_for(source) is not None
        or _is_pair(source, among_others=False)
    )


def _inputs(item: object, plan: Plan, position: str | None) -> Iterable[Input]:
    match item:
        case Sentence():
            return [Trees([[item]])]
        case Document():
            return [item]
        case PathLike():
            return file_inputs(find_files(Path(item)), plan)
        case TextIOBase():  # its lines, taken as texts, would cut sentences apart
            return _inputs(item.read(), plan, position)
        case str() if _FILE_NAME.fullmatch(item):
            return [InputError(f"`{item}` is the name of a file, not a text; pass it as a `pathlib.Path`")]
        case str() if looks_like_conllu(item):
            return [_conllu([item.encode(errors="surrogatepass")], None, plan)]
        case str():
            return [Document(position, item)]
        case Mapping() if position is None and not item.keys() & set(plan.fields):
            return (_document(name, text) for name, text in item.items())
        case Mapping():
            return [_record(item, plan.fields, position)]
        case (name, text) if _is_pair(item, among_others=True):
            return [_document(name, text)]
    if _is_data_frame(item):
        return _rows(item, plan.fields)
    if adapter := adapter_for(item):
        return [Trees([list(adapter(item))], not is_sentence(item) and _is_text(item, plan))]
    raise TypeError(f"cannot extract from `{type(item).__name__}`; pass a text, a path, records or a parse")


def _is_text(parse: object, plan: Plan) -> bool:
    """Whether it is the parse of one text. The other libraries read CoNLL-U, which may be a treebank."""
    return plan.across_sentences or type(parse).__module__.partition(".")[0] not in ("conllu", "udapi")


def _is_pair(item: object, among_others: bool) -> bool:
    """Alone, two strings are two texts, unless the first is a single word and so looks like an id."""
    if not (isinstance(item, tuple | list) and len(item) == 2):
        return False
    name, text = item
    if among_others:
        return not adapter_for(item)
    is_id = isinstance(name, int) or (isinstance(name, str) and len(name.split()) == 1)
    return isinstance(item, tuple) and is_id and isinstance(text, str)


def _is_data_frame(item: object) -> bool:
    return any(kind.__name__ == "DataFrame" for kind in type(item).__mro__)


def _rows(frame: "DataFrame", fields: RecordFields) -> Iterable[Input]:
    """Without a column of ids, the index serves."""
    if fields.text not in frame:
        return [_no_text(fields, frame.columns)]
    ids = frame.get(fields.id, frame.index)
    return map(_document, ids, frame[fields.text].fillna(""))


def _record(record: Mapping[Any, object], fields: RecordFields, position: str | None) -> Input:
    if fields.text not in record:
        return _no_text(fields, record)
    return _document(record.get(fields.id, position), record[fields.text] or "")


def _document(name: object, text: object) -> Input:
    if not isinstance(text, str):
        return InputError(f"the text of `{name}` is no string, but of the type `{type(text).__name__}`")
    return Document(None if name is None else str(name), text)


def _no_text(fields: RecordFields, found: Iterable[object]) -> InputError:
    names = ", ".join(f"`{name}`" for name in islice(found, 10))
    return InputError(
        f"there is no field `{fields.text}`, only {names}; name one with the option `text_field`"
    )


def _chunked(sentences: Iterable[Sentence]) -> Iterator[Chunk]:
    chunk: list[Sentence] = []
    for sentence in sentences:
        if len(chunk) >= CHUNK_SENTENCES and not (
            marked_document(sentence) and sentence.document == chunk[-1].document
        ):
            yield chunk
            chunk = []
        chunk.append(sentence)
    if chunk:
        yield chunk


def marked_document(sentence: Sentence) -> str | None:
    """The id of its document, if the input says where documents begin."""
    return None if sentence.document == sentence.source else sentence.document
