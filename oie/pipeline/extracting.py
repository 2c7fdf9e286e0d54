"""From chunks to extractions: choosing the extractor for an input, and running it."""

import gc
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, cast

from oie.data import Extraction, Extractor, InputError, OieError, Sentence
from oie.data.languages import language_code
from oie.data.sentence_graph import SentenceGraph
from oie.engine import UNIVERSAL, Grammar, load_grammar, shipped_grammars
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.pipeline.conversion import ConvertedChunk, choose_conversion
from oie.pipeline.inputs import Chunk, file_chunks
from oie.pipeline.labels import check_scheme, label_check, stray_labels
from oie.pipeline.languages import choose_language
from oie.reading.files import OnProgress, PathName
from oie.reading.text import Parser
from oie.reading.tokenised import TOKENISED
from oie.writing.formats import Result

GrammarChoice = str | Path | Extractor
"""A shipped grammar's name, a grammar's path, or a loaded grammar or model."""

_BROKEN_SENTENCES_TO_GIVE_UP = 100

_log = logging.getLogger("oie")

shipped_grammar = cache(load_grammar)


class Batch(NamedTuple):
    chunk: Chunk
    lang: str = UNIVERSAL


@dataclass
class Pipeline:
    """What to extract with, and which extractions to keep. Workers get a copy."""

    grammar: GrammarChoice = "facts"
    lang: str | None = None
    min_confidence: float = 0
    asserted_only: bool = False
    parser: str | None = None
    parser_model: str | None = None
    _warned: bool = field(default=False, init=False, repr=False, compare=False)
    _announced: str = field(default="", init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not 0 <= self.min_confidence <= 1:
            raise OieError(f"`min_confidence` is {self.min_confidence}, but confidences lie between 0 and 1")
        self.lang = language_code(self.lang) if self.lang else getattr(self.grammar, "lang", None)
        if isinstance(self.grammar, str | Path) and self.grammar not in shipped_grammars():
            self.grammar = load_grammar(self.grammar, UNIVERSAL)

    def extractor(self, lang: str) -> Extractor:
        if isinstance(self.grammar, str | Path):
            return shipped_grammar(self.grammar, lang)
        return self.grammar.in_language(lang) if hasattr(self.grammar, "in_language") else self.grammar

    @property
    def text_parser(self) -> Parser:
        if not (self.parser or self.parser_model or getattr(self.grammar, "needs_tree", True)):
            return Parser(TOKENISED)
        return Parser(self.parser, self.parser_model, None if self.lang == UNIVERSAL else self.lang)

    def file_batches(self, path: PathName, on_progress: OnProgress | None = None) -> Iterator[Batch]:
        return self.batches(file_chunks(path, on_progress, self.text_parser))

    def batches(self, chunks: Iterable[Chunk]) -> Iterator[Batch]:
        """The first chunk of an input settles its language and scheme, and whether it can be used."""
        chunks = iter(chunks)
        first = next(filter(None, map(list, chunks)), [])
        sample = [item for item in first if isinstance(item, Sentence)]
        try:
            if not sample and len(first) >= _BROKEN_SENTENCES_TO_GIVE_UP:
                raise _unreadable(first)
            lang = self._language(sample)
            if sample:
                self._warn_if_unsafe(self.extractor(lang))
                unknown_labels = label_check(self.extractor(lang))
                if conversion := choose_conversion(sample, unknown_labels):
                    first = list(ConvertedChunk(first, conversion))
                    chunks = (ConvertedChunk(chunk, conversion) for chunk in chunks)
                    if sample[0].conllu:
                        _log.info("%s: converting from %s", sample[0].source or "input", conversion.stem)
                else:
                    check_scheme(sample, unknown_labels)
        except InputError as error:
            yield Batch([error])
            return
        for chunk in chain([first], chunks):
            yield Batch(chunk, lang)

    def results(self, batch: Batch) -> Iterator[Result | InputError]:
        """Each sentence with its extractions, or the reason why it is refused."""
        items = iter(batch.chunk)
        while True:
            with _no_garbage_collection():
                results = list(self._extract(list(islice(items, SENTENCES_AT_ONCE)), batch.lang))
            if not results:
                return
            yield from results
            del results  # so that the next sentences take the memory of these, which is still in the cache

    def graphs(self, batch: Batch) -> Iterator[tuple[Sentence, SentenceGraph] | InputError]:
        """Each sentence with its graph as the rules leave it, or the reason why it is refused."""
        grammar = self.extractor(batch.lang)
        for item in _labels_checked(batch.chunk, grammar):
            if not isinstance(grammar, Grammar):
                raise OieError("a model makes no graph of a sentence; use a grammar for this format")
            try:
                yield item if isinstance(item, InputError) else (item, grammar.converted(item))
            except InputError as error:
                yield error

    def _extract(self, chunk: list[Sentence | InputError], lang: str) -> Iterator[Result | InputError]:
        if not any(isinstance(item, Sentence) for item in chunk):  # a chunk of errors needs no grammar
            yield from cast(list[InputError], chunk)
            return
        extractor = self.extractor(lang)
        checked = list(_labels_checked(chunk, extractor))
        results = iter(_extract_each(extractor, [item for item in checked if isinstance(item, Sentence)]))
        for item in checked:
            if isinstance(item, InputError):
                yield item
            elif isinstance(result := next(results), InputError):
                yield InputError(result.cause, result.source or item.source, result.line or item.line)
            else:
                yield item, self._wanted(result)

    def _wanted(self, extractions: list[Extraction]) -> list[Extraction]:
        if self.asserted_only:
            extractions = [e for e in extractions if e.asserted is not False]
        if self.min_confidence:
            extractions = [e for e in extractions if e.confidence >= self.min_confidence]
        return extractions

    def _warn_if_unsafe(self, extractor: Extractor) -> None:
        if isinstance(extractor, Grammar) and extractor.definitions.unsafe and not self._warned:
            _log.warning("%s", extractor.definitions.unsafe)
            self._warned = True

    def _language(self, sample: list[Sentence]) -> str:
        if not sample or not (isinstance(self.grammar, str) or hasattr(self.grammar, "in_language")):
            return UNIVERSAL
        lang, notice, level = choose_language(sample, self.lang)
        if notice and notice != self._announced:
            _log.log(level, "%s: %s", sample[0].source or "input", notice)
        self._announced = notice
        return lang


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Sentences and their graphs leave no cycles behind, so looking for some is wasted time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _labels_checked(chunk: Chunk, extractor: Extractor) -> Iterator[Sentence | InputError]:
    """A sentence with a label that the extractor does not know gives way to an error."""
    unknown_labels = label_check(extractor)
    for item in chunk:
        if isinstance(item, Sentence) and (labels := unknown_labels(item)):
            yield stray_labels(item, labels)
        else:
            yield item


def _extract_each(extractor: Extractor, sentences: list[Sentence]) -> list[list[Extraction] | InputError]:
    if isinstance(extractor, Grammar):
        return extractor.extract_each(sentences)
    results: list[list[Extraction] | InputError] = []
    for sentence in sentences:
        try:
            results.append(extractor.extract(sentence))
        except InputError as error:
            results.append(error)
    return results


def _unreadable(errors: list[Sentence | InputError]) -> InputError:
    error = errors[0]
    assert isinstance(error, InputError)
    cause = f"{error.cause}; the file is skipped, as none of its first {len(errors)} sentences can be read"
    return InputError(cause, error.source, error.line)
