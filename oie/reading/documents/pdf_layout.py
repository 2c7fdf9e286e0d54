"""The lines of a PDF page, with what only its geometry shows: the cells of tables, and headings.

They are written as for a web page: `|` parts the cells of a row, and a heading begins with `#`.
"""

import re
from collections.abc import Iterator
from itertools import compress, groupby, pairwise
from math import hypot, inf
from statistics import median_high
from typing import Any, NamedTuple

from pypdfium2 import raw

# Distances are in ems, that is, in the size of the type.
_CELL_GAP = 0.9
_WIDEST_SPACE = 3
"""Of justified text."""
_SAME = 0.2
_LINE_STEP = 1.6
_TALLEST_CELL = 15
_NARROWEST_COLUMN = 12
_HEADING_SIZE = 1.12

_NEAR_LINES = 8
_FULL = 0.7  # of the widest line
_HEADING_LINES = 3

_BREAKING_HYPHENS = "\x02\ufffe"  # as PDFium marks one at the end of a line
_LINE = re.compile(rf"[^\r\n{_BREAKING_HYPHENS}]+[{_BREAKING_HYPHENS}]?")
_WORD = re.compile(r"[^ \t\xa0]+")
_LEGIBLE = re.compile(r"[^\s\x00-\x1f]")
_ITEM_MARK = re.compile(r"\W|\(?(?:[\d.]{1,8}|[a-zA-Z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+")
# A glyph that the font gives no letter for comes as a control character. `tidying` may restore it.
_LETTERS = dict.fromkeys(range(32), "\0") | dict.fromkeys(map(ord, _BREAKING_HYPHENS), "-")


class Line(NamedTuple):
    text: str
    size: float
    """Of most of its type."""


class _Run(NamedTuple):
    """Words that belong together, and their place in the direction of writing."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    """Infinite where the file's figure cannot be right, as for some bitmap fonts: then no gap is wide."""


def page_lines(text_page: Any) -> list[Line]:
    """A row of a table is one line, even if its cells are wrapped."""
    rows: list[list[list[_Run]]] = []  # each of cells, each of lines
    for first, *others in _lines_in_cells(list(_printed_lines(text_page))):
        row = rows[-1] if rows else []
        if len(row) > 1 and _is_below(first, row[-1][-1]) and first.left > row[-2][-1].right:
            row[-1].append(first)
        elif len(row) > 1 and _is_beside(first, row[-1][-1]):
            row.append([first])
        elif row and (wrapped := _wrapped_cell(rows, first)):
            rows[-wrapped:] = [[[each[0][0] for each in rows[-wrapped:]], [first]]]
        else:
            rows.append([[first]])
        rows[-1] += ([cell] for cell in others)
    return [
        Line(" | ".join(" ".join(run.text for run in cell) for cell in row), row[0][0].size) for row in rows
    ]


def with_headings(lines: list[Line], usual_size: float) -> Iterator[str]:
    """A heading is a few lines in larger type than the text, which do not run on into it."""
    groups = [list(group) for _, group in groupby(lines, lambda line: line.size)]
    for group, following in pairwise([*groups, []]):
        texts = [line.text for line in group]
        is_large = following and group[0].size >= _HEADING_SIZE * max(usual_size, following[0].size)
        is_closed = following and texts[-1][-1] not in ",:;-" and not following[0].text[0].islower()
        if is_large and is_closed and len(texts) <= _HEADING_LINES:
            yield "# " + " ".join(texts)
        else:
            yield from texts


def _printed_lines(text_page: Any) -> Iterator[list[_Run]]:
    # Character by character, since PDFium's own text leaves some out, and so loses their places.
    codes = (raw.FPDFText_GetUnicode(text_page.raw, index) for index in range(text_page.count_chars()))
    text = "".join(chr(code if code < 0x110000 else 0) for code in codes)
    for line in _LINE.finditer(text):
        if words := [
            _word(text_page, word) for word in _WORD.finditer(text, *line.span()) if _LEGIBLE.search(word[0])
        ]:
            yield words


