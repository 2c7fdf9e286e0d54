"""An extraction as a row of each benchmark's format. Writers and scorers share this, so they agree."""

from oie.data.extraction import Extraction


def carb_row(extraction: Extraction) -> list[str]:
    """Sentence, confidence, relation, arguments. No cell holds a tab or a line break."""
    arguments = [argument.marked_text for argument in extraction.arguments]
    return _tidy([extraction.sentence, str(extraction.confidence), extraction.relation.text, *arguments])


def benchie_row(extraction: Extraction) -> list[str] | None:
    """Sentence id, subject, relation and the other arguments as one; None if BenchIE has no place for it."""
    if extraction.implicit or len(extraction.arguments) < 2:
        return None
    subject, *others = [argument.marked_text for argument in extraction.arguments]
    row = _tidy([extraction.sent_id, subject, extraction.relation.text, " ".join(others)])
    return row if all(row) else None


def _tidy(cells: list[str]) -> list[str]:
    if "".join(cells).isprintable():  # so the only white space is the plain space
        return [cell.strip() for cell in cells]
    return [" ".join(cell.split()) for cell in cells]
