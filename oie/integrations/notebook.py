"""Extractions as highlighted sentences in Jupyter and other notebooks."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from oie.data import Extraction
from oie.writing.highlight import STYLE, highlight

# These classes keep MathJax from reading `$5 … $6` as a formula.
_TABLE = '<style>{}</style><table class="tex2jax_ignore mathjax_ignore">{}</table>'
_ROW = '<tr><td style="text-align: left">{}<br><small>{}</small></td><td>{:.2f}</td></tr>'


@dataclass(repr=False)
class Highlighted:
    extractions: list[Extraction]

    def __repr__(self) -> str:
        return "\n".join(map(str, self.extractions))

    def _repr_html_(self) -> str:
        rows = [_ROW.format(highlight(e), escape(str(e)), e.confidence) for e in self.extractions]
        return _TABLE.format(STYLE, "".join(rows))


def show(extractions: Extraction | Iterable[Extraction]) -> Highlighted:
    """As the last line of a cell, shows each sentence with its slots marked. Elsewhere it prints as text."""
    return Highlighted([extractions] if isinstance(extractions, Extraction) else list(extractions))