def _word(text_page: Any, word: re.Match[str]) -> _Run:
    matrix, first, last = raw.FS_MATRIX(), raw.FS_RECTF(), raw.FS_RECTF()
    raw.FPDFText_GetMatrix(text_page.raw, word.start(), matrix)
    raw.FPDFText_GetLooseCharBox(text_page.raw, word.start(), first)
    raw.FPDFText_GetLooseCharBox(text_page.raw, word.end() - 1, last)
    scale = hypot(matrix.a, matrix.b) or 1
    cos, sin = matrix.a / scale, matrix.b / scale  # a wide table is often turned on its side
    corners = [(x, y) for box in (first, last) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    along = [x * cos + y * sin for x, y in corners]
    size = round(abs(raw.FPDFText_GetFontSize(text_page.raw, word.start())) * scale, 1)
    return _Run(
        word[0].translate(_LETTERS).encode("utf-16", "surrogatepass").decode("utf-16", "replace"),
        min(along),
        max(along),
        min(y * cos - x * sin for x, y in corners),
        size if max(along) - min(along) < 2 * size * len(word[0]) else inf,
    )


def _lines_in_cells(lines: list[list[_Run]]) -> Iterator[list[_Run]]:
    """The spaces of a justified line may be wide too, but it has the edges of the lines of its paragraph."""
    wholes = list(map(_joined, lines))
    gaps = [_gaps(words, whole.size) for words, whole in zip(lines, wholes, strict=True)]
    is_prose = [len(each) > 1 and max(each) < _CELL_GAP for each in gaps]
    for number, (words, whole, own) in enumerate(zip(lines, wholes, gaps, strict=True)):
        near = slice(max(0, number - _NEAR_LINES), number + _NEAR_LINES + 1)
        if any(_has_same_edges(whole, other) for other in compress(wholes[near], is_prose[near])):
            least = max(_WIDEST_SPACE, min(own, default=0) + _CELL_GAP)
        else:
            least = _CELL_GAP
        cuts = [place for place, gap in enumerate(own, 1) if gap >= least]
        if cuts[:1] == [1] and _ITEM_MARK.fullmatch(words[0].text):
            del cuts[0]
        yield [_joined(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])]


def _gaps(words: list[_Run], em: float) -> list[float]:
    """One after a stop counts half, as some printers set two spaces there."""
    return [
        max(b.left - a.right, a.left - b.right) / em / (2 if a.text[-1] in ".?!" else 1)
        for a, b in pairwise(words)
    ]


def _has_same_edges(run: _Run, other: _Run) -> bool:
    return max(abs(run.left - other.left), abs(run.right - other.right)) <= _SAME * run.size


def _joined(words: list[_Run]) -> _Run:
    size = median_high(word.size for word in words)
    left, right = min(word.left for word in words), max(word.right for word in words)
    return _Run(" ".join(word.text for word in words), left, right, words[0].bottom, size)


def _wrapped_cell(rows: list[list[list[_Run]]], run: _Run) -> int:
    """How many of the last lines are the first cell of a row whose second is `run`."""
    cell: list[_Run] = []
    for (line, *_), *others in reversed(rows):
        if others or not (_leads_to(line, cell[-1], run) if cell else _is_beside(run, line)):
            break
        cell.append(line)
    return 0 if len(cell) > 1 and _is_column(cell, run) else len(cell)


def _is_column(upwards: list[_Run], following: _Run) -> bool:
    """Whether these lines are a short column of a page, whose sentence may run on into the next."""
    last, width = upwards[0], max(line.right - line.left for line in upwards)
    is_full = last.right - last.left >= _FULL * width
    is_alike = following.right - following.left >= _FULL * width
    return width >= _NARROWEST_COLUMN * last.size and (is_full or is_alike)


def _leads_to(line: _Run, below: _Run, next_cell: _Run) -> bool:
    """Whether a line is part of the cell below it, and not of the text above the table."""
    is_open = line.size == below.size and line.text[-1] not in ".:" and line.right < next_cell.left
    return _is_below(below, line) and (is_open or _is_beside(next_cell, line))


def _is_below(run: _Run, above: _Run) -> bool:
    """Whether it is the next line of the same column."""
    overlaps = run.left < above.right and above.left < run.right
    return overlaps and _SAME < (above.bottom - run.bottom) / above.size <= _LINE_STEP


def _is_beside(run: _Run, before: _Run) -> bool:
    """Whether it may begin the next cell. The next column of a page begins much higher."""
    em = before.size
    return (run.left - before.right) / em >= _CELL_GAP and -1 < (
        run.bottom - before.bottom
    ) / em <= _TALLEST_CELL
