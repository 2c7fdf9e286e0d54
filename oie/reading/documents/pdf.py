"""The text layer of a PDF file, without running heads and page numbers. A form feed parts the pages."""

import logging
import re
from collections import Counter
from io import BytesIO

from oie.data import InputError
from oie.data.extras import extra
from oie.reading.documents.limits import check_size

with extra("documents"):
    import pypdf
    import pypdfium2

_EDGE_LINES = 2
_NUMBER = re.compile(r"\d+")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe](?:\r\n)?")  # as PDFium marks it

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # it would print each flaw that it mends


def pdf_prose(data: bytes) -> str:
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            _check_unpacked_size(data)
            pages, size = [], 0
            for page in pdf:
                text = page.get_textpage().get_text_range()
                page.close()
                check_size(size := size + len(text), "unpacks to")
                pages.append(_LINE_END_HYPHEN.sub("-\n", text).splitlines())
    except pypdfium2.PdfiumError as error:
        raise InputError(f"cannot be read as a PDF file: {error}") from None
    text = "\n\f".join("\n".join(lines) for lines in _without_running_heads(pages))
    if not text.strip():
        raise InputError("the PDF file has no text layer; run it through OCR first")
    return text + "\n"


def _check_unpacked_size(data: bytes) -> None:
    """PDFium, which reads text best, would unpack a stream of any size. pypdf stops at a limit."""
    size = 0
    try:
        reader = pypdf.PdfReader(BytesIO(data))
        for generation, numbers in reader.xref.items():
            for number in list(numbers):
                part = reader.get_object(pypdf.generic.IndirectObject(number, generation, reader))
                if isinstance(part, pypdf.generic.StreamObject) and part.get("/Subtype") != "/Image":
                    check_size(size := size + len(part.get_data()), "unpacks to")
    except pypdf.errors.LimitReachedError:
        raise InputError("has a part that unpacks past the limit for a document") from None
    except InputError:
        raise
    except Exception:  # PDFium has opened the file, and forgives more flaws than pypdf does
        return


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """Drops a line at the edge of a page that is a bare number or, but for numbers, is on many pages."""
    pages = [[line.rstrip() for line in lines if line.strip()] for lines in pages]
    edges = [
        {_NUMBER.sub("0", line) for line in lines[:_EDGE_LINES] + lines[-_EDGE_LINES:]} for lines in pages
    ]
    counts = Counter(line for edge in edges for line in edge)
    least = max(2, len(pages) // 3)
    running = {"0", "- 0 -"} | {line for line, count in counts.items() if count >= least and line[-1] != "."}
    for lines in pages:
        for edge in (0, -1) * _EDGE_LINES:
            if lines and _NUMBER.sub("0", lines[edge]) in running:
                del lines[edge]
    return pages
