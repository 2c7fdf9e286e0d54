"""From blocks to passages: what the parser gets at a time, with what the layout says about its truth.

A sentence that leads into a list is completed by each item in turn ("The shop sells: tents"). Where it cannot
be, and does not vouch for the items ("These are false:"), it is their frame, and they are not asserted.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import NamedTuple

from oie.reading.text.excerpt import Excerpt, joined
from oie.reading.text.forms import answers, box_before
from oie.reading.text.layout import COLONS, MAX_BLOCK, TextBlock
from oie.reading.text.sentences import sentence_spans
from oie.reading.words import TextWords

_WORD = re.compile(r"[^\W\d_]+(?:['’](?:t\b)?)?")
_CELL = re.compile(r"[^|]+")
_QUOTATION = re.compile(r'“[^“”]+”|„[^„“”]+[“”]|«[^«»]+»|»[^\s«»][^«»]*«|(?<!\w)"[^\s"][^"]*"(?!\w)')
_LABEL = re.compile(r"([^:]{1,80}?) ?: ")
_SHORT_LABEL, _SHORT_ITEM = 3, 8  # words
_LONGEST_LEAD_IN = 600
_DEEPEST_LIST = 8
_LOOK_AHEAD = 50  # blocks


IsUnfinished = Callable[[str, str], bool]
"""Whether a lead-in, with this first item, ends in a word that wants something after it."""


class Frame(NamedTuple):
    """Why a passage is not asserted."""

    text: str
    start: int = 0
    """Where in the passage it begins to hold."""
    is_quotation: bool = False


class Passage(NamedTuple):
    """Most often one sentence."""

    excerpt: Excerpt
    frame: Frame | None = None
    seams: tuple[int, ...] = ()
    """The colons at which items were joined to their lead-in. The parser does not see them."""


@dataclass
class _List:
    """A list that has begun, or may begin with the next block."""

    lead_in: Passage | None
    """Only if its items complete it."""
    frame: str | None
    is_choice: bool = False
    shape: tuple[str | None, int] | None = None
    """The mark and indent of its items."""
    is_section: bool = False
    """Whether it lasts until the next heading."""
    is_spaced: bool = False
    """Whether its items may be paragraphs without marks."""


def passages(
    blocks: Iterator[tuple[TextBlock, Excerpt]], words: TextWords, is_unfinished: IsUnfinished
) -> Iterator[Passage]:
    lists: list[_List] = []
    ahead = deque(islice(blocks, _LOOK_AHEAD))
    while ahead:
        block, text = ahead.popleft()
        ahead.extend(islice(blocks, 1))
        while lists and not _belongs(block, text.text, lists):
            lists.pop()
        found = list(_own_passages(text, words))
        if lists and found:
            found = _as_item(found, lists[-1], words)
        if found and ahead and (begun := _begun_list(found[-1], block, *ahead[0], words, is_unfinished)):
            begun.is_choice = _is_choice(ahead, words)
            lists = [*lists[-_DEEPEST_LIST:], begun]
            found = found[:-1] if begun.lead_in else found
        yield from found


def _own_passages(text: Excerpt, words: TextWords) -> Iterator[Passage]:
    box, is_empty = box_before(text.text)
    start = box
    for end, answer_end, is_yes in [*answers(text.text, words), (len(text.text), 0, True)]:
        cells = [text.part(*cell.span()).stripped() for cell in _CELL.finditer(text.text, start, end)]
        found = [passage for cell in cells if cell.text for passage in _sentences(cell, words)]
        if is_empty:
            found = [passage._replace(frame=Frame(text.text[:box].strip())) for passage in found]
        elif found and not is_yes:
            found[-1] = found[-1]._replace(frame=Frame(text.text[end:answer_end].strip(" :|=.;,-–—")))
        elif len(cells) == 2 and _is_denying_label(cells[1].text, words):  # a verdict beside its claim
            found = [passage._replace(frame=Frame(cells[1].text)) for passage in found]
        yield from found
        start = answer_end


def _sentences(text: Excerpt, words: TextWords) -> Iterator[Passage]:
    quotations = [found.span() for found in _QUOTATION.finditer(text.text)]
    spans = list(sentence_spans(text.text, words))
    labelled = None  # a short label holds until the next one
    for (start, end), following in zip_longest(spans, spans[1:]):
        sentence, frame = text.part(start, end), None
        verdict = text.text[slice(*following)].rstrip(".!") if following else ""
        if label := _LABEL.match(sentence.text):
            frame = Frame(label[1], label.end()) if _denies(label[1], words) else None
            labelled = Frame(label[1]) if _is_denying_label(label[1], words) else None
        if verdict.lower() in words.denials:  # "Bats are blind. False."
            frame = Frame(verdict)
        elif len(spans) > 1 and any(first <= start and end <= last for first, last in quotations):
            frame = frame or Frame("", is_quotation=True)
        yield Passage(sentence, frame or labelled)


def _belongs(block: TextBlock, text: str, lists: list[_List]) -> bool:
    """Whether a block is part of the innermost list. The first item sets the shape of the others."""
    inner, shape = lists[-1], (block.mark, block.indent)
    if block.mark == "heading":
        return False
    if inner.is_section:
        return True
    if inner.shape is None:
        is_sibling = len(lists) > 1 and lists[-2].shape == shape and block.is_item and not inner.frame
        inner.shape, inner.is_spaced = shape, inner.is_spaced and block.is_set_apart
        return not is_sibling or inner.lead_in is not None
    mark, indent = inner.shape
    if block.mark is None and text[:1].islower() and (inner.frame or mark is None):  # "then the tank bursts"
        return True
    if mark is None:  # lines without marks, up to a blank line
        return not block.is_set_apart or (inner.is_spaced and ". " not in text)
    if block.is_item and block.mark != mark:
        return block.indent > indent or all(outer.shape != shape for outer in lists)
    return block.indent > indent or (block.is_item and block.indent > indent - 2)


def _as_item(found: list[Passage], under: _List, words: TextWords) -> list[Passage]:
    frame = None if under.frame is None else Frame(under.frame)
    lead_in, item = under.lead_in, found[0]
    # Each sentence's text runs from the lead-in to its item, so a very long list would fill the memory.
    if lead_in and item.excerpt.ends[-1] - lead_in.excerpt.starts[0] <= 2 * MAX_BLOCK:
        own = _without_connector(item.excerpt, words)
        colon = len(lead_in.excerpt.text) - 1
        seams = (*lead_in.seams, colon) if lead_in.excerpt.text[colon] == ":" else lead_in.seams
        if item.frame or under.is_choice:
            whole: Frame | None = Frame(item.frame.text if item.frame else lead_in.excerpt.text)
        elif not words.knows_lead_ins or _words(lead_in.excerpt.text)[-1] in words.conditionals:
            whole = Frame(lead_in.excerpt.text.rstrip(": "))  # lest the parser miss the condition
        else:
            whole = lead_in.frame or (frame and frame._replace(start=colon + 1))
        first = Passage(joined([lead_in.excerpt, own], " "), whole, seams)
        return [first, *(passage._replace(frame=frame or passage.frame) for passage in found[1:])]
    return [passage._replace(frame=frame or passage.frame) for passage in found]


def _without_connector(item: Excerpt, words: TextWords) -> Excerpt:
    """An item without the "; or" that links it to the next."""
    body, _, last = item.text.rpartition(" ")
    if body and last.lower() in words.conjunctions:
        item = item.part(0, len(body))
    return item.part(0, len(item.text.rstrip(",; ")) or None)


def _is_choice(blocks: deque[tuple[TextBlock, Excerpt]], words: TextWords) -> bool:
    """Whether the items from here on are linked by "or", so that none holds by itself."""
    shape = blocks[0][0].mark, blocks[0][0].indent
    for block, text in blocks:
        if (block.mark, block.indent) != shape or not block.is_item:
            break
        parts = text.text.lower().split()
        if parts and not words.disjunctions.isdisjoint([parts[0], parts[-1]]):
            return True
    return False


def _begun_list(
    last: Passage,
    block: TextBlock,
    following: TextBlock,
    item: Excerpt,
    words: TextWords,
    is_unfinished: IsUnfinished,
) -> _List | None:
    text = last.excerpt.text
    found = _words(text)
    if not found:
        return None
    inherited = last.frame.text if last.frame and not last.frame.is_quotation else None
    has_colon = text.endswith(COLONS)
    is_new_list = following.is_item and (following.mark, following.indent) != (block.mark, block.indent)
    if block.mark == "heading" or (not has_colon and text[-1].isalpha() and _is_denying_label(text, words)):
        is_section = block.mark == "heading" and _is_denying_label(text, words)
        is_frame = is_section or (is_new_list and _denies(text, words))
        return _List(None, text, is_section=is_section) if is_frame else None
    if not (has_colon or is_new_list):
        return None
    doubts = not (words.denials | words.hedges | words.negators | words.subordinators).isdisjoint(found)
    doubts |= not words.knows_lead_ins
    frame = (
        text.rstrip(": ") if doubts or any(word.endswith(words.contractions) for word in found) else inherited
    )
    points = not words.pointers.isdisjoint(found)
    if not (has_colon or text[-1].isalpha()):
        is_frame = points or _denies(text, words) or not words.knows_lead_ins
        return _List(None, frame) if frame and is_frame else None
    is_open = words.leaves_open(found[-1])
    can_go_on = following.is_item or is_open or not following.is_set_apart
    if following.mark != "heading" and can_go_on and len(text) < _LONGEST_LEAD_IN:
        if (
            lead_in := _without_pointer(last, words)
            if following.is_item and item.text.count(" ") < _SHORT_ITEM
            else None
        ):
            if is_unfinished(lead_in.excerpt.text.rstrip(": "), item.text):
                return _List(lead_in, frame)
        elif is_open or (len(found) > 1 and not points and is_unfinished(text.rstrip(": "), item.text)):
            return _List(last, frame)
    return _List(None, frame, is_spaced=bool(frame and points)) if has_colon or (frame and points) else None


def _without_pointer(lead_in: Passage, words: TextWords) -> Passage | None:
    """ "The shop sells the following items:" as "The shop sells:"."""
    excerpt = lead_in.excerpt
    found = list(_WORD.finditer(excerpt.text))[-3:]
    pointers = [at for at, word in enumerate(found) if word[0].lower() in words.pointers]
    if not pointers or not excerpt.text.endswith(":"):
        return None
    first = next((word for word in found[: pointers[0]] if word[0] in words.openers), found[pointers[0]])
    before = excerpt.part(0, first.start()).stripped()
    if before.text.count(" ") < 1:
        return None
    return lead_in._replace(excerpt=joined([before, excerpt.part(len(excerpt.text) - 1)]))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def _denies(text: str, words: TextWords) -> bool:
    return not words.denials.isdisjoint(_words(text))


def _is_denying_label(text: str, words: TextWords) -> bool:
    """Such as "Common myths"."""
    return text.count(" ") < _SHORT_LABEL and _denies(text, words)
