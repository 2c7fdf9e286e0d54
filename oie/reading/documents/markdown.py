"""The prose of a Markdown file."""

from oie.data.extras import extra
from oie.reading.documents.html import NUL, html_prose

with extra("documents"):
    from markdown_it import MarkdownIt
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

# Line breaks are kept: the lines of a form, or of a list lettered by hand, are no single paragraph.
_MARKDOWN = (
    MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100})
    .enable(["table", "strikethrough"])
    .use(front_matter_plugin)
    .use(footnote_plugin)
    .use(deflist_plugin)
)


def markdown_prose(markdown: str) -> str:
    return html_prose(_MARKDOWN.render(markdown.replace("\0", NUL)))
