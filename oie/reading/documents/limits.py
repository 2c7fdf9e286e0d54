"""How large a document may be."""

from collections.abc import Iterable

from oie.data import InputError

MAX_DOCUMENT_BYTES = 100 << 20


def within_limit(pieces: Iterable[bytes]) -> bytes:
    """All of a stream, which is read no further than the limit."""
    data = bytearray()
    for piece in pieces:
        data += piece
        check_size(len(data))
    return bytes(data)


def check_size(size: int, verb: str = "is", source: str | None = None) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise InputError(
            f"{verb} over {MAX_DOCUMENT_BYTES >> 20} MB, the limit for a document; split it", source
        )
