"""A stream of text, line by line."""

import re
from collections.abc import Iterable, Iterator

from oie.reading.documents.limits import check_size

_LINE = re.compile(r"[^\r\n]*+(?:\r\n|\n|\r(?!\Z))")


def text_lines(pieces: Iterable[str], source: str) -> Iterator[str]:
    """With their line ends. `splitlines` would also cut at separators that may stand inside a field."""
    begun: list[str] = []
    for piece in pieces:
        begun.append(piece)
        if "\n" not in piece and "\r" not in piece:
            check_size(sum(map(len, begun)), "has a line of", source)
            continue
        text, end = "".join(begun), 0
        while found := _LINE.match(text, end):
            end = found.end()
            yield found[0]
        begun = [text[end:]]
    if last := "".join(begun):
        yield last
