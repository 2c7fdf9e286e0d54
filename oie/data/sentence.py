"""A parsed sentence, and how a choice of its words is spelt."""

from collections.abc import Sequence

from msgspec import Struct

Span = tuple[int, int]


class Sentence(Struct, kw_only=True):
    """A dependency tree, stored by column because that is several times quicker to read.

    The word with id `n` is at index `n - 1` of each column. Nothing changes a sentence once it is read.
    """

    text: str
    forms: list[str]
    lemmas: list[str]
    """The form stands in where the parser gave no lemma."""
    upos: list[str]
    xpos: list[str]
    feats: list[str]
    """As in CoNLL-U: `Case=Nom|Number=Sing`, or `_`."""
    heads: list[int]
    deprels: list[str]
    starts: list[int]
    """Where each word's token begins in `text`."""
    ends: list[int]
    fused: dict[int, int] = {}
    """For each later word of a multiword token (the `dem` of `im`), the id of the token's first word."""
    has_lemmas: bool = True
    """False if the parser gave none at all."""
    misc: Sequence[str] = ()
    """As in CoNLL-U, or empty. The parser's entity types are here too: `NER=B-ORG`, `NER=I-ORG`."""
    lang: str | None = None
    """The language, where a parser was chosen for it."""
    parser: str | None = None
    """What parsed it, if that is known: `spacy/en_core_web_md`, `stanza/en_default`, `udpipe/FILE`."""
    document: str | None = None
    """The record's id, the `# newdoc id`, or else the file's path."""
    sent_id: str = "1"
    number: int = 1
    """Its place in its file or document, from 1."""
    source: str | None = None
    line: int | None = None
    offset: int | None = None
    """Where `text` begins in a raw document."""
    conllu: str | None = None
    """The lines that the sentence was read from."""

    def __len__(self) -> int:
        return len(self.forms)

    @property
    def spacy_language(self) -> str | None:
        """The language of the spaCy model that has just parsed it, whose labels may not be those of UD."""
        return self.lang if self.conllu is None and (self.parser or "").startswith("spacy/") else None

    @property
    def word_gap(self) -> str:
        """What stands between words: nothing in a script that is written without spaces."""
        return " " if self.text.count(" ") * 4 >= len(self.forms) - 1 else ""

    def spell(self, ids: Sequence[int]) -> tuple[str, tuple[int, ...], tuple[Span, ...]]:
        """The text, ids and character spans of these words, in the order given.

        A multiword token stays whole and goes with its first word.
        """
        if self.fused:
            ids = self._whole_tokens(ids)
        if not ids:
            return "", (), ()
        starts, ends = self.starts, self.ends
        spans = []
        first = last = ids[0]
        for word in ids[1:]:
            if word != last + 1:
                spans.append((starts[first - 1], ends[last - 1]))
                first = word
            last = word
        spans.append((starts[first - 1], ends[last - 1]))
        return self.written(spans), tuple(ids), tuple(spans)

    def written(self, spans: Sequence[Span]) -> str:
        """The text of these character spans, one after another."""
        text = self.text
        if len(spans) == 1:
            ((start, end),) = spans
            return text[start:end]
        return self.word_gap.join([text[start:end] for start, end in spans])

    def _whole_tokens(self, ids: Sequence[int]) -> list[int]:
        fused = self.fused
        whole = []
        for word in ids:
            if word not in fused:
                whole.append(word)
                while (word := word + 1) in fused:
                    whole.append(word)
        return whole
