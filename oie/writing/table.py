"""For reading: each sentence, with its extractions in columns below it."""

import os
from collections.abc import Iterable
from shutil import get_terminal_size
from typing import BinaryIO

from click import style

from oie.data import Extraction, Sentence
from oie.data.results import DocumentResult
from oie.writing.slots import context_note, labelled_slots
from oie.writing.text import one_line

_INDENT = "  "
_BAR = " │ "
_PAGE_WIDTH = 120
_SLOT_COLOURS = ("cyan", "yellow", "green")

_Row = tuple[list[str], str]
"""Subject, relation and further arguments; and a note."""
_Entry = tuple[str | None, str, str, list[_Row]]
"""The document, the sentence's id and its text, and its extractions."""


class _Table:
    def render(self, documents: Iterable[DocumentResult]) -> list[_Entry]:
        return [_entry(*result) for document in documents for result in document.results]

    def write(self, parts: Iterable[list[_Entry]], out: BinaryIO) -> None:
        width = get_terminal_size().columns if out.isatty() else _PAGE_WIDTH
        layout = _Layout(width, coloured=out.isatty() and not os.environ.get("NO_COLOR"))
        for part in parts:
            out.write("".join(map(layout.paragraph, part)).encode())
            out.flush()


def _entry(sentence: Sentence, extractions: list[Extraction]) -> _Entry:
    rows = [(list(map(one_line, labelled_slots(one))), one_line(context_note(one))) for one in extractions]
    return (
        sentence.document,
        one_line(sentence.sent_id),
        one_line(sentence.written([(0, len(sentence.text))])),
        rows,
    )


class _Layout:
    def __init__(self, width: int, coloured: bool) -> None:
        self.width = width
        self.slots = [style("%s", fg=colour) if coloured else "%s" for colour in _SLOT_COLOURS]
        self.faint = style("%s", dim=True) if coloured else "%s"
        self.bar = self.faint % _BAR
        self.document: str | None = None

    def paragraph(self, entry: _Entry) -> str:
        document, sent_id, text, rows = entry
        # The first sentence of a document names it, as ids start again in each.
        if document not in (self.document, None, "<stdin>") and sent_id == "1":
            sent_id = f"{one_line(document or '')}, {sent_id}"
        self.document = document
        lines = [f"{self.faint % f'[{sent_id}]'} {text}"]
        subject_width = max([_width(slots[0]) for slots, _ in rows], default=0)
        relation_width = max([_width(slots[1]) for slots, _ in rows], default=0)
        if subject_width + relation_width > self.width * 2 // 3:
            subject_width = relation_width = 0  # padding would only make more lines wrap
        for (subject, relation, *others), note in rows:
            cells = [
                self.slots[0] % subject + " " * (subject_width - _width(subject)),
                self.slots[1] % relation + " " * (relation_width - _width(relation) if others else 0),
                *[self.slots[2] % other for other in others],
            ]
            lines.append(_INDENT + self.bar.join(cells) + (self.faint % f"  ({note})" if note else ""))
        if not rows:
            lines.append(_INDENT + self.faint % "(no extraction)")
        return "\n".join(lines) + "\n\n"


def _width(text: str) -> int:
    if text.isascii() or max(text) < "\u0300":  # no combining or wide characters
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


TABLE = _Table()
