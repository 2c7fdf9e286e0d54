"""A document's entities as CorefUD writes them: brackets in the MISC column."""

from collections import Counter, defaultdict
from hashlib import blake2b

from oie.data.results import DocumentResult

HEADER = "# global.Entity = eid-etype"

Brackets = dict[int, str]
"""The value of `Entity=` for each word id that has one."""


def entity_brackets(document: DocumentResult) -> list[Brackets]:
    """For each sentence. Where the input has brackets of its own, ours come from those and none are added."""
    sentences = [sentence for sentence, _ in document.results]
    mentions = defaultdict[str, list[tuple[int, int, str, str]]](list)
    if not any("Entity=" in (sentence.conllu or "") for sentence in sentences):
        for chain in document.chains:
            # An id must be unique in the file, and may hold no punctuation.
            name = f"{sentences[0].source} {chain.entity.id}".encode()
            eid = f"e{blake2b(name, digest_size=6).hexdigest()}"
            for mention in chain.mentions:
                if mention.ids:
                    span = min(mention.ids), max(mention.ids)
                    mentions[mention.sent_id].append((*span, eid, chain.entity.type or "other"))
    uses = Counter(sentence.sent_id for sentence in sentences)
    return [_brackets(mentions[each.sent_id]) if uses[each.sent_id] == 1 else {} for each in sentences]


def _brackets(mentions: list[tuple[int, int, str, str]]) -> Brackets:
    """Outer mentions open first and close last."""
    opening, closing = defaultdict[int, str](str), defaultdict[int, str](str)
    for first, last, eid, kind in sorted(
        set(mentions), key=lambda mention: (mention[0], -mention[1], mention)
    ):
        opening[first] += f"({eid}-{kind}{')' * (first == last)}"
        if first != last:
            closing[last] = f"{eid}){closing[last]}"
    # `(e1-placee2)` could not be read, so a bracket that stays open comes after all that close.
    return {
        word: opening[word] + closing[word] if opening[word].endswith(")") else closing[word] + opening[word]
        for word in {*opening, *closing}
    }
