"""Extractions as `--format jsonl` saved them."""

from collections.abc import Iterator

import msgspec

from oie.data import Extraction, InputError
from oie.reading.conllu import OnError, without_errors
from oie.reading.decoding import decoded
from oie.reading.documents.lines import text_lines
from oie.reading.files import PathName, read_bytes, source_name

_decode = msgspec.json.Decoder(Extraction).decode


def read_extractions(path: PathName, on_error: OnError | None = None) -> Iterator[Extraction]:
    """Streams a file, which may be compressed. A broken line raises `InputError`, or goes to `on_error`."""
    return without_errors([_extractions(path)], on_error)


def _extractions(path: PathName) -> Iterator[Extraction | InputError]:
    source, has_any = source_name(path), False
    for number, line in enumerate(text_lines(decoded(read_bytes(path), source), source), 1):
        try:
            if line.strip():
                yield _decode(line)
                has_any = True
        except msgspec.DecodeError as error:
            if not has_any and '"relation"' not in line:
                yield InputError("holds no extractions; `apply -o FILE.jsonl` saves some", source, number)
                return
            yield InputError(f"the line is no extraction: {error}", source, number)
