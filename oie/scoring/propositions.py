"""The bare tuple that scorers compare, and how files of tuples are read."""

import math
import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike

import msgspec

from oie.data import Extraction, InputError
from oie.data.benchmark_rows import benchie_row, carb_row
from oie.reading.decoding import decoded
from oie.reading.files import PathName, read_bytes

Source = PathName | Iterable[Extraction]
"""A file of JSON Lines or of a benchmark's format (`-` is standard input), or the extractions themselves."""

_NOT_IN_KEY = re.compile(rf"-[LR][RSC]B-|[\s{re.escape(string.punctuation)}]")
_QUOTED_CELL = re.compile(r'"[^"]*(?:""[^"]*)*"')


class Proposition(msgspec.Struct, frozen=True):
    """A predicted or a gold tuple."""

    sentence: str
    """The sentence's text, or in BenchIE its id."""
    relation: str
    arguments: tuple[str, ...]
    confidence: float = 1.0
    extraction: Extraction | None = None
    """What it was made from, unless that was a benchmark's format."""

    def __str__(self) -> str:
        return "; ".join([*self.arguments[:1], self.relation, *self.arguments[1:]])

    @property
    def elements(self) -> tuple[str, str, str]:
        """First argument, relation, and all other arguments as one."""
        return "".join(self.arguments[:1]), self.relation, " ".join(self.arguments[1:])


def sentence_key(text: str) -> str:
    """What joins a sentence to its gold: the text without spaces, ASCII punctuation and bracket escapes."""
    return _NOT_IN_KEY.sub("", composed(text))


def composed(text: str) -> str:
    """Accents compare equal however they were typed."""
    return unicodedata.normalize("NFC", text)


def read_carb_gold(source: Source) -> list[Proposition]:
    """`sentence ⇥ relation ⇥ argument…` without context arguments (`C: `), or extractions as gold."""
    return _read(source, _from_carb_gold, lambda e: _from_carb(carb_row(e), e))


def read_carb(source: Source) -> list[Proposition]:
    """Predictions, as `sentence ⇥ confidence ⇥ relation ⇥ argument…` or as extractions."""
    return _read(source, _from_carb, lambda e: _from_carb(carb_row(e), e))


def read_benchie(source: Source) -> list[Proposition]:
    """Predictions, as `sent_id ⇥ subject ⇥ relation ⇥ object` or as extractions."""
    return _read(source, _from_benchie, lambda e: _from_benchie(row, e) if (row := benchie_row(e)) else None)


def read_rows(file: PathName) -> Iterator[tuple[int, list[str]]]:
    """The line number and the cells of each line of a tab-separated file that is not blank."""
    return _rows(_read_text(file))


def _read(
    source: Source,
    from_row: Callable[[list[str]], Proposition],
    from_extraction: Callable[[Extraction], Proposition | None],
) -> list[Proposition]:
    if not isinstance(source, str | PathLike):
        return [found for extraction in source if (found := from_extraction(extraction))]
    text = _read_text(source)
    propositions = []
    number = 0
    try:
        if re.match(r'\s*\{\s*"', text):
            decode = msgspec.json.Decoder(Extraction).decode
            for number, line in enumerate(text.split("\n"), 1):  # noqa: B007
                if line.strip() and (found := from_extraction(decode(line))):
                    propositions.append(found)
        else:
            for number, row in _rows(text):  # noqa: B007
                propositions.append(from_row(row))
    except (ValueError, msgspec.DecodeError) as error:
        raise InputError(str(error), str(source), number) from None
    return propositions


def _read_text(file: PathName) -> str:
    return re.sub(r"\r\n?", "\n", "".join(decoded(read_bytes(file), str(file))))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    rows = [[cell.strip() for cell in line.split("\t")] for line in composed(text).split("\n")]
    # The formats know no quoting, so quotes are text, unless all stand as a spreadsheet would put them.
    with_quotes = [cell for row in rows for cell in row if '"' in cell]
    from_spreadsheet = all(map(_QUOTED_CELL.fullmatch, with_quotes)) and (
        '""' in text or any(row[0].startswith('"') for row in rows)
    )
    for number, row in enumerate(rows, 1):
        if from_spreadsheet:
            row = [cell[1:-1].replace('""', '"').strip() if '"' in cell else cell for cell in row]
        if any(row):
            yield number, _without_padding(row)


def _without_padding(cells: Sequence[str]) -> list[str]:
    kept = list(cells)
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _from_carb_gold(row: list[str]) -> Proposition:
    if len(row) < 2:
        raise ValueError("CaRB gold has a sentence, a relation and arguments, with tabs between them")
    return Proposition(row[0], row[1], tuple(cell for cell in row[2:] if "C: " not in cell))


def _from_carb(row: list[str], extraction: Extraction | None = None) -> Proposition:
    layout = "a CaRB line has a sentence, a confidence, a relation and arguments, with tabs between them"
    if len(row) < 2:
        raise ValueError(layout)
    try:
        confidence = float(row[1])
    except ValueError:
        confidence = math.nan
    if not math.isfinite(confidence):
        raise ValueError(f"the confidence `{row[1]}` is not a number; {layout}")
    slots = [composed(cell) for cell in _without_padding(row[2:])] or [""]
    return Proposition(row[0], slots[0], tuple(slots[1:]), confidence, extraction)


def _from_benchie(row: list[str], extraction: Extraction | None = None) -> Proposition:
    if not 3 <= len(row) <= 4:
        raise ValueError(
            "a BenchIE line has an id, a subject, a relation and an object, with tabs between them"
        )
    sent_id, subject, relation, other = [*map(composed, row), ""][:4]
    confidence = extraction.confidence if extraction else 1.0
    return Proposition(sent_id, relation, (subject, other), confidence, extraction)
