"""From bytes to text, for every reader of files that people save from an editor or a spreadsheet."""

from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from oie.data import InputError

# Left to choose among all code pages, the library takes short Western texts for Baltic or Czech ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(pieces: Iterable[bytes], source: str | None) -> Iterator[str]:
    """A stream of UTF-8, UTF-16 or Windows-1252. Line ends stay as they are, and a byte order mark goes."""
    decoder, line = None, 1
    for piece, following in pairwise(chain(filter(None, pieces), [b""])):
        if decoder is None and (b"\0" in piece or not piece.isascii()):
            encoding = _encoding(_whole_characters(piece + following[:64]) if following else piece, source)
            decoder = getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(piece, final=not following) if decoder else piece.decode()
        except UnicodeDecodeError as error:
            cause = f"byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()} like the rest"
            line += error.object.count(b"\n", 0, error.start)
            raise InputError(f"{cause}; save the file as UTF-8", source, line) from None
        yield text.removeprefix("\ufeff") if line == 1 else text
        line += text.count("\n")


def _encoding(sample: bytes, source: str | None) -> str:
    from charset_normalizer import from_bytes

    # Other text is hardly ever valid UTF-8, yet the library prefers Windows-1252 if rare words look messy.
    if b"\0" not in sample and sample.decode(errors="ignore").encode() == sample:
        return "utf_8"
    matches = from_bytes(sample, cp_isolation=_ENCODINGS, preemptive_behaviour=False, threshold=1)
    if (best := matches.best()) is None:
        raise InputError("is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8", source)
    return best.encoding


def _whole_characters(start: bytes) -> bytes:
    """The start of a stream may end inside a character, which would rule its true encoding out."""
    end = len(start) - len(start) % 4
    while end > 4 and start[end - 1] >= 0x80:
        end -= 4
    return start[:end]
