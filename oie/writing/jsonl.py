"""JSON Lines: every field of each extraction."""

import re
from collections.abc import Sequence

from msgspec.json import Encoder

from oie.data import Sentence
from oie.writing.formats import LineWriter

_encode_lines = Encoder().encode_lines
# JSON allows these as they are, but terminals obey some, and many readers end a line at the others.
_UNSAFE = re.compile(r"[\x7f-\x9f\u2028\u2029]")


def json_lines(sentence: Sentence, records: Sequence[object]) -> str | bytes:
    lines = _encode_lines(records)
    if sentence.text.isprintable() and sentence.sent_id.isprintable():
        return lines
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", lines.decode())


JSONL = LineWriter(json_lines)
