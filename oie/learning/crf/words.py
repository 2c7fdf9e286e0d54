"""What features are made of: short descriptions of each word and of the phrase that it heads."""

from functools import lru_cache

from oie.learning.labels import LABELS, among, kind_of
from oie.learning.tree import Tree


class Words:
    """Each list is indexed by word id. Without `lexical`, a word's kind stands in for its lemma."""

    def __init__(self, tree: Tree, lexical: bool) -> None:
        sentence, labels = tree.sentence, tree.common_labels
        is_mark = [tag in LABELS.punctuation_tags for tag in [*tree.tags, ""]]
        self.firsts, self.lasts = firsts, _ = tree.edges()
        self.kinds = kinds = ["", *map(kind_of, sentence.upos, sentence.feats), ""]
        lemmas = ["", *map(str.lower, sentence.lemmas), ""]
        if not lexical:
            lemmas = [
                lemma if mark else kind for lemma, mark, kind in zip(lemmas, is_mark, kinds, strict=True)
            ]
        for word in sentence.fused:
            lemmas[word] = "+"
        self.lemmas = lemmas
        self.set_off = [
            lemmas[first] if is_mark[first] else lemmas[first - 1] if is_mark[first - 1] else ""
            for first in firsts
        ]
        """The punctuation that comes before a phrase."""
        self.frames = [""] * len(labels)
        """Which of a clause's main parts the word has."""
        self.outlines = [""] * len(labels)
        """All the labels of its children."""
        self.openers = [""] * len(labels)
        """The first child, if it is a short one before the word, such as a preposition."""
        self.ranks = [0] * len(labels)
        """How many siblings with the same label stand between a word and its head; negative before it."""
        for word, children in enumerate(tree.children):
            if not (word and children):
                continue
            own = tuple(labels[child] for child in children)
            self.frames[word], self.outlines[word] = _frame(own)
            for place, child in enumerate(children):
                if child < word:
                    if not (self.openers[word] or is_mark[child]):
                        self.openers[word] = labels[child] + (
                            lemmas[child] if len(tree.children[child]) < 3 else ""
                        )
                    later = zip(own[place:], children[place:], strict=True)
                    self.ranks[child] = -min(2, sum(o == own[place] and c < word for o, c in later))
                else:
                    earlier = zip(own[: place + 1], children, strict=False)
                    self.ranks[child] = min(2, sum(o == own[place] and c > word for o, c in earlier))


@lru_cache(1 << 14)
def _frame(labels: tuple[str, ...]) -> tuple[str, str]:
    bare = sorted({label.partition(":")[0] for label in labels})
    return ",".join(label for label in bare if among(label, LABELS.frame)), ",".join(bare)
