"""Inputs become batches, a worker's portions, and those become sentences in UD that know their language."""

import logging
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from oie.data import Document, InputError, Sentence
from oie.engine import UNIVERSAL
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.pipeline.conversion import choose_conversion, convert
from oie.pipeline.inputs import Chunk, Input, PassedOver, Trees, marked_document
from oie.pipeline.labels import check_scheme, stray_labels
from oie.pipeline.languages import choose_language, own_language, wrong_grammar
from oie.pipeline.plan import Plan
from oie.reading.conllu import CHUNK_SENTENCES, ConlluChunk, without_errors
from oie.reading.text import parse_documents

MAX_DOCUMENT_SENTENCES = 50_000

_BATCH_CHARACTERS = 30_000
_BATCH_DOCUMENTS = 500
_BROKEN_SENTENCES_TO_GIVE_UP = 100

_log = logging.getLogger("oie")


class Scheme(NamedTuple):
    """How the sentences of one input are read."""

    lang: str = UNIVERSAL
    conversion: Path | None = None


class Batch(NamedTuple):
    """Raw documents, a chunk of trees, or the note that a file was passed over."""

    documents: list[Document]
    chunk: Chunk = ()
    scheme: Scheme = Scheme()
    is_one_document: bool = False
    has_documents: bool = False
    is_passed_over: bool = False


class Parsed(NamedTuple):
    sentences: list[Sentence]
    errors: list[InputError]
    is_document: bool
    """If not, no sentence has to do with the one before."""


class Batcher:
    """Keeps what the user has been told, so that a thousand files in one language give one message."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._language_notice = ""
        self._has_warned = False

    def batches(self, inputs: Iterable[Input]) -> Iterator[Batch]:
        documents: list[Document] = []
        size = 0
        for item in inputs:
            if isinstance(item, Document):
                documents.append(item)
                size += len(item.text)
                if size < _BATCH_CHARACTERS and len(documents) < _BATCH_DOCUMENTS:
                    continue
            if documents:
                yield Batch(documents)
                documents, size = [], 0
            if isinstance(item, Trees):
                yield from self._tree_batches(item)
            elif isinstance(item, PassedOver):
                yield Batch([], is_passed_over=True)
            elif isinstance(item, InputError):
                yield Batch([], [item])
        if documents:
            yield Batch(documents)

    def parsed(self, batch: Batch) -> Iterator[Parsed]:
        """This is the part that a worker does."""
        if batch.documents:
            yield from map(self._parsed_text, parse_documents(batch.documents, self.plan.parser))
            return
        errors: list[InputError] = []
        sentences = without_errors([self._converted(batch.chunk, batch.scheme)], errors.append)
        if batch.is_one_document:
            yield Parsed(list(sentences), [], True)
        else:
            for _, run in groupby(sentences, attrgetter("document")):
                yield from _portions(run, batch.has_documents)
        if errors:
            yield Parsed([], errors, False)

    def sentences(self, inputs: Iterable[Input]) -> Iterator[Sentence | InputError]:
        """For work that needs no documents. A refused sentence keeps its place."""
        for batch in self.batches(inputs):
            if batch.documents:
                for parsed in self.parsed(batch):
                    yield from chain(parsed.sentences, parsed.errors)
            else:
                yield from self._converted(batch.chunk, batch.scheme)

    def _tree_batches(self, trees: Trees) -> Iterator[Batch]:
        """The first sentences of an input settle its language and scheme, and whether it can be used."""
        chunks = iter(trees.chunks)
        unread, first = next(((chunk, items) for chunk in chunks if (items := list(chunk))), ((), []))
        sample = [item for item in first[:CHUNK_SENTENCES] if isinstance(item, Sentence)]
        try:
            if not sample and len(first) >= _BROKEN_SENTENCES_TO_GIVE_UP:
                raise _unreadable(first)
            scheme = self._scheme(sample) if sample else Scheme()
        except InputError as error:
            yield Batch([], [error])
            return
        if trees.is_one_document and self.plan.entities:
            rest = chain(first, chain.from_iterable(chunks))
            while part := list(islice(rest, MAX_DOCUMENT_SENTENCES)):
                yield Batch([], part, scheme, is_one_document=True)
        else:
            yield Batch([], first, scheme, has_documents=_has_documents(unread))
            yield from (Batch([], chunk, scheme, has_documents=_has_documents(chunk)) for chunk in chunks)

    def _parsed_text(self, items: list[Sentence | InputError]) -> Parsed:
        parsed = Parsed([], [item for item in items if isinstance(item, InputError)], True)
        for _, run in groupby((item for item in items if isinstance(item, Sentence)), attrgetter("lang")):
            in_one_language = list(run)
            try:
                scheme = self._scheme(in_one_language[:CHUNK_SENTENCES], in_one_language[0].lang)
            except InputError as error:
                parsed.errors.append(error)
                continue
            converted = self._converted(in_one_language, scheme)
            parsed.sentences.extend(without_errors([converted], parsed.errors.append))
        return parsed

    def _scheme(self, sample: list[Sentence], parsed_as: str | None = None) -> Scheme:
        source = sample[0].source or "input"
        lang, notice, level = choose_language(sample, self.plan.lang, parsed_as)
        extractor = self.plan.extractor.in_language(lang)
        if extractor is self.plan.extractor:
            notice, level = "" if self.plan.lang else wrong_grammar(extractor, lang), logging.WARNING
        if notice and notice != self._language_notice:
            _log.log(level, "%s: %s", source, notice)
        self._language_notice = notice
        if extractor.unsafe and not self._has_warned:
            _log.warning("%s", extractor.unsafe)
            self._has_warned = True
        conversion = choose_conversion(sample, extractor.unknown_labels)
        if not conversion:
            check_scheme(sample, extractor.unknown_labels)
        elif sample[0].conllu:
            _log.info("%s: converting from %s", source, conversion.stem)
        return Scheme(lang, conversion)

    def _converted(self, chunk: Chunk, scheme: Scheme) -> Iterator[Sentence | InputError]:
        for item in chunk:
            if isinstance(item, InputError):
                yield item
                continue
            try:
                sentence = convert(item, scheme.conversion) if scheme.conversion else item
            except InputError as error:
                yield error
                continue
            is_open = sentence.conllu and not self.plan.lang
            lang = own_language(sentence, scheme.lang) if is_open else scheme.lang
            labels = self.plan.extractor.in_language(lang).unknown_labels(sentence)
            yield stray_labels(sentence, labels) if labels else replace(sentence, lang=lang)


def _portions(sentences: Iterator[Sentence], is_document: bool) -> Iterator[Parsed]:
    """A document whole, and lone sentences a few at a time."""
    for first in sentences:
        if is_document or marked_document(first) is not None:
            yield Parsed([first, *sentences], [], True)
        else:
            yield Parsed([first, *islice(sentences, SENTENCES_AT_ONCE - 1)], [], False)


def _has_documents(chunk: Chunk) -> bool:
    return isinstance(chunk, ConlluChunk) and chunk.has_documents


def _unreadable(errors: list[Sentence | InputError]) -> InputError:
    error = errors[0]
    assert isinstance(error, InputError)
    cause = f"{error.cause}; the file is skipped, as none of its first {len(errors)} sentences can be read"
    return InputError(cause, error.source, error.line)
