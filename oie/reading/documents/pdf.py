"""The text layer of a PDF file, without running heads and page numbers. A form feed parts the pages."""

import logging
import re
from collections import Counter
from io import BytesIO
from statistics import mode

from oie.data import InputError
from oie.data.extras import extra
from oie.reading.documents.limits import check_size

with extra("documents"):
    import pypdf
    import pypdfium2

    from oie.reading.documents.pdf_layout import Line, page_lines, with_headings

_EDGE_LINES = 2
_NUMBER = re.compile(r"\d+")

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # it would print each flaw that it mends


def pdf_prose(data: bytes) -> str:
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            _check_unpacked_size(data)
            pages, size = [], 0
            for page in pdf:
                text_page = page.get_textpage()
                check_size(size := size + text_page.count_chars(), "unpacks to")
                pages.append(page_lines(text_page))
                page.close()
    except pypdfium2.PdfiumError as error:
        raise InputError(f"cannot be read as a PDF file: {error}") from None
    pages = _without_running_heads(pages)
    if not any(pages):
        raise InputError("the PDF file has no text layer; run it through OCR first")
    usual_size = mode(line.size for lines in pages for line in lines for _ in line.text.split())
    return "\n\f".join("\n".join(with_headings(lines, usual_size)) for lines in pages) + "\n"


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


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """Drops a line at the edge of a page that is a bare number or, but for numbers, is on many pages."""
    edges = [
        {_NUMBER.sub("0", line.text) for line in lines[:_EDGE_LINES] + lines[-_EDGE_LINES:]}
        for lines in pages
    ]
    counts = Counter(line for edge in edges for line in edge)
    least = max(2, len(pages) // 3)
    running = {"0", "- 0 -"} | {line for line, count in counts.items() if count >= least and line[-1] != "."}
    for lines in pages:
        for edge in (0, -1) * _EDGE_LINES:
            if lines and _NUMBER.sub("0", lines[edge].text) in running:
                del lines[edge]
    return pages
