"""The prose of a Word file, with tracked changes accepted."""

from io import BytesIO
from zipfile import ZipFile

from oie.data import InputError
from oie.data.extras import extra
from oie.reading.documents.html import html_prose
from oie.reading.documents.limits import check_size

with extra("documents"):
    import mammoth

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        "p[style-name^='List Bullet'] => ul > li:fresh",
        "p[style-name^='List Number'] => ol > li:fresh",
        *(f"p[style-name^='{name}'] => !" for name in ("toc ", "Source Code", "Code", "HTML Preformatted")),
    ]
)


def word_prose(data: bytes) -> str:
    try:
        with ZipFile(BytesIO(data)) as archive:
            check_size(sum(part.file_size for part in archive.infolist()), "unpacks to")
        html = mammoth.convert_to_html(
            BytesIO(data), style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda image: []
        ).value
    except InputError:
        raise
    except Exception as error:  # the archive, its XML and the converter each have errors of their own
        raise InputError(
            f"cannot be read as a Word file; it is damaged, locked or no .docx ({error})"
        ) from None
    return html_prose(html.replace("↑</a>", "</a>"))  # the link back from a footnote
