"""JSON Lines, CSV and TSV: one document in each record, streamed."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

import msgspec

from oie.data import Document, InputError
from oie.reading.documents.limits import MAX_DOCUMENT_BYTES
from oie.reading.documents.lines import text_lines
from oie.reading.documents.own_output import NotADocument

_FIRST_LINES = 50  # within which the field for text must show
_DELIMITERS = "\t,;|"


class RecordFields(NamedTuple):
    """The names of the fields that hold a record's id and its text. Case does not matter."""

    id: str = "id"
    text: str = "text"


def json_records(pieces: Iterable[str], source: str, fields: RecordFields) -> Iterator[Document | InputError]:
    records = (
        (line, _json_object(text)) for line, text in enumerate(text_lines(pieces, source), 1) if text.strip()
    )
    first = list(islice(records, _FIRST_LINES))
    objects = [record for _, record in first if isinstance(record, dict)]
    if objects and not any(_field(record, fields.text) for record in objects):
        raise _no_text_field(objects[0], fields)
    for line, record in chain(first, records):
        if isinstance(record, str):
            yield InputError(record, source, line)
        elif (name := _field(record, fields.text)) is None:
            yield InputError(f"the record has no field `{fields.text}`", source, line)
        elif not isinstance(text := record[name], str | None):
            yield InputError(f"the field `{name}` holds no string", source, line)
        else:
            yield _document(record.get(_field(record, fields.id) or ""), text or "", source, line)


def table_records(
    pieces: Iterable[str], source: str, fields: RecordFields
) -> Iterator[Document | InputError]:
    for row in table_rows(pieces, source, fields.text):
        if isinstance(row, InputError):
            yield row
        else:
            line, cells = row
            yield _document(cells.get(fields.id.casefold()), cells[fields.text.casefold()], source, line)


def table_rows(
    pieces: Iterable[str], source: str, column: str
) -> Iterator[tuple[int, dict[str, str]] | InputError]:
    """Each row's line, and its cells by the names of their columns in lower case.

    The header is the first row that names `column`, and it shows the delimiter.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_BYTES))
    lines = text_lines(pieces, source)
    first = list(islice(lines, _FIRST_LINES))
    if not "".join(first).strip():
        return
    above, delimiter, header = _header(first, RecordFields(text=column), source)
    names = [name.strip().casefold() for name in header]
    places = {name: names.index(name) for name in names}
    text_column = places[column.casefold()] = header.index(_field(header, column) or "")
    for line, row in _rows(chain(first[above:], lines), delimiter, above + 1):
        if row is None:
            yield InputError(
                "a quotation mark is not closed, or is not doubled inside its field", source, line
            )
        elif not "".join(row).strip() or row == header:
            continue
        elif len(row) <= text_column or "".join(row[len(header) :]).strip():
            hint = f"; put a text with `{delimiter}` in quotation marks" if len(row) > len(header) else ""
            yield InputError(f"expected {len(header)} fields, found {len(row)}{hint}", source, line)
        else:
            yield line, {name: row[place] for name, place in places.items() if place < len(row)}


def _document(given_id: object, text: str, source: str, line: int) -> Document:
    name = "" if given_id is None else str(given_id).strip()
    return Document(name or f"{source}:{line}", text, source, line)


def _field(names: Iterable[str], wanted: str) -> str | None:
    if wanted in names:
        return wanted
    return next((name for name in names if name.strip().casefold() == wanted.casefold()), None)


def _no_text_field(names: Iterable[str], fields: RecordFields) -> NotADocument:
    found = ", ".join(f"`{name[:30]}`" for name in islice(names, 12))
    return NotADocument(
        f"the records have no field `{fields.text}`, only {found}; name one with the option `text_field`"
    )


def _json_object(line: str) -> dict[str, object] | str:
    """The object, or else why there is none."""
    try:
        return msgspec.json.decode(line.lstrip("\ufeff"), type=dict[str, object])
    except (msgspec.DecodeError, RecursionError) as error:
        return f"the line is no JSON object: {error}"


def _header(lines: list[str], fields: RecordFields, source: str) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter, and the names of the columns."""
    usual = "\t" if ".tsv" in source.lower() else ","
    widest: list[str] = []
    for number, line in enumerate(lines, 1):
        for delimiter in usual + _DELIMITERS:
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if _field(names, fields.text):
                return number, delimiter, names
            if number == 1:
                widest = max(widest, names, key=len)
    raise _no_text_field(widest, fields)


def _rows(lines: Iterator[str], delimiter: str, line: int) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its line. A broken one is None, and reading goes on at the line after its first."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while text := again.popleft() if again else next(lines, ""):
            taken.append(text)
            yield text

    while True:
        try:
            for row in csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True):
                yield line, row
                line += len(taken)
                taken.clear()
            return
        except csv.Error:
            # Programs that write TSV seldom quote, so there a quotation mark is just part of the text.
            yield line, taken[0].rstrip("\r\n").split("\t") if delimiter == "\t" else None
            line += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()
