"""From the lines of a document to its blocks: paragraphs, headings, items of lists and rows of tables."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

from oie.data.sentence import Span
from oie.reading.text.forms import is_answer, is_form_line
from oie.reading.words import TextWords

MAX_BLOCK = 10_000
COLONS = (":", "：")

_NARROWEST_WRAP, _WIDEST_WRAP = 30, 160
_FULL = 0.7  # of the widest line
_FURNITURE_LINES, _FURNITURE_WIDTH = 4, 100
_LINE = re.compile(r"[^\s>][^\n\r\f\v\x85\u2028\u2029]*")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\x85\u2028]")
_MARK = re.compile(
    r"(?:(?P<heading>#{1,6}\s+(?:(?:[\d.]{1,8}|[A-Z])\.\s)?)"
    r"|(?P<bullet>(?:[-*+–—·]\s){1,3}|[•‣◦▪▫●○■➢►→✓✔\uf0a7\uf0b7])"
    r"|(?P<box>(?=[☐☑☒□]|\[[ xX]?\] ))"
    r"|(?P<number>\(?\d{1,3}(?:\.\d{1,2})*(?:[.)°º]\)?(?= +[^\s\d])|\.?\t)|\d{1,2}(?:\.\d{1,2})+(?= +[A-Z]))"
    r"|(?P<letter>\(?(?:[a-z]|[ivx]{2,4})[.)]\s|\(?(?:[A-Z]|[IVX]{2,4})\)\s)|(?P<initial>[A-Z]\.\s))\s*"
)
_RULE = re.compile(r"[-=_*~+|:. ]{3,}")
_NUMBERS = re.compile(r"[-–—\[(\s]*\d{1,4}(?:\s*(?:/|[^\W\d]{2,3})\s*\d{1,4})?[-–—\])\s]*")
_FINISHED = re.compile(r"""[.!?…。！？][)\]"'”’»*_ ]*(?:\[[^\[\]]{1,25}\]|[⁰¹²³⁴-⁹])*$""")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_HYPHENS = ("-", "\xad", "‐", "¬")
_LAST_STOP = re.compile(r"(?s:.*)(?:\w{4}[.!?]\S?\s|[。！？])")
_LAST_SPACE = re.compile(r"(?s:.*)\s")


@dataclass
class TextBlock:
    lines: list[Span]
    """Without marks and indents. Page numbers and running heads may lie between two."""
    mark: str | None = None
    """Of a heading or an item: `heading`, `bullet`, `box`, `number`, `letter` or `initial`."""
    indent: int = 0
    is_set_apart: bool = True
    """Whether a blank line stands before it."""
    follows_colon: bool = False
    """Whether it is one of the lines without marks after a colon."""

    @property
    def is_item(self) -> bool:
        return self.mark not in (None, "heading")


class _Line(NamedTuple):
    text: str
    start: int
    indent: int
    is_set_apart: bool
    is_on_new_page: bool


def blocks(document: str, words: TextWords) -> Iterator[TextBlock]:
    """No sentence runs from one block into the next, unless it leads into a list."""
    for block in _whole_blocks(document, words):
        yield from _within_limit(block, document)


def _whole_blocks(document: str, words: TextWords) -> Iterator[TextBlock]:
    lines, ahead = _lines(document), deque[_Line]()
    block, above, width = None, "", 0
    while True:
        ahead.extend(islice(lines, _FURNITURE_LINES + 1 - len(ahead)))
        if not ahead:
            break
        if block and not _is_finished(above):
            for _ in range(_page_furniture(ahead, words)):
                ahead.popleft()
        line = ahead.popleft()
        mark = _mark(line, above, block, ahead, words)
        width = max(width, len(line.text))
        if block and len(block.lines) == 1 and ahead and not ahead[0].is_set_apart:  # two headlines in a row
            width = max(width, min(len(ahead[0].text), 2 * width))
        if block is None or mark or not _goes_on(block, above, line, ahead, width, words):
            if block:
                yield block
            listed = above.endswith(COLONS) or bool(block and block.follows_colon and not line.is_set_apart)
            block = TextBlock(
                [], mark and mark.lastgroup, line.indent, line.is_set_apart, listed and not mark
            )
            width = len(line.text)
        block.lines.append((line.start + (mark.end() if mark else 0), line.start + len(line.text)))
        above = line.text
    if block:
        yield block


def _lines(document: str) -> Iterator[_Line]:
    end = 0
    for found in _LINE.finditer(document):
        if not _RULE.fullmatch(text := found[0].rstrip()):
            gap = document[end : found.start()]
            *breaks, indent = _LINE_BREAK.split(gap)
            yield _Line(text, found.start(), len(indent), len(breaks) != 1 or "\f" in gap, "\f" in gap)
            end = found.end()


