"""Trees that can be edited: a list of words in order, each of which knows its head."""

from collections.abc import Iterator
from dataclasses import dataclass

from oie.data import Sentence
from oie.reading import build_sentence


@dataclass(eq=False)
class Word:
    form: str = ""
    lemma: str = ""
    upos: str = ""
    feats: str = "_"
    label: str = ""
    head: "Word | None" = None
    xpos: str = "_"

    @property
    def base(self) -> str:
        return self.label.partition(":")[0]

    def is_within(self, phrase: "Word") -> bool:
        word: Word | None = self
        while word and word is not phrase:
            word = word.head
        return word is phrase


def to_words(sentence: Sentence) -> list[Word]:
    """The words of a multiword token become tokens of their own."""
    words = list(map(Word, sentence.forms, sentence.lemmas, sentence.upos, sentence.feats, sentence.deprels))
    for word, head, xpos in zip(words, sentence.heads, sentence.xpos, strict=True):
        word.head, word.xpos = words[head - 1] if head else None, xpos
    return words


def to_sentence(words: list[Word]) -> Sentence:
    ids = {word: id for id, word in enumerate(words, 1)}
    return build_sentence(
        forms=[word.form for word in words],
        lemmas=[word.lemma for word in words],
        upos=[word.upos for word in words],
        xpos=[word.xpos for word in words],
        feats=[word.feats for word in words],
        heads=[ids[word.head] if word.head else 0 for word in words],
        deprels=[word.label for word in words],
    )


def root_of(words: list[Word]) -> Word:
    return next(word for word in words if word.head is None)


def plug(frame: list[Word], hole: str, filling: list[Word]) -> list[Word]:
    """The filling's root takes the hole's label, head and dependents."""
    place = [word.form for word in frame].index(hole)
    root, gap = root_of(filling), frame[place]
    root.head, root.label = gap.head, gap.label
    for word in frame:
        word.head = root if word.head is gap else word.head
    return frame[:place] + filling + frame[place + 1 :]


def simpler(sentence: Sentence) -> Iterator[Sentence]:
    """The trees that are one step smaller: a phrase is gone, or alone, or a word has no features."""
    words = to_words(sentence)
    sizes = [sum(word.is_within(top) for word in words) for top in words]
    for index in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
        words = to_words(sentence)
        if (top := words[index]).head:
            yield to_sentence([word for word in words if not word.is_within(top)])
            top.head, top.label = None, root_of(words).label
            yield to_sentence([word for word in words if word.is_within(top)])
    for index, feats in enumerate(sentence.feats):
        if feats != "_":
            words = to_words(sentence)
            words[index].feats = "_"
            yield to_sentence(words)
