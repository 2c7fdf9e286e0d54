"""Which words of a document speak of the same thing. The resolver knows no language: see docs/entities.md."""

from oie.entities.explanation import explain, unmet
from oie.entities.resolution import resolve

__all__ = ["explain", "resolve", "unmet"]
