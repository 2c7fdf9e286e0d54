"""Tab-separated values with a header, for spreadsheets and data frames."""

from oie.data import Extraction, Sentence
from oie.writing.formats import by_sentence
from oie.writing.text import one_line, spreadsheet_text

_COLUMNS = (
    "subject relation object more negated modality asserted context implicit confidence rule"
    " source sent_id sentence"
)
_TRUTH = {True: "true", False: "false", None: ""}


def _cell(text: str) -> str:
    if not (text[:1].isalnum() and text.isprintable()):
        text = spreadsheet_text(one_line(text))
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _lines(sentence: Sentence, extractions: list[Extraction]) -> str:
    origin = f"{_cell(sentence.source or '')}\t{_cell(sentence.sent_id)}\t{_cell(sentence.text)}\n"
    lines = []
    for e in extractions:
        subject, object_, *more = [argument.text for argument in e.arguments] + [""] * (2 - len(e.arguments))
        cells = (
            _cell(subject),
            _cell(e.relation.text),
            _cell(object_),
            _cell(" | ".join(more)) if more else "",
            _TRUTH[e.negated],
            _cell(e.modality) if e.modality else "",
            _TRUTH[e.asserted],
            _cell(" | ".join(map(str, e.context))) if e.context else "",
            _TRUTH[e.implicit],
            str(e.confidence),
            _cell(e.rule),
            origin,
        )
        lines.append("\t".join(cells))
    return "".join(lines)


TSV = by_sentence(_lines, header=_COLUMNS.replace(" ", "\t") + "\n")
