"""Which mentions of a document stand in a quotation, and who speaks it. A quotation may span sentences."""

from collections.abc import Iterable

from oie.data import Sentence
from oie.entities.mentions import Mention, Quotation, SentenceMentions

_LONGEST = 15
"""A quotation that is still open after so many sentences has lost its closing mark."""


def find_quotations(document: Iterable[SentenceMentions]) -> None:
    """Set `quotation` on each mention that stands in one."""
    opened: list[Quotation] = []
    closed: Quotation | None = None
    previous, age = None, 0
    for sentence, mentions, marks, _ in document:
        if (age := age + 1) > _LONGEST:
            opened.clear()
        if not (marks or opened):
            closed = None
            continue
        # In `"Yes," she said. "I did."` the second quotation resumes the first.
        resumed = closed if marks[:1] == [1] and previous and _same_paragraph(previous, sentence) else None
        previous, closed, announced = sentence, None, None
        items: list[Mention | int] = [*marks, *mentions]
        for item in sorted(items, key=lambda each: each if isinstance(each, int) else each.position):
            if isinstance(item, Mention):
                item.quotation = opened[-1] if opened else None
                if item.marks.get("speaks") == "next":
                    announced = item
                elif "speaks" in item.marks and closed and not closed.speaker:
                    closed.speaker = item
            elif not _opens(sentence, item, bool(opened)):
                closed = resumed = opened.pop() if opened else None
            elif not (item == 1 and opened):  # each paragraph of a long quotation opens it again
                opened.append(Quotation(announced or (resumed.speaker if resumed else None)))
                announced, resumed, age = None, None, 0


def _opens(sentence: Sentence, word: int, is_open: bool) -> bool:
    """Languages use the same marks in opposite ways, but an opening one always clings to the next word."""
    start, end, text = sentence.starts[word - 1], sentence.ends[word - 1], sentence.text
    clings_left = bool(text[start - 1 : start].strip(" \n\t\xa0\u202f([")) and start > 0
    clings_right = text[end : end + 1].isalnum()
    return not is_open if clings_left == clings_right else clings_right


def _same_paragraph(first: Sentence, second: Sentence) -> bool:
    if first.offset is None or second.offset is None:
        return False
    return first.line == second.line and second.offset <= first.offset + len(first.text) + 1
