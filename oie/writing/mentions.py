"""A sentence's extractions as facts about things, with each mention saying how far it can be merged."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from oie.data import Argument, Extraction, Sentence

Kind = Literal["name", "description", "pronoun", "dropped"]


class Mention(Struct, frozen=True):
    label: str
    kind: Kind
    key: str
    """Mentions with the same key, within the same scope, are one thing."""
    scope: Literal["everywhere", "document", "sentence"]
    definite: bool = False


class Fact(Struct, frozen=True):
    subject: Mention
    relation: str
    lemma: str
    object: Mention | None
    negated: bool
    modality: str | None
    confidence: float


class SentenceFacts(Struct, frozen=True):
    text: str
    source: str | None
    sent_id: str
    offset: int | None
    opens_document: bool
    common_nouns: set[str]
    facts: list[Fact]


def facts_of(
    sentence: Sentence, extractions: Sequence[Extraction], opens_document: bool = False
) -> SentenceFacts:
    """What the sentence does not assert is left out."""
    words = _Words(sentence)
    facts = [words.fact(found) for found in extractions if found.asserted is not False and found.arguments]
    opens = (
        opens_document or sentence.sent_id == "1" or "\n#newdoc" in f"\n{sentence.conllu}".replace("# ", "#")
    )
    text = " ".join(sentence.text.split())
    nouns = {form for form, tag in zip(sentence.forms, sentence.upos, strict=True) if tag == "NOUN"}
    return SentenceFacts(text, sentence.source, sentence.sent_id, sentence.offset, opens, nouns, facts)


class _Words:
    """What a sentence's tags and features tell about its mentions. Columns are indexed by word id."""

    def __init__(self, sentence: Sentence) -> None:
        self.spell = sentence.spell
        self.upos = ["", *sentence.upos]
        self.feats = ["", *sentence.feats]
        self.heads = [0, *sentence.heads]
        self.definite, self.indefinite = (
            {head for head, feats in zip(self.heads, self.feats, strict=True) if feature in feats}
            for feature in ("Definite=Def", "Definite=Ind")
        )

    def fact(self, extraction: Extraction) -> Fact:
        """An edge has two ends, so arguments between the first and the last join the relation."""
        subject, *others = extraction.arguments
        relation = extraction.relation
        joined, target = [argument.text for argument in others[:-1]], None
        if others and others[-1].text:
            preposition, target = self._object(others[-1])
            joined.append(preposition)
        return Fact(
            self._mention(subject.text, subject.ids, subject.head, relation.head),
            " ".join(filter(None, [relation.text, *joined])),
            " ".join(filter(None, [relation.lemma, *joined])),
            target,
            extraction.negated,
            extraction.modality,
            extraction.confidence,
        )

    def _object(self, argument: Argument) -> tuple[str, Mention]:
        """`in Paris` is about Paris: the preposition is handed to the relation."""
        ids, cut = argument.ids, 0
        if argument.text == self.spell(ids)[0]:
            while cut < len(ids) - 1 and self.upos[ids[cut]] == "ADP" and ids[cut] != argument.head:
                cut += 1
        text, rest = self.spell(ids[cut:])[:2] if cut else (argument.text, ids)
        return self.spell(ids[:cut])[0], self._mention(text, rest, argument.head, None)

    def _mention(self, text: str, ids: Sequence[int], head: int | None, verb: int | None) -> Mention:
        if not text:
            return Mention("", "dropped", str(verb), "sentence")
        head = head or next((word for word in ids if self.heads[word] not in ids), 0)
        if head not in self.indefinite and not any(map(self._points_elsewhere, ids)):
            bare = self.spell(ids[1:])[0] if ids and "Definite=Def" in self.feats[ids[0]] else text
            if self.upos[head] == "PROPN":
                return Mention(text, "name", (bare or text).casefold(), "everywhere", head in self.definite)
            if head in self.definite:
                return Mention(text, "description", (bare or text).casefold(), "document")
        return Mention(
            text, "pronoun" if self.upos[head] == "PRON" else "description", f"{ids}{text}", "sentence"
        )

    def _points_elsewhere(self, word: int) -> bool:
        """`his Ford` and `this company` depend on their context for what they refer to."""
        return self.upos[word] == "PRON" or (
            self.upos[word] == "DET" and "Definite=Def" not in self.feats[word]
        )
