"""The format `html`: one page that needs no network. `page.html` draws the sentences from data inside it."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

import msgspec

from oie.data import Argument, Extraction, Sentence
from oie.graph.nodes import VALUE_TYPES, Nodes
from oie.writing.formats import by_sentence
from oie.writing.highlight import STYLE, highlight
from oie.writing.slots import referent, shown_role

_node_key = Nodes().key


def _record(sentence: Sentence, extractions: list[Extraction]) -> bytes:
    record = {
        "id": sentence.sent_id,
        "document": sentence.document,
        "text": sentence.text,
        "words": list(zip(sentence.forms, sentence.upos, sentence.heads, sentence.deprels, strict=True)),
        "extractions": list(map(_extraction, extractions)),
    }
    # Without a `<`, no text can end the script element that holds the data.
    return msgspec.json.encode(record).replace(b"<", b"\\u003c") + b"\n"


def _extraction(extraction: Extraction) -> dict[str, object]:
    relation = extraction.relation
    slots = [
        _slot(argument, "argument" if index else "subject", extraction)
        for index, argument in enumerate(extraction.arguments)
    ]
    slots.insert(1, {"kind": "relation", "role": "relation", "text": relation.text, "ids": relation.ids})
    flags = ["negated" * extraction.negated, extraction.modality, "implicit" * extraction.implicit]
    return {
        "slots": slots,
        "highlighted": highlight(extraction),
        "asserted": extraction.asserted,
        "context": list(map(str, extraction.context)),
        "flags": list(filter(None, flags)),
        "rule": extraction.rule,
        "confidence": extraction.confidence,
    }


def _slot(argument: Argument, kind: str, extraction: Extraction) -> dict[str, object]:
    slot: dict[str, object] = {"kind": kind, "role": argument.role, "text": argument.marked_text}
    slot |= {"ids": argument.ids, "label": shown_role(argument), "referent": referent(argument)}
    if (entity := argument.entity) and entity.type not in VALUE_TYPES:
        slot["entity"] = {
            "key": repr(_node_key(argument, extraction)),
            "name": entity.name,
            "type": entity.type,
        }
    return slot


def _page() -> list[str]:
    """What stands before and after the data. The page may run its own script, and load nothing."""
    page, style, script = (
        files(__package__).joinpath(f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return page.format(style=STYLE + style, script=script, digest=digest, data="\0").split("\0")


HTML = by_sentence(_record, *_page())
