"""Lines of a form, where a clause is only the label of an answer: "Patient smokes: No"."""

import re
from functools import cache

from oie.reading.words import TextWords

_BOX = r"(?:[☐☑☒□■○●]|\[[ xX]?\]|\([ xX]?\))"
_EMPTY_BOX = re.compile(r"(?:[☐□]|\[ ?\]) ?")
_TICKED_BOX = re.compile(r"(?:[☑☒]|\[[xX]\]) ?")
_SEPARATOR = r"(?<=\S)(?: ?[:|=]|(?<=\?)| [-–—]| ?\.{3,80}+|\t| {2})[ \t]{0,80}+"


def answers(text: str, words: TextWords) -> list[tuple[int, int, bool]]:
    """Where each answer stands, with what parts it from its label, and whether it is a plain yes."""
    return [
        (*found.span(), found["answer"].lower() in words.yes)
        for found in _answer_after_label(words).finditer(text)
    ]


def is_form_line(line: str, words: TextWords) -> bool:
    tail = line[-160:]
    return any(end == len(tail) for _, end, _ in answers(tail, words))


def is_answer(line: str, words: TextWords) -> bool:
    word = line[:30].lower().removesuffix(".").replace(" ", "_")
    return word in words.yes or word in words.no


def box_before(text: str) -> tuple[int, bool]:
    """The length of the check box that a line begins with, and whether it is empty."""
    found = _EMPTY_BOX.match(text) or _TICKED_BOX.match(text)
    return (found.end(), found.re is _EMPTY_BOX) if found else (0, False)


@cache
def _answer_after_label(words: TextWords) -> re.Pattern[str]:
    listed = sorted(words.yes | words.no, key=len, reverse=True)
    word = "|".join(re.escape(answer.replace("_", " ")) for answer in listed)
    choice = rf"(?:{_BOX} ?)?(?:{word})(?: ?{_BOX})?"
    answer = rf"{choice}(?: ?[/|]? ?{choice}){{0,3}}|{_BOX}|_{{2,80}}"
    remark = r"(?: ?\([^()]{1,60}\)|(?:,| [-–—]) [^.:;|]{1,40})?"
    return re.compile(rf"{_SEPARATOR}(?P<answer>{answer}){remark} ?(?:[.;,!|](?= |$)|$)", re.IGNORECASE)