def _mark(
    line: _Line, above: str, block: TextBlock | None, ahead: deque[_Line], words: TextWords
) -> re.Match[str] | None:
    """What begins a heading or an item. The same may be a dash, a date or an initial in running text."""
    if not (mark := _MARK.match(line.text)):
        return None
    if mark["number"] and _first_word(line.text[mark.end() :]).lower() in words.after_ordinals:
        return None
    is_due = above.endswith(COLONS) or (block is not None and block.mark == mark.lastgroup)
    if mark["initial"]:
        return mark if is_due else None
    if is_due or mark["heading"] or block is None or line.is_set_apart or _is_finished(above):
        return mark
    if any((later := _MARK.match(other.text)) and later.lastgroup == mark.lastgroup for other in ahead):
        return mark
    is_plain = not mark[0].startswith(("-", "–", "—", "(")) and not mark["number"]
    last = _last_word(above)
    is_after_short_line = len(above) < _NARROWEST_WRAP and last not in words.linkers
    return mark if is_plain or is_after_short_line or above.endswith(";") or _leads_on(last, words) else None


def _leads_on(word: str, words: TextWords) -> bool:
    return word in words.subordinators or word in words.conjunctions


def _goes_on(
    block: TextBlock, above: str, line: _Line, ahead: deque[_Line], width: int, words: TextWords
) -> bool:
    """Whether a line was broken because it or its page was full, and not because its paragraph ends."""
    below = line.text
    if block.mark == "heading":
        return False
    if is_answer(below, words):
        return above.endswith((":", "?"))
    if is_form_line(above, words):
        return False
    first, last = _first_word(below), _last_word(above)
    if "|" in above or "|" in below:
        return not line.is_set_apart and words.leaves_open(above.rpartition(" ")[2])
    is_full = _FULL * max(width, _NARROWEST_WRAP) <= len(above) + len(first) <= _WIDEST_WRAP
    if above.endswith(COLONS) or (
        block.follows_colon and not line.is_set_apart and _is_bare_item(above, words)
    ):
        return False
    if _is_finished(above):
        return not line.is_set_apart and (first.islower() or is_full)
    if last in words.subordinators or (above.endswith(_HYPHENS) and above[-2:-1].isalpha()):
        return True
    if first.islower():
        return not (block.is_item and line.is_set_apart and above.endswith(";"))
    opens = first.lower() in words.openers and not below.isupper()
    if last in words.linkers or _leads_on(last, words) or (above.endswith(",") and above.count(" ") > 2):
        return not (line.is_set_apart and opens and first != "I" and not line.is_on_new_page)
    if opens or is_form_line(below, words):
        return False
    if above.rpartition(" ")[2] in words.denials | words.hedges:  # as written, so not a heading's capital
        return is_full or line.is_set_apart
    rest = [line, *takewhile(lambda other: not other.is_set_apart, ahead)]
    if len(block.lines) == 1 and all(other.text[0].isupper() and "." not in other.text for other in rest):
        return False  # a statement a line, without stops
    is_running_text = len(block.lines) > 1 or line.is_on_new_page or ". " in above
    return is_full and (is_running_text or not line.is_set_apart)


def _is_bare_item(line: str, words: TextWords) -> bool:
    is_open = words.leaves_open(_last_word(line)) or line.endswith(_HYPHENS)
    return len(line) < _FULL * _NARROWEST_WRAP and not is_open


def _page_furniture(ahead: deque[_Line], words: TextWords) -> int:
    """How many of the next lines are page numbers and running heads in the middle of a sentence."""
    numbers, at_page_end = 0, False
    for count, line in enumerate(ahead):
        is_number = _is_page_number(line.text, words)
        at_page_end |= line.is_on_new_page
        if count and at_page_end and not is_number and _first_word(line.text).islower():
            return count if line.is_set_apart or ahead[count - 1].is_on_new_page else numbers
        is_alone = line.is_set_apart or (count + 1 < len(ahead) and ahead[count + 1].is_on_new_page)
        if is_number and is_alone:
            numbers, at_page_end = numbers + (numbers == count and count + 1 < len(ahead)), True
        elif (
            len(line.text) > _FURNITURE_WIDTH
            or line.text[0].islower()
            or _is_finished(line.text)
            or not (is_alone or at_page_end)
        ):
            break
    return numbers


def _is_page_number(text: str, words: TextWords) -> bool:
    label = _first_word(text.strip("-–—[ "))
    return bool(_NUMBERS.fullmatch(text.replace(label, "", 1) if label.lower() in words.page else text))


def _is_finished(line: str) -> bool:
    return bool(_FINISHED.search(line[-80:]))


def _first_word(line: str) -> str:
    found = _FIRST_WORD.match(line.lstrip("(\"'“„«*_"))
    return found[0] if found else ""


def _last_word(line: str) -> str:
    """In lower case. A single capital is a label, as in "Annex A", and no article."""
    word = line[-30:].rpartition(" ")[2]
    return word.lower() if len(word) > 1 else word


def _within_limit(block: TextBlock, document: str) -> Iterator[TextBlock]:
    """Cuts a long block after sentences."""
    lines = deque(block.lines)
    while lines[-1][1] - lines[0][0] > MAX_BLOCK:
        start = lines[0][0]
        limit = start + MAX_BLOCK
        stop = _LAST_STOP.match(document, start, limit) or _LAST_SPACE.match(document, start, limit)
        cut, first = stop.end() if stop else limit, []
        while lines[0][0] < cut:
            begin, end = lines.popleft()
            first.append((begin, min(end, cut)))
            if cut < end:
                lines.appendleft((cut, end))
        yield TextBlock(first, block.mark, block.indent, block.is_set_apart)
        block.is_set_apart = False
    yield TextBlock(list(lines), block.mark, block.indent, block.is_set_apart)
