"""Random well-formed trees, built from the constructions in `shapes.yaml`."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from random import Random

import msgspec

from oie.data import Sentence
from oie.testing.words import Word, root_of, to_words
from oie.workbench.frames import WORD, parse_frame

_SYLLABLES = ["ba", "de", "fi", "go", "ku", "lor", "mek", "nus", "pil", "ran", "tov", "zu"]
_CHOSEN = "_"


class Shapes(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    roots: list[str]
    dependents: dict[str, list[str]]
    order: list[str]
    at_most_once: set[str]
    childless: set[str]
    below_childless: set[str]
    head_tags: dict[str, str]
    like_its_head: set[str]
    other_tag: str
    root_label: str
    loose_label: str

    def rank(self, word: Word) -> int:
        return self.order.index(word.base) if word.base in self.order else len(self.order)

    def stands_left(self, word: Word) -> bool:
        return self.rank(word) < self.order.index(WORD)


SHAPES = msgspec.yaml.decode(files(__package__).joinpath("shapes.yaml").read_bytes(), type=Shapes)


class Builder:
    def __init__(self, usual_tags: Mapping[str, str], examples: Iterable[Sentence] = ()) -> None:
        """Half of the words are invented. The others are from the examples, under the same label and tag."""
        self.usual_tags = usual_tags
        self._frame = cache(lambda frame: parse_frame(frame, usual_tags))
        self._known: dict[tuple[str, str], list[Word]] = {}
        for sentence in examples:
            for word in to_words(sentence):
                self._known.setdefault((word.label, word.upos), []).append(word)
        self.forms = sorted({word.form for words in self._known.values() for word in words})
        self.feats = {word.feats for words in self._known.values() for word in words}

    def tree(self, random: Random, max_words: int) -> list[Word]:
        words = self._filled(random, random.choice(SHAPES.roots))
        for _ in range(random.randrange(max_words // 2 + 1)):
            self.extend(random, words, max_words)
        return words

    def extend(self, random: Random, words: list[Word], max_words: int) -> None:
        """Give one word a further dependent, if the one that is drawn suits it."""
        head = random.choice(words)
        if head.upos not in SHAPES.dependents or head.base in SHAPES.childless:
            return
        phrase = self._filled(random, random.choice(SHAPES.dependents[head.upos]))
        hole = root_of(phrase)
        is_left = phrase[-1] is hole
        phrase.remove(hole)
        top = next(word for word in phrase if word.head is hole)
        siblings = [word for word in words if word.head is head]
        is_taken = top.base in SHAPES.at_most_once and any(word.base == top.base for word in siblings)
        if is_taken or len(words) + len(phrase) > max_words:
            return
        top.head = head
        on_its_side = [word for word in siblings if (words.index(word) < words.index(head)) == is_left]
        if later := [word for word in on_its_side if SHAPES.rank(word) > SHAPES.rank(top)]:
            place = next(index for index, word in enumerate(words) if word.is_within(later[0]))
        elif is_left:
            place = words.index(head)
        else:
            place = max(index for index, word in enumerate(words) if word.is_within(head)) + 1
        words[place:place] = phrase

    def name(self, random: Random, word: Word) -> None:
        known = [
            other
            for other in self._known.get((word.label, word.upos), [])
            if word.feats in ("_", other.feats)
        ]
        if known and random.randrange(2):
            other = random.choice(known)
            word.form, word.lemma, word.feats = other.form, other.lemma, other.feats
        else:
            word.form = word.lemma = "".join(random.choice(_SYLLABLES) for _ in range(3))

    def _filled(self, random: Random, frame: str) -> list[Word]:
        words = to_words(self._frame(frame))
        for word in words:
            if word.form == _CHOSEN:
                self.name(random, word)
        return words
