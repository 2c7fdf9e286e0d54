"""Files as documents: text, Markdown, HTML, Word and PDF hold one each, and tables one in each record."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pkgutil import resolve_name

from oie.data import Document, InputError
from oie.data.extras import MissingExtra
from oie.reading.decoding import decoded
from oie.reading.documents.limits import within_limit
from oie.reading.documents.own_output import NotADocument, own_format, refuse_own_output
from oie.reading.documents.records import RecordFields, json_records, table_records
from oie.reading.files import PathName, read_bytes

__all__ = [
    "DOCUMENT_SUFFIXES",
    "NotADocument",
    "RecordFields",
    "documents_in",
    "is_own_output",
]

_RECORDS = {".jsonl": json_records, ".ndjson": json_records, ".csv": table_records, ".tsv": table_records}
# Each is `module:function`, imported only when used, and gives the prose of a file.
_MARKUP = {
    **dict.fromkeys([".md", ".markdown"], "markdown:markdown_prose"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html:html_prose"),
}
_BINARY = {".docx": "word:word_prose", ".pdf": "pdf:pdf_prose"}
_USUAL_FIELDS = RecordFields()

DOCUMENT_SUFFIXES = (".txt", ".text", *_MARKUP, *_BINARY, *_RECORDS)


def documents_in(
    pieces: Iterable[bytes], source: str, suffix: str, fields: RecordFields = _USUAL_FIELDS
) -> Iterator[Document | InputError]:
    """Faults are yielded, never raised. An unknown suffix stands for plain text."""
    try:
        if suffix in _RECORDS:
            texts = decoded(pieces, source)
            start = next(texts, "")
            if own_format(start) == "text":  # which, unlike our other tables, has the field for text
                refuse_own_output(start)
            yield from _RECORDS[suffix](chain([start], texts), source, fields)
        else:
            yield Document(source, _prose(within_limit(pieces), source, suffix), source)
    except InputError as error:
        yield type(error)(error.cause, source, error.line)
    except MissingExtra as error:
        yield InputError(error.cause, source)


def is_own_output(path: PathName) -> bool:
    """Whether a file begins like one that we wrote, so that a new result may replace it."""
    try:
        return own_format(next(read_bytes(path), b"").decode("utf-8-sig", "replace")) is not None
    except InputError:
        return False


def _prose(data: bytes, source: str, suffix: str) -> str:
    if suffix in _BINARY:
        return str(resolve_name(f"{__name__}.{_BINARY[suffix]}")(data))
    text = "".join(decoded([data], source))
    refuse_own_output(text)
    return str(resolve_name(f"{__name__}.{_MARKUP[suffix]}")(text)) if suffix in _MARKUP else text
