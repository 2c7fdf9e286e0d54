"""JSON Lines: every field of each extraction, each entity with its mentions, or each document's text."""

import re
from collections.abc import Sequence

from msgspec.json import Encoder
from msgspec.structs import asdict

from oie.data import Document
from oie.data.results import DocumentResult
from oie.writing.formats import StreamWriter, TextWriter

_encode_lines = Encoder().encode_lines
# JSON allows these as they are, but terminals obey some, and many readers end a line at the others.
# Three expressions that each begin with a fixed byte are quicker than one.
_UNSAFE = [re.compile(each) for each in (rb"\x7f", rb"\xc2[\x80-\x9f]", rb"\xe2\x80[\xa8\xa9]")]


def json_lines(records: Sequence[object]) -> bytes:
    lines = _encode_lines(records)
    for unsafe in _UNSAFE:
        lines = unsafe.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), lines)
    return lines


def _extractions(document: DocumentResult) -> bytes:
    return json_lines([each for _, extractions in document.results for each in extractions])


def _entities(document: DocumentResult) -> bytes:
    return json_lines([asdict(chain.entity) | {"mentions": chain.mentions} for chain in document.chains])


def _text(document: Document) -> bytes:
    return json_lines([{"document": document.id, "source": document.source, "text": document.text}])


JSONL = StreamWriter(_extractions)
ENTITIES = StreamWriter(_entities)
TEXT = TextWriter(_text)
