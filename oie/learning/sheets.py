"""Facts as plain triples in a spreadsheet: written for doubtful sentences, and read once corrected."""

import csv
import heapq
import io
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO, NamedTuple

from oie.data import InputError
from oie.data.results import Result
from oie.reading.decoding import decoded
from oie.reading.documents import NotADocument
from oie.reading.documents.records import table_rows
from oie.reading.files import PathName, content_suffix, read_bytes, source_name
from oie.scoring import sentence_key
from oie.writing.text import one_line, spreadsheet_text

SHEET_SUFFIXES = (".csv", ".tsv")

_COLUMNS = ("sentence", "subject", "relation", "object", "more")
_LONGEST = 60
"""Words. A longer sentence is doubtful more often than it is worth correcting."""


class Row(NamedTuple):
    line: int
    sentence: str
    relation: str
    """Empty where the sentence has no fact."""
    arguments: list[str]


def least_certain(results: Iterable[Result], number: int) -> list[Result]:
    """By their most doubtful fact. Sentences without any are mostly headings, and come last."""
    usable = (result for result in results if len(result[0]) <= _LONGEST)
    chosen = heapq.nsmallest(2 * number, usable, lambda r: min((e.confidence for e in r[1]), default=1))
    return list({sentence_key(result[0].text): result for result in chosen}.values())[:number]


def write_sheet(results: Iterable[Result], out: BinaryIO, suffix: str) -> None:
    """With a byte order mark, without which Excel misreads accents."""
    file = io.TextIOWrapper(out, "utf-8-sig", newline="")
    writer = csv.writer(file, "excel-tab" if suffix == ".tsv" else "excel")
    writer.writerow(_COLUMNS)
    for sentence, extractions in results:
        facts = [([a.marked_text for a in e.arguments] or [""], e.relation.text) for e in extractions]
        for (subject, *others), relation in facts or [([""], "")]:
            cells = sentence.text, subject, relation, "".join(others[:1]), " | ".join(others[1:])
            writer.writerow(spreadsheet_text(one_line(cell)) for cell in cells)
    file.detach()


def is_sheet(path: PathName) -> bool:
    """CaRB's own gold ends in `.tsv` too, but has no header."""
    if (suffix := content_suffix(path)) != ".tsv":
        return suffix == ".csv"
    start = next(decoded(read_bytes(path), source_name(path)), "")
    return bool(re.search(r'(?im)\t"?relation"?\t', start[:2000]))


def read_sheet(path: PathName) -> Iterator[Row | InputError]:
    """A row without a sentence belongs to the one above."""
    try:
        yield from _rows(path)
    except NotADocument:
        raise InputError(f"the sheet needs a header: {', '.join(_COLUMNS)}", source_name(path)) from None


def _rows(path: PathName) -> Iterator[Row | InputError]:
    source, sentence = source_name(path), ""
    for row in table_rows(decoded(read_bytes(path), source), source, "relation"):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        own, subject, relation, object_, more = (_unguarded(cells.get(name, "")) for name in _COLUMNS)
        sentence = own or sentence
        if not sentence or (not relation and (subject or object_)):
            yield InputError(f"the row has no {'relation' if sentence else 'sentence'}", source, line)
        else:
            others = filter(None, map(str.strip, [object_, *more.split("|")]))
            yield Row(line, sentence, relation, [subject, *others])


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if spreadsheet_text(cell[1:]) == cell != cell[1:] else cell
