"""An extraction's sentence as HTML, with its slots marked. Notebooks and the `html` format share it."""

from html import escape

from oie.data import Extraction

# Translucent colours read well on a light and on a dark page.
STYLE = """\
mark[class^="oie-"] { color: inherit; border-radius: .2em; padding: 0 .1em }
mark.oie-subject { background: #56b4e966 }
mark.oie-relation { background: #e69f0066; font-weight: 600 }
mark.oie-argument { background: #009e7355 }
"""


def highlight(extraction: Extraction) -> str:
    """Where slots overlap, the one that starts first keeps the shared words."""
    marks = [(*span, "relation", "relation") for span in extraction.relation.spans]
    for index, argument in enumerate(extraction.arguments):
        marks += [(*span, "argument" if index else "subject", argument.role) for span in argument.spans]
    text, done, parts = extraction.sentence, 0, []
    for start, end, kind, role in sorted(marks):
        if end > done:
            start = max(start, done)
            parts.append(escape(text[done:start]))
            parts.append(f'<mark class="oie-{kind}" title="{escape(role)}">{escape(text[start:end])}</mark>')
            done = end
    return "".join(parts) + escape(text[done:])
