"""The prose of a web page, laid out as plain text. Markdown and Word are read by way of HTML too.

Paragraphs are parted by a blank line. A heading begins with `#`, an item of a list with `-`, and the
cells of a row are parted by `|`.
"""

import re
from collections.abc import Iterator

from oie.data import InputError
from oie.data.extras import extra

with extra("documents"):
    from lxml import etree
    from lxml.html import HtmlElement, HTMLParser, document_fromstring


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_NOT_PROSE = _names(
    "head script style noscript template svg canvas iframe object audio video nav menu pre textarea select "
    "button dialog del s strike rt rp annotation"
)
_NOT_PROSE_ROLES = _names(
    "navigation banner contentinfo search menu menubar toolbar complementary dialog doc-bibliography "
    "doc-noteref doc-backlink doc-toc"
)
# Whole names of classes and ids, as the common publishing systems have them.
_NOT_PROSE_NAME = re.compile(
    r"(?:(?:site|main|top|page|global)[-_])?(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|toc)"
    r"|cookie[-_]?(?:banner|notice|consent|bar)|(?:skip|jump)[-_](?:link|to-nav)"
    r"|sr-only|visually-hidden|advert\w*"
    r"|navbox|noprint|hatnote|catlinks|printfooter|mw-editsection|mw-jump"
    r"|references?|reflist|footnote-(?:back)?ref"
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_HEADINGS = frozenset(["h1", "h2", "h3", "h4", "h5", "h6"])
_BLOCKS = _HEADINGS | _names(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure "
    "footer form header hr legend li main ol p section summary table tbody td tfoot th thead tr ul"
)
_NOTE_MARK = re.compile(r"[\[(]?[\d,–\- *†‡]+[\])]?|\[.{1,25}\]")
_SUPERSCRIPT = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_SPACE = re.compile(r"[ \t\r\n\f]+")
NUL = "\ufdd0"
"""Stands for a NUL, which may be a lost ligature, while the markup is parsed."""
_LINE_BREAK = "\u2028"  # stands for `<br>` while white space is collapsed


def html_prose(html: str) -> str:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        page = document_fromstring(html.replace("\0", NUL).encode(), parser)
    except etree.ParserError:  # it has no element at all
        return ""
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        cause = parser.error_log.filter_from_fatals()[0].message.partition(", use ")[0]
        raise InputError(f"cannot be read as HTML: {cause}")
    mains = page.xpath("//main | //*[@role='main']")
    content = mains[0] if len(mains) == 1 else page
    for element in list(content.iterdescendants()):
        if _is_furniture(element):
            element.drop_tree()
    for row in reversed(list(content.iter("tr"))):
        _put_on_one_line(row)
    return "".join(_paragraphs(content)).strip("\n").replace(NUL, "\0") + "\n"


def _is_furniture(element: HtmlElement) -> bool:
    """Whether it is code, navigation, hidden, struck out, or the mark of a note."""
    tag, get = element.tag, element.get
    if tag in _NOT_PROSE or get("role") in _NOT_PROSE_ROLES:
        return True
    if tag == "body":
        return False
    if tag in ("header", "footer") and element.xpath("parent::body"):
        return tag == "footer" or element.find(".//p") is None
    if tag == "sup" and element.find(".//a") is not None:
        return bool(_NOTE_MARK.fullmatch(element.text_content().strip()))
    if tag in ("ul", "ol") and _is_list_of_links(element):
        return True
    if get("hidden") is not None or get("aria-hidden") == "true" or _HIDDEN.search(get("style", "")):
        return True
    names = get("class", "").split() + ([] if tag in _HEADINGS or tag == "section" else [get("id", "")])
    return any(map(_NOT_PROSE_NAME.fullmatch, names))


def _is_list_of_links(element: HtmlElement) -> bool:
    """A menu or a table of contents, unless a sentence leads into it."""
    before = element.getprevious()
    if before is not None and before.text_content().rstrip().endswith(":"):
        return False
    linked = sum(len("".join(link.text_content().split())) for link in element.iterfind(".//a[@href]"))
    return linked > 0.9 * len("".join(element.text_content().split()))


def _put_on_one_line(row: HtmlElement) -> None:
    """A table that only lays out the page has several paragraphs in a cell, and those stay apart."""
    cells = [cell for cell in row if cell.tag in ("td", "th")]
    if all(len(list(cell.iterdescendants(*_BLOCKS))) <= 1 for cell in cells):
        for cell in cells:
            etree.strip_tags(cell, *_BLOCKS)
            cell.tag, cell.tail = "span", "" if cell is cells[-1] else " | "


def _paragraphs(content: HtmlElement) -> Iterator[str]:
    """Each with the line breaks that go before it."""
    pieces: list[str] = []
    depth, mark = 0, ""
    for event, element in etree.iterwalk(content, events=("start", "end")):
        tag, opens = element.tag, event == "start"
        if tag in _BLOCKS or element is content:
            lines = [line.strip() for line in _SPACE.sub(" ", "".join(pieces)).split(_LINE_BREAK)]
            pieces.clear()
            if any(lines):
                indent = "  " * min(depth, 10)
                start = "\n" + indent[2:] + mark if mark == "- " else "\n\n" + indent + mark
                yield start + f"\n{indent}".join(lines).strip()
                mark = ""
            if tag == "li":
                depth, mark = (depth + 1, "- ") if opens else (depth - 1, "")
            elif tag in _HEADINGS and mark != "- ":
                mark = "# " if opens else ""
        if not opens:
            pieces.append(element.tail or "")
        elif tag == "br":
            pieces.append(_LINE_BREAK)
        else:
            text = element.text or ""
            pieces.append(text.translate(_SUPERSCRIPT) if tag == "sup" else text)
