"""Tab- or comma-separated values with a header, for spreadsheets and data frames."""

import csv
from collections.abc import Iterable
from io import StringIO

from oie.data import Extraction, Sentence
from oie.data.results import DocumentResult
from oie.writing.formats import StreamWriter
from oie.writing.text import one_line, spreadsheet_text

_COLUMNS = (
    "subject relation object more negated modality asserted context implicit confidence rule"
    " source sent_id sentence document roles subject_entity object_entity more_entities"
)
_TRUTH = {True: "true", False: "false", None: ""}


def _writer(delimiter: str, start: str = "") -> StreamWriter[DocumentResult]:
    def lines(rows: Iterable[list[str]]) -> str:
        csv.writer(text := StringIO(), delimiter=delimiter, lineterminator="\n").writerows(rows)
        return text.getvalue()

    def of_document(document: DocumentResult) -> bytes:
        return lines(_row(sentence, each) for sentence, found in document.results for each in found).encode()

    return StreamWriter(of_document, header=start + lines([_COLUMNS.split()]))


def _row(sentence: Sentence, extraction: Extraction) -> list[str]:
    arguments = extraction.arguments
    missing = [""] * (2 - len(arguments))
    subject, object_, *more = [argument.marked_text for argument in arguments] + missing
    names = [argument.entity.name if argument.entity else "" for argument in arguments] + missing
    cells = (
        *(subject, extraction.relation.text, object_, " | ".join(more)),
        *(_TRUTH[extraction.negated], extraction.modality, _TRUTH[extraction.asserted]),
        *(" | ".join(map(str, extraction.context)), _TRUTH[extraction.implicit]),
        *(str(extraction.confidence), extraction.rule),
        *(sentence.source, sentence.sent_id, sentence.text, sentence.document),
        " | ".join([argument.role for argument in arguments]),
        *(names[0], names[1], " | ".join(names[2:]) if any(names[2:]) else ""),
    )
    return [_inert(cell) if cell else "" for cell in cells]


def _inert(text: str) -> str:
    return text if text[0].isalnum() and text.isprintable() else spreadsheet_text(one_line(text))


TSV = _writer("\t")
CSV = _writer(",", "\ufeff")  # without the byte order mark, Excel does not take it for UTF-8
