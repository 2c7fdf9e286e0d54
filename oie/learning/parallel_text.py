"""A corpus and its translation, read side by side for alignment and projection."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import Any

from oie.data import InputError, Sentence
from oie.learning.alignment import Links, align, parse_links
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import Labeller
from oie.learning.plain_lines import NotOneSentence, is_raw, parse_lines
from oie.learning.projection import Method, project
from oie.learning.shifts import STRETCH, Pair, refuse_shift
from oie.pipeline.folders import InputFile
from oie.reading.conllu import OnError, conllu_chunks
from oie.reading.decoding import decoded
from oie.reading.files import PathName, read_bytes, source_name

_BLANK_LINE_AFTER_THE_END: tuple[None, None, Links] = (None, None, [])


class Side:
    """One language's file: CoNLL-U, which is streamed, or raw lines, which are parsed once and kept."""

    def __init__(self, path: PathName, lang: str | None = None) -> None:
        self.path, self.name = path, source_name(path)
        self._parsed = list(parse_lines(path, lang)) if is_raw(path) else None

    def sentences(self) -> Iterator[Sentence | InputError]:
        if self._parsed is None:
            return chain.from_iterable(conllu_chunks(read_bytes(self.path), self.name))
        return iter(self._parsed)

    def labelled(self, labeller: Labeller) -> Iterator[LabelledSentence | InputError]:
        if self._parsed is None:
            return labeller.items(InputFile(self.path))
        return labeller.labelled(self.sentences())


def align_sides(source: Side, target: Side) -> list[Links]:
    """A broken sentence gets no links."""
    words = (map(_words, side.sentences()) for side in (source, target))
    pairs = list(_side_by_side((source.name, target.name), *words))
    return align([pair[0] for pair in pairs], [pair[1] for pair in pairs]) if pairs else []


def read_links(path: PathName) -> Iterator[Links]:
    """A Pharaoh file has a line for each pair of sentences, which is empty where nothing is linked."""
    for number, line in enumerate("".join(decoded(read_bytes(path), source_name(path))).splitlines(), 1):
        try:
            yield parse_links(line)
        except InputError as error:
            raise InputError(error.cause, source_name(path), number) from None


class Projector:
    def __init__(self, labeller: Labeller, method: Method = "tree") -> None:
        self._labeller = labeller
        self._method = method
        self.offered = 0
        """How many facts the source sentences have had so far."""
        self.left_out = 0
        """How many pairs of raw lines were not one sentence each."""

    def project(
        self, source: Side, target: Side, links: Iterable[Links], links_name: str, on_error: OnError
    ) -> Iterator[LabelledSentence]:
        """A broken sentence goes to `on_error`. Files that do not belong together raise `InputError`."""
        names = source.name, target.name, links_name
        rows = _side_by_side(names, source.labelled(self._labeller), target.sentences(), links)
        stretch: list[Pair] = []
        for number, (example, sentence, its_links) in enumerate(rows, 1):
            if isinstance(example, NotOneSentence) or isinstance(sentence, NotOneSentence):
                self.left_out += 1
                continue
            if errors := [item for item in (example, sentence) if isinstance(item, InputError)]:
                for error in errors:
                    on_error(error)
                continue
            stretch.append((example.sentence, sentence))
            if len(stretch) % STRETCH == 0:
                refuse_shift(stretch := stretch[-STRETCH:])
            self.offered += len(example.facts)
            try:
                yield project(example, sentence, its_links, self._method)
            except InputError as error:
                refuse_shift(stretch[-STRETCH:])
                hint = "links count the words of CoNLL-U from 0, source first"
                raise InputError(f"{error.cause}; {hint}", links_name, number) from None
        refuse_shift(stretch[-STRETCH:])


def _words(sentence: Sentence | InputError) -> list[str]:
    return [] if isinstance(sentence, InputError) else sentence.forms


def _side_by_side(names: tuple[str, ...], *files: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    rows = (row for row in zip_longest(*files) if row != _BLANK_LINE_AFTER_THE_END)
    for done, row in enumerate(rows):
        if None in row:
            lengths = [done] * len(files)
            for later in chain([row], rows):
                lengths = [length + (item is not None) for length, item in zip(lengths, later, strict=True)]
            sizes = ", ".join(f"{name} has {size:,}" for name, size in zip(names, lengths, strict=True))
            raise InputError(f"the files do not have the same number of sentences: {sizes}")
        yield row
