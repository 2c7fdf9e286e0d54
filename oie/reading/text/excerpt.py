"""Text that remembers where each of its characters came from."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Excerpt(NamedTuple):
    text: str
    starts: list[int]
    """For each character, where what it stands for begins in the original."""
    ends: list[int]

    @classmethod
    def of(cls, original: str, start: int, end: int) -> "Excerpt":
        return cls(original[start:end], list(range(start, end)), list(range(start + 1, end + 1)))

    def part(self, start: int, end: int | None = None) -> "Excerpt":
        return Excerpt(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def stripped(self, characters: str = " ") -> "Excerpt":
        start, end = len(self.text) - len(self.text.lstrip(characters)), len(self.text.rstrip(characters))
        return self if end - start == len(self.text) else self.part(start, end)

    def replaced(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Excerpt":
        """As `re.sub`. What is put in stands for all that it replaces."""
        pieces, done = [], 0
        for found in pattern.finditer(self.text):
            if (text := new if isinstance(new, str) else new(found)) != found[0]:
                start, end = found.span()
                places = [self.starts[start]] * len(text), [self.ends[end - 1]] * len(text)
                pieces += [self.part(done, start), Excerpt(text, *places)]
                done = end
        return joined([*pieces, self.part(done)]) if pieces else self


def joined(pieces: Iterable[Excerpt], between: str = "") -> Excerpt:
    """`between` is one character or none, and stands for nothing in the original."""
    texts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for piece in pieces:
        if piece.text:
            if between and texts:
                starts.append(ends[-1])
                ends.append(ends[-1])
            texts.append(piece.text)
            starts += piece.starts
            ends += piece.ends
    return Excerpt(between.join(texts), starts, ends)
