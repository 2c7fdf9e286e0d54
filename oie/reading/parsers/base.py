"""What reading asks of a parser."""

from collections.abc import Iterator

from oie.data import OieError, Sentence


class ParserError(OieError):
    """A parser or its model cannot be loaded."""


class LoadedParser:
    name: str
    """As `Sentence.parser`."""
    lang: str | None
    can_fork = True
    """False if it runs on torch, whose threads and devices do not survive in a forked process."""
    is_misled_by_asides = False
    """Whether it parses a sentence better without what stands in brackets."""

    def parse(self, texts: list[str]) -> Iterator[list[Sentence]]:
        """The sentences of each text, with `offset` as their place in it."""
        raise NotImplementedError

    def knows(self, word: str) -> bool:
        """Whether the model's vocabulary has this spelling."""
        return False

    def rank(self, word: str) -> int | None:
        """The spelling's place among the commonest, if the model tells."""
        return None


def required(lang: str | None) -> str:
    if lang is None:
        raise ParserError("the language of the text is not recognised; give it with the option `lang`")
    return lang
