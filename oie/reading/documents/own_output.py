"""Knowing our own output, which must not be read as prose when it lies in a folder of documents."""

import re

from oie.data import InputError

_SAMPLE = 4000
_SIGNS = {
    "table": r"\A\[.+\] .*\n(?:.*\n)*?  \S.* │ ",
    "jsonl or entities": r'\A\{.*"sent_id":"',
    "text": r'\A\{"document":.*,"source":.*,"text":"',
    "neo4j": r"\A:(?:START_)?ID,",
    "tsv or csv": r"\Asubject[\t,]relation[\t,]object[\t,]more[\t,]",
    "html": r'name="generator" content="oie-rules|; script-src \S+\s*<title>Extractions</title>',
    "graphml": r"\A<\?xml .*\s*<graphml ",
    "turtle": r"<urn:oie-rules:",
    "dot": r"\Adigraph .*\{",
    "props": r"\A.*:\(\w+:.* \)\r?$",
    "ollie": r"\A(?:.*\n)?[01][.,]\d+: \(.*; .*\)",
    "carb or reverb": r"\A.+\t[01]\.\d+\t.+\t",
    "benchie": r"\A(?:\S{0,200}\d(?:\t[^\t\n]*[^\t\n.!?\r]|\t){3}\r?(?:\n|\Z)){1,5}+(?:\Z|\S+\t)",
}


class NotADocument(InputError):
    """A sound file that holds no prose: our own output, or a table without the field for text."""


def own_format(text: str) -> str | None:
    return next(
        (name for name, sign in _SIGNS.items() if re.search(sign, text[:_SAMPLE], re.MULTILINE)), None
    )


def refuse_own_output(text: str) -> None:
    if name := own_format(text):
        raise NotADocument(f"is output of oie-rules in the format {name}, not a document")
