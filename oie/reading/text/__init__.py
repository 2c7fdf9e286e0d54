"""Raw text, from documents to sentences that know their place in them.

lines ─► blocks (`layout`) ─► tidy text (`tidying`) ─► passages (`passages`) ─► trees (`capitals`, `asides`)
"""

from oie.reading.text.choice import Parser
from oie.reading.text.parsing import parse_documents

__all__ = ["Parser", "parse_documents"]
