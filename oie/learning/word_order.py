"""The order of a relation's words, which tags do not hold: `wurde gebaut` for `gebaut wurde`."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import combinations

from msgspec.structs import replace

from oie.data import Sentence
from oie.learning.facts import Fact, LabelledSentence, Slot, phrase_tops
from oie.learning.labels import LABELS

Overtaking = tuple[str, str]
"""A word of the first class is written before one of the second, even where it follows in the sentence."""


class OvertakingCounts:
    def __init__(self) -> None:
        self._balance: Counter[Overtaking] = Counter()

    def add(self, example: LabelledSentence) -> None:
        sentence = example.sentence
        for relation in {fact.relation for fact in example.facts if len(fact.relation.ids) > 1}:
            usual = Slot(relation.role, relation.ids).spell(sentence)[1]
            text = f" {relation.spell(sentence)[0]} "
            places = {word: text.find(f" {sentence.forms[word - 1]} ") for word in usual}
            classes, tops = _classes(usual, sentence), set(phrase_tops(usual, sentence).values())
            for early, late in combinations(
                [word for word in usual if word in tops and places[word] >= 0], 2
            ):
                self._balance[classes[late], classes[early]] += 1 if places[late] < places[early] else -1

    def usual(self) -> list[Overtaking]:
        return sorted(pair for pair, balance in self._balance.items() if balance > 0 and pair[0] != pair[1])


def arrange(fact: Fact, sentence: Sentence, overtakings: Container[Overtaking]) -> Fact:
    relation = fact.relation
    if relation.wording or len(relation.ids) < 2:
        return fact
    usual = relation.spell(sentence)[1]
    classes = _classes(usual, sentence)
    words: list[int] = []
    for word in usual:
        passed = (at for at, other in enumerate(words) if (classes[word], classes[other]) in overtakings)
        words.insert(next(passed, len(words)), word)
    return replace(fact, relation=Slot(relation.role, tuple(words)))


def _classes(relation: Sequence[int], sentence: Sentence) -> dict[int, str]:
    """A phrase moves as one. Parsers often miss which verb is finite, so a verb's place counts too."""
    tags = sentence.upos
    verbs = [word for word in relation if tags[word - 1] in LABELS.verb_tags]
    classes = {}
    for word, top in phrase_tops(relation, sentence).items():
        if top in verbs:
            finite = not LABELS.finite.isdisjoint(sentence.feats[top - 1].split("|"))
            classes[word] = f"{tags[top - 1]} {finite} {top == verbs[-1]} {tags[verbs[0] - 1]}"
        else:
            attached = sentence.heads[top - 1] in relation
            classes[word] = f"{tags[top - 1]} {attached} {sentence.deprels[top - 1].partition(':')[0]}"
    return classes
