"""Tab-separated values with a header, for spreadsheets and data frames."""

from oie.data import Extraction, Sentence
from oie.writing.formats import by_sentence
from oie.writing.text import one_line, spreadsheet_text

_COLUMNS = (
    "subject relation object more negated modality asserted context implicit confidence rule"
    " source sent_id sentence document roles subject_entity object_entity more_entities"
)
_TRUTH = {True: "true", False: "false", None: ""}


def _cell(text: str) -> str:
    if not (text[:1].isalnum() and text.isprintable()):
        text = spreadsheet_text(one_line(text))
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _lines(sentence: Sentence, extractions: list[Extraction]) -> str:
    origin = "\t".join(
        map(_cell, [sentence.source or "", sentence.sent_id, sentence.text, sentence.document or ""])
    )
    lines = []
    for e in extractions:
        missing = [""] * (2 - len(e.arguments))
        subject, object_, *more = [argument.marked_text for argument in e.arguments] + missing
        names = [argument.entity.name if argument.entity else "" for argument in e.arguments] + missing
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
            _cell(" | ".join([argument.role for argument in e.arguments])),
            _cell(names[0]),
            _cell(names[1]),
            _cell(" | ".join(names[2:])) if any(names[2:]) else "",
        )
        lines.append("\t".join(cells) + "\n")
    return "".join(lines)


TSV = by_sentence(_lines, header=_COLUMNS.replace(" ", "\t") + "\n")
