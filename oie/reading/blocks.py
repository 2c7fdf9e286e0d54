"""Cuts a stream of bytes at its blank lines, in bounded memory and without decoding it."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from itertools import chain

from oie.data import InputError
from oie.reading.decoding import decoded

MAX_BLOCK_BYTES = 8 << 20

ByteBlock = tuple[int, bytes]
"""The number of the first line, and the lines. One that is past the limit may be cut short."""

_BLANK_LINES = re.compile(rb"(\n(?:[ \t]*+\n)++)")


def split_blocks(pieces: Iterable[bytes], source: str | None) -> Iterator[ByteBlock]:
    line, rest, skipping = 1, b"", False
    for piece in _unix_lines(pieces, source):
        # Only white space at the end can begin a separator, so a long block is not searched again and again.
        settled = len(rest.rstrip())
        *parts, last = _BLANK_LINES.split(rest[settled:] + piece)
        if not parts:
            rest += piece
            if skipping or len(rest) > MAX_BLOCK_BYTES + 1:
                if not skipping:
                    yield line, rest
                skipping = True
                line += rest.count(b"\n", 0, -1)
                rest = rest[-1:]
            continue
        parts[0] = rest[:settled] + parts[0]
        rest = last
        for block, gap in zip(parts[::2], parts[1::2], strict=True):
            if skipping:
                skipping = False
            elif words := block.lstrip():
                yield line if words is block else line + block.count(b"\n", 0, -len(words)), words
            line += block.count(b"\n") + gap.count(b"\n")


def _unix_lines(pieces: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    """The stream with `\\n` for every kind of line end, and a blank line after it."""
    after_return = False
    for piece in _in_utf8(iter(pieces), source):
        if after_return:
            piece = piece.removeprefix(b"\n")
        after_return = piece.endswith(b"\r")
        yield piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in piece else piece
    yield b"\n\n"


def _in_utf8(pieces: Iterator[bytes], source: str | None) -> Iterator[bytes]:
    """PowerShell saves what is piped to a file as UTF-16."""
    start = next(pieces, b"")
    if start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return map(str.encode, decoded(chain([start], pieces), source))
    if _is_binary(start[:512]):
        raise InputError("not UTF-8 text: it is binary, compressed, or saved as UTF-16", source, 1)
    return chain([start.removeprefix(BOM_UTF8)], pieces)


def _is_binary(start: bytes) -> bool:
    """A stray NUL does not make it so."""
    odd = start.count(b"\0") + start.decode(errors="replace").count("\ufffd")
    return b"\0" in start and odd > len(start) / 16
