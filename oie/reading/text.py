"""Raw text: parsed a batch at a time, into sentences that know their place in the document."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from oie.data import InputError, Sentence
from oie.reading.files import PathName, read_bytes, source_name
from oie.reading.parsers import Parse
from oie.reading.passages import Passage, RawSentence, passages

MAX_DOCUMENT_BYTES = 100 << 20

_BATCH_CHARACTERS = 20_000


def read_document(path: PathName) -> str:
    """Line ends stay as they are, so that offsets count the characters of the file."""
    data, source = bytearray(), source_name(path)
    for piece in read_bytes(path):
        data += piece
        if len(data) > MAX_DOCUMENT_BYTES:
            raise InputError(f"is over {MAX_DOCUMENT_BYTES >> 20} MB, the limit for a text; split it", source)
    if b"\0" in data:
        raise InputError("is not plain text in UTF-8; save it as that", source)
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
