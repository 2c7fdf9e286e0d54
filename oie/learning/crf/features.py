"""The default features. What tells most is a word's path to the relation's verb."""

from collections.abc import Mapping
from functools import lru_cache

from oie.learning.crf.chains import Items
from oie.learning.labels import LABELS, among
from oie.learning.scheme import Cue
from oie.learning.tree import Tree


class TreeFeatures:
    """What does not depend on the relation is worked out once for a sentence."""

    def __init__(self, tree: Tree, lexical: bool) -> None:
        self.tree = tree
        sentence, labels, tags = tree.sentence, tree.labels, tree.tags
        self.firsts, self.lasts = firsts, _ = tree.edges()
        self.kinds = kinds = ["", *map(_kind, sentence.upos, sentence.feats)]
        self.lemmas = lemmas = [""] + [
            lemma.lower() if lexical or tag in LABELS.punctuation_tags else kind
            for lemma, tag, kind in zip(sentence.lemmas, sentence.upos, kinds[1:], strict=True)
        ]
        self.frames = [""] * len(labels)
        self.openers = [""] * len(labels)
        """The word that a phrase begins with, if it is a dependent of its own, such as a preposition."""
        self.ranks = [0] * len(labels)
        """Whether an earlier sibling has the same label."""
        self.set_off = [""] * len(labels)
        """The punctuation that comes before a phrase."""
        for word, children in enumerate(tree.children):
            if not (word and children):
                continue
            seen = []
            for child in children:
                if labels[child] in seen:
                    self.ranks[child] = 1
                seen.append(labels[child])
                if child < word and not self.openers[word] and tags[child] not in LABELS.punctuation_tags:
                    self.openers[word] = lemmas[child] if len(tree.children[child]) < 2 else "-"
            self.frames[word] = _frame(tuple(seen))
        for word in tree.words:
            first = firsts[word]
            if tags[first] in LABELS.punctuation_tags:
                self.set_off[word] = lemmas[first]
            elif tags[first - 1] in LABELS.punctuation_tags:
                self.set_off[word] = lemmas[first - 1]
        self._inner: dict[int, tuple[str, ...]] = {}

    def head_rank(self, word: int, is_near: bool) -> tuple[bool, bool, bool, int]:
        """Of an argument's separate pieces, the one with the lowest rank counts as its head."""
        tree = self.tree
        is_function_word = tree.has_label(word, LABELS.connectives | LABELS.prepositions)
        return not is_near, is_function_word, self.firsts[word] == self.lasts[word], -word

    def of_relations(self) -> Items:
        tree, kinds, lemmas, frames = self.tree, self.kinds, self.lemmas, self.frames
        labels, heads = tree.labels, tree.heads
        items = []
        for word in tree.words:
            label, kind, head = labels[word], kinds[word], heads[word]
            own, above = f"{label} {kind}", f"{label} {labels[head]}"
            items.append(
                (
                    f"a{kind}",
                    f"b{own} {frames[word]}",
                    f"c{own} {kinds[head]}",
                    f"d{above} {frames[head]} {kind}",
                    f"e{label} {lemmas[word]}",
                    f"f{label} {lemmas[head]}",
                    f"g{own} {self.openers[word]}",
                    f"h{own} {self.set_off[word]} {word < head} {len(tree.children[word]) > 1}",
                    f"i{above} {labels[heads[head]]} {kinds[heads[head]]}",
                    f"j{kind} {frames[word]}",
                )
            )
        return items

    def of_near(self, cue: Cue, paths: Mapping[int, str]) -> Items:
        tree, kinds, lemmas, frames = self.tree, self.kinds, self.lemmas, self.frames
        labels, heads = tree.labels, tree.heads
        verb = cue.words[0]
        clause = heads[verb] if tree.has_label(verb, LABELS.copulas) else verb
        shape = f"{cue.wording}{frames[clause]}"
        subjects = tree.children_with(clause, LABELS.subjects)
        subject = kinds[subjects[0]] if subjects else ""
        places = self._places(cue, paths)
        items = []
        for word, path in paths.items():
            label, head, place = labels[word], heads[word], places.get(word, "")
            way = f"{cue.wording}{path}"
            steps = f"{path.count('^')} {path.rpartition('>')[2] if '>' in path else ''}"
            items.append(
                (
                    f"a{way}",
                    f"b{way} {kinds[word]} {word < verb}",
                    f"c{steps} {lemmas[word]}",
                    f"d{steps} {self.openers[word]} {self.set_off[word]}",
                    f"e{path} {shape} {subject}",
                    f"f{steps} {shape} {frames[head]}",
                    f"g{steps} {frames[word]} {kinds[word]}",
                    f"h{way} {lemmas[head]}",
                    f"i{way} {kinds[verb]} {labels[clause]} {kinds[head]}",
                    f"j{steps} {place} {self.ranks[word]}",
                    f"k{label} {place} {bool(cue.wording)} {word < head}",
                    f"l{steps} {subject} {labels[clause]} {self.openers[clause]}",
                    f"m{steps} {labels[word - 1]} {labels[(word + 1) % len(labels)]} {word < verb}",
                )
            )
        return items

    def of_inner(self, cue: Cue, words: list[int], paths: Mapping[int, str]) -> Items:
        labels, heads = self.tree.labels, self.tree.heads
        mode = f"{cue.wording} {bool(cue.focus)}"
        items = []
        for word in words:
            label, head = labels[word], heads[word]
            if head in paths:
                place = f"{label} {paths[head]}"
                own = f"x{place} {mode}", f"y{label} {head in cue.focus} {mode} {self.set_off[word]}"
                items.append((*own, f"z{place} {self.kinds[word]} {self.openers[word]}", *self._inside(word)))
            else:
                items.append((f"w{label} {paths.get(heads[head], '')} {mode}", *self._inside(word)))
        return items

    def _inside(self, word: int) -> tuple[str, ...]:
        if word not in self._inner:
            tree = self.tree
            label, head = tree.labels[word], tree.heads[word]
            after = (word + 1) % len(tree.labels)
            self._inner[word] = (
                f"a{label} {self.set_off[word]} {word < head}",
                f"b{label} {self.kinds[word]} {self.kinds[head]}",
                f"c{label} {self.lemmas[word]}",
                f"d{label} {self.openers[word]} {self.frames[word]}",
                f"e{label} {tree.labels[head]} {self.firsts[head] == word} {self.lasts[head] == word}",
                f"f{label} {self.lemmas[head]}",
                f"g{label} {tree.labels[word - 1]} {tree.labels[after]}",
            )
        return self._inner[word]

    def _places(self, cue: Cue, paths: Mapping[int, str]) -> dict[int, str]:
        """How each near word stands to the focus."""
        if not cue.focus:
            return {}
        tree = self.tree
        last = cue.focus[-1]
        label = tree.labels[last]
        places = {word: f"{'before' if word < last else 'after'} {label}" for word in paths}
        for focus in cue.focus:
            label = tree.labels[focus]
            for height, word in enumerate(tree.upwards(tree.heads[focus]), 1):
                if height == 1:
                    places |= {child: f"beside {label} {child < focus}" for child in tree.children[word]}
                places[word] = f"above {label} {min(height, 2)}"
        return places | dict.fromkeys(cue.focus, "focus")


@lru_cache(1 << 12)
def _kind(tag: str, feats: str) -> str:
    return "|".join([tag, *(f for f in feats.split("|") if f.partition("=")[0] in LABELS.features)])


@lru_cache(1 << 14)
def _frame(labels: tuple[str, ...]) -> str:
    return ",".join(sorted({label.partition(":")[0] for label in labels if among(label, LABELS.frame)}))
