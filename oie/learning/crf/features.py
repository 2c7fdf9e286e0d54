"""The default features. What tells most is a word's path to the relation's verb.

A feature is a letter for its template, then the values that it joins.
"""

from collections.abc import Mapping

from oie.learning.crf.chains import Items
from oie.learning.crf.words import Words
from oie.learning.labels import LABELS
from oie.learning.scheme import Cue, Tags
from oie.learning.tree import Tree


class TreeFeatures:
    """What does not depend on the relation is worked out once for a sentence."""

    def __init__(self, tree: Tree, lexical: bool) -> None:
        self.tree = tree
        self.words = Words(tree, lexical)
        self._of_branch: dict[int, tuple[str, ...]] = {}

    def of_relations(self) -> Items:
        tree, words = self.tree, self.words
        labels, heads = tree.common_labels, tree.heads
        kinds, lemmas, frames = words.kinds, words.lemmas, words.frames
        items = []
        for word in tree.words:
            label, kind, head = labels[word], kinds[word], heads[word]
            own, above = f"{label} {kind}", f"{label} {labels[head]}"
            item = [f"a{own}", f"b{label} {lemmas[word]}", f"c{own} {kinds[head]}"]
            if tree.children[word] or tree.tags[word] in LABELS.verb_tags:
                clause = head if tree.has_label(word, LABELS.copulas) else word
                subjects = tree.children_with(clause, LABELS.subjects)
                subject = f"{labels[subjects[0]]} {lemmas[subjects[0]]}" if subjects else ""
                item += (
                    f"d{own} {frames[word]}",
                    f"e{above} {frames[head]} {kind}",
                    f"f{label} {lemmas[head]}",
                    f"g{own} {words.openers[word]}",
                    f"h{own} {words.set_off[word]} {word < head}",
                    f"i{above} {labels[heads[head]]} {kinds[heads[head]]}",
                    f"j{kind} {words.outlines[word]}",
                    f"k{own} {words.openers[head]} {labels[head]}",
                    f"l{lemmas[word]} {frames[word]}",
                    *(f"m{own} {labels[child]} {kinds[child]}" for child in tree.children[clause]),
                    f"n{label} {subject}",
                    f"o{own} {labels[clause]} {frames[clause]} {frames[heads[clause]]}",
                    f"p{label} {kinds[clause]} {bool(subject)} {words.openers[clause]}",
                )
            items.append(item)
        return items

    def of_near(self, cue: Cue, paths: Mapping[int, str], before: Tags) -> Items:
        tree, words = self.tree, self.words
        labels, heads = tree.common_labels, tree.heads
        kinds, lemmas, frames = words.kinds, words.lemmas, words.frames
        verb, wording = cue.words[0], cue.wording
        clause = heads[verb] if tree.has_label(verb, LABELS.copulas) else verb
        subjects = tree.children_with(clause, LABELS.subjects)
        subject = kinds[subjects[0]] if subjects else ""
        frame, opener = frames[clause], words.openers[clause]
        places = self._places(cue, paths)
        items = []
        for word, path in paths.items():
            label, head, place = labels[word], heads[word], places.get(word, "")
            way = f"{wording}{path}"
            steps = f"{path.count('^')} {path.rpartition('>')[2] if '>' in path else ''}"
            item = [
                f"A{way}",
                f"B{way} {kinds[word]} {word < verb}",
                f"C{steps} {lemmas[word]}",
                f"D{way} {frame} {subject}",
                f"E{steps} {wording} {frame} {frames[head]}",
                f"F{steps} {place} {words.ranks[word]}",
                f"G{way} {lemmas[head]}",
                f"H{steps} {subject} {labels[clause]} {opener}",
                f"I{steps} {kinds[word - 1]} {kinds[word + 1]} {word < verb}",
            ]
            if tree.labels[word] != label:
                item.append(f"W{steps} {tree.labels[word]}")
            if place:
                item += f"J{label} {place} {word < head}", f"K{way} {place}"
                item += (
                    f"X{way} {place} {words.ranks[word]} {frame}",
                    f"Y{label} {place} {paths.get(cue.focus[-1])}",
                )
            if before:
                was = f"{before.get(word)} {before.get(head) == before.get(word)} {place}"
                item += f"Z{was}", f"={was} {label}", f"~{was} {before.get(cue.focus[-1])} {tree.tags[word]}"
            if not tree.is_punctuation(word):
                own_opener = words.openers[word]
                gap = words.firsts[word] - head if word > head else words.lasts[word] - head
                item += (
                    f"L{steps} {own_opener} {words.set_off[word]}",
                    f"M{steps} {words.outlines[word]} {kinds[word]}",
                    f"N{way} {kinds[verb]} {labels[clause]} {kinds[head]}",
                    f"O{way} {frames[head]} {words.ranks[word]} {abs(gap) == 1} {bool(words.set_off[word])}",
                    f"P{steps} {lemmas[head]} {own_opener or lemmas[word]}",
                    f"Q{steps} {own_opener} {lemmas[word]}",
                    f"R{steps} {words.outlines[head]} {words.ranks[word]}",
                    f"S{way} {own_opener} {frames[word]}",
                    f"T{way} {opener} {words.set_off[clause]}",
                )
            if frames[word]:
                item += (
                    f"U{steps} {frames[word]} {kinds[word]} {bool(words.set_off[word])} {word < head}",
                    f"V{steps} {bool(words.set_off[word])} {words.outlines[head]}",
                )
            items.append(item)
        return items

    def of_inner(
        self, cue: Cue, inner: list[int], paths: Mapping[int, str], decisions: Mapping[int, str], before: Tags
    ) -> Items:
        """`decisions` is read only for the near words."""
        tree, words = self.tree, self.words
        labels, heads = tree.common_labels, tree.heads
        mode = f"{cue.wording} {bool(cue.focus)}"
        items = []
        for word in inner:
            label, head = labels[word], heads[word]
            if head in paths:
                under = f"{label} {decisions[head]}"
                own: tuple[str, ...] = (
                    f"s{under} {words.ranks[word]}",
                    f"t{under} {paths[head]} {mode}",
                    f"u{under} {head in cue.focus} {mode} {words.set_off[word]}",
                    f"v{under} {words.kinds[word]} {words.openers[word]}",
                    f"w{under} {words.lemmas[cue.words[0]]}",
                    f"x{under} {words.frames[heads[head]]} {labels[head]}",
                )
            else:
                top = head
                while top not in paths:
                    top = heads[top]
                own = (f"y{label} {decisions[top]} {labels[top]} {heads[head] == top} {mode}",)
            if head in before:
                was = before[head] == before.get(word)
                own += f"z{was}", f"z{was} {label} {decisions.get(head)}"
            items.append(own + (self._of_branch.get(word) or self._branch(word)))
        return items

    def of_lead(self, cue: Cue, word: int, decisions: Mapping[int, str]) -> tuple[str, ...]:
        """For whether a word leads to another fact, given the tags of this one."""
        tree, words = self.tree, self.words
        label, head = tree.common_labels[word], tree.heads[word]
        last = cue.focus[-1] if cue.focus else 0
        focus = f"{tree.common_labels[last]} {word > last} {head == last} {head == tree.heads[last]}"
        own = f"{label} {decisions.get(word, '')} {decisions.get(head, '')}"
        return (
            f"!{own}",
            f"?{own} {focus}",
            f"%{own} {words.kinds[word]} {words.openers[word]}",
            f"&{own} {words.ranks[word]} {bool(last)} {words.kinds[head]} {words.frames[head]}",
        )

    def _branch(self, word: int) -> tuple[str, ...]:
        tree, words = self.tree, self.words
        labels, kinds, lemmas = tree.common_labels, words.kinds, words.lemmas
        label, head = labels[word], tree.heads[word]
        features: tuple[str, ...] = (
            f"a{label} {words.set_off[word]} {word < head}",
            f"b{label} {kinds[word]} {kinds[head]}",
            f"c{label} {lemmas[word]}",
            f"d{label} {labels[head]} {words.firsts[head] == word} {words.lasts[head] == word}",
        )
        if tree.labels[word] != label:
            features += (f"l{tree.labels[word]}",)
        if tree.children[word]:
            features += (
                f"e{label} {words.openers[word]} {words.set_off[word]} {words.frames[word]}",
                f"f{label} {lemmas[head]}",
                f"g{label} {words.openers[head]}",
                f"h{label} {words.outlines[word]}",
                f"i{label} {words.outlines[head]}",
                *(f"j{label} {lemmas[s]}" for s in tree.children[tree.heads[head]] if not tree.children[s]),
            )
        elif tree.is_punctuation(word):
            following = labels[word + 1] if word + 1 < len(labels) else ""
            features += (f"k{lemmas[word]} {labels[word - 1]} {following}",)
        self._of_branch[word] = features
        return features

    def _places(self, cue: Cue, paths: Mapping[int, str]) -> dict[int, str]:
        """How each near word stands to the focus."""
        if not cue.focus:
            return {}
        tree = self.tree
        last = cue.focus[-1]
        label = tree.common_labels[last]
        places = {word: f"{'before' if word < last else 'after'} {label}" for word in paths}
        for focus in cue.focus:
            label = tree.common_labels[focus]
            for height, word in enumerate(tree.upwards(tree.heads[focus]), 1):
                if height == 1:
                    places |= {child: f"beside {label} {child < focus}" for child in tree.children[word]}
                places[word] = f"above {label} {min(height, 2)}"
        return places | dict.fromkeys(cue.focus, "focus")
