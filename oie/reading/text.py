"""Raw text: parsed a batch at a time, into sentences that know their place in the document."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from oie.data import Document, InputError, OieError, Sentence
from oie.reading.language import recognise_language
from oie.reading.parsers import Parse, load_parser
from oie.reading.passages import Passage, RawSentence, passages
from oie.reading.tokenised import TOKENISED, tokenised_chunks

MAX_DOCUMENT_BYTES = 100 << 20

_BATCH_CHARACTERS = 20_000
_WORD = re.compile(r"\w+(?:['’](?=\w))?")


class Parser(NamedTuple):
    """What the user chose for raw text. All of it may be left open."""

    name: str | None = None
    model: str | None = None
    lang: str | None = None


def parse_documents(documents: Sequence[Document], parser: Parser) -> Iterator[list[Sentence | InputError]]:
    """One list for each document."""
    for document in documents:
        items: list[Sentence | InputError] = []
        try:
            for chunk in document_chunks(document.text, parser, document.source):
                items += [replace(s, document=document.id) if isinstance(s, Sentence) else s for s in chunk]
        except OieError as error:
            items.append(InputError(error.cause, document.source, document.line))
        yield items


def document_chunks(
    document: str, parser: Parser, source: str | None = None
) -> Iterator[list[Sentence] | list[InputError]]:
    if not document.strip():
        return
    if parser.name == TOKENISED:
        yield from tokenised_chunks(document, source)
        return
    lang = parser.lang or recognise_language(_WORD.findall(document, 0, _BATCH_CHARACTERS))
    if lang is None and parser.model is None:
        yield [InputError("the language of the text is not recognised; give it with `--lang`", source)]
        return
    name = parser.name or ("udpipe" if str(parser.model).endswith(".udpipe") else "spacy")
    yield from parse_document(document, load_parser(name, parser.model, lang), source)


def read_document(pieces: Iterable[bytes], source: str) -> str:
    """Line ends stay as they are, so that offsets count the characters of the file."""
    data = bytearray()
    for piece in pieces:
        data += piece
        if b"\0" in piece:
            raise InputError("is not plain text in UTF-8; save it as that", source)
        if len(data) > MAX_DOCUMENT_BYTES:
            raise InputError(f"is over {MAX_DOCUMENT_BYTES >> 20} MB, the limit for a text; split it", source)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        cause = f"byte 0x{error.object[error.start]:02X} is not UTF-8; save the file as UTF-8"
        raise InputError(cause, source, error.object.count(b"\n", 0, error.start) + 1) from None


def parse_document(document: str, parse: Parse, source: str | None = None) -> Iterator[list[Sentence]]:
    """The sentences, numbered from 1, in batches. The text of each is a slice of the document."""
    number, line, counted = 0, 1, 0
    for batch in _batches(document):
        sentences: list[Sentence] = []
        for passage, parsed in zip(batch, parse([passage.text for passage in batch]), strict=True):
            for sentence in parsed:
                first = sentence.offset or 0
                offset = passage.starts[first]
                ends = [passage.ends[first + end - 1] - offset for end in sentence.ends]
                number += 1
                line, counted = line + document.count("\n", counted, offset), offset
                place: dict[str, Any] = {
                    "text": document[offset : offset + ends[-1]],
                    "starts": [passage.starts[first + start] - offset for start in sentence.starts],
                    "ends": ends,
                    "sent_id": str(number),
                    "number": number,
                    "source": source,
                    "line": line,
                    "offset": offset,
                }
                sentences.append(RawSentence(**asdict(sentence) | place))
        yield sentences


def _batches(document: str) -> Iterator[list[Passage]]:
    batch, size = [], 0
    for passage in passages(document):
        batch.append(passage)
        size += len(passage.text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
