"""What a grammar makes of a sentence, as features. A model that sees them learns only the difference."""

from collections.abc import Mapping

from msgspec.structs import replace

from oie.engine import Grammar
from oie.learning.crf.chains import Items
from oie.learning.facts import Fact, LabelledSentence
from oie.learning.scheme import IN_RELATION, OUTSIDE, Cue, anchor_of, reading_order
from oie.learning.tree import Tree

_SECOND_CHOICE = 0.8


class Guide:
    def __init__(self, grammar: Grammar, tree: Tree) -> None:
        self.tree = tree
        sentence = tree.sentence
        self._marks: list[list[str]] = [[]]
        self._edges: dict[tuple[int, int], str] = {}
        with grammar.analysed(sentence) as (graph, extractions):
            for word in graph.words:
                self._marks.append(sorted(word.marks))
                for edge in word.inc:
                    self._edges[int(edge.head.id) if edge.head else 0, int(word.id)] = edge.label
        self._facts: dict[int, list[Fact]] = {}
        self._rules: dict[int, set[str]] = {}
        for extraction in extractions:
            (fact,) = LabelledSentence.of(sentence, [extraction]).facts
            if anchor := anchor_of(fact, tree):
                self._facts.setdefault(anchor, []).append(fact)
                wording = fact.relation.wording if fact.relation.adds_words else ""
                self._rules.setdefault(anchor, set()).add(f"{extraction.rule} {wording}")
        for facts in self._facts.values():
            facts.sort(key=reading_order)

    def of_relations(self) -> Items:
        tree = self.tree
        in_relation = {word for facts in self._facts.values() for fact in facts for word in fact.relation.ids}
        items = []
        for word in tree.words:
            place = "anchor" if word in self._facts else "in" if word in in_relation else "out"
            item = [
                f"0{place}",
                f"1{place} {tree.tags[word]}",
                f"2{place} {tree.common_labels[word]} {tree.tags[word]}",
            ]
            item += [f"3{rule}" for rule in sorted(self._rules.get(word, ()))]
            items.append(item + [f"4{mark} {tree.tags[word]}" for mark in self._marks[word]])
        return items

    def of_near(self, cue: Cue, paths: Mapping[int, str]) -> Items:
        tree, verb = self.tree, cue.words[0]
        facts = self._facts_of(verb)
        own, heads, other_heads = self._seen_from(cue)
        anywhere = {word: slot for fact in reversed(facts) for word, slot in self._slots(fact)[0].items()}
        source = "own" if verb in self._facts else "borrowed" if facts else "none"
        items = []
        for word, path in paths.items():
            slot = own.get(word) or f"{OUTSIDE}{anywhere.get(word, '')}"
            view = f"{source} {slot} {word in heads} {word in other_heads}"
            edge = self._edges.get((verb, word)) or f"^{self._edges.get((word, verb), '')}"
            label = tree.common_labels[word]
            item = [
                f"0{view}",
                f"1{view} {path}",
                f"2{view} {label} {word < verb}",
                f"3{view} {bool(cue.focus)} {word in cue.focus}",
            ]
            item += [f"4{edge}", f"5{edge} {slot}"]
            items.append(item + [f"6{mark} {label}" for mark in self._marks[word]])
        return items

    def of_inner(self, cue: Cue, inner: list[int]) -> Items:
        tree = self.tree
        own, _, other_heads = self._seen_from(cue)
        items = []
        for word in inner:
            slot, above, label = own.get(word), own.get(tree.heads[word]), tree.common_labels[word]
            view = f"{'unseen' if not above else 'same' if slot == above else slot} {word in other_heads}"
            item = [f"0{view}", f"1{view} {label}"]
            items.append(item + [f"2{mark} {label}" for mark in self._marks[word]])
        return items

    def completed(self, fact: Fact) -> Fact:
        """The grammar's own fact, where the tagger has found no subject or no object and the grammar has."""
        for own in self._facts.get(anchor_of(fact, self.tree) or 0, [])[:1]:
            lacks_subject = own.arguments and own.arguments[0].ids and not fact.arguments[0].ids
            if lacks_subject or len(fact.arguments) == 1 < len(own.arguments):
                return replace(own, confidence=fact.confidence * _SECOND_CHOICE)
        return fact

    def _seen_from(self, cue: Cue) -> tuple[dict[int, str], set[int], set[int]]:
        """The slots and argument heads of the nearest fact, and the heads that only other facts have."""
        facts = self._facts_of(cue.words[0])
        slots, heads = self._slots(self._nearest(facts, cue))
        return slots, heads, {head for fact in facts for head in self._slots(fact)[1]} - heads

    def _facts_of(self, verb: int) -> list[Fact]:
        """Failing its own, those whose relation has the verb: `wants to sing` for `sing`."""
        if verb in self._facts:
            return self._facts[verb]
        return [fact for facts in self._facts.values() for fact in facts if verb in fact.relation.ids]

    def _nearest(self, facts: list[Fact], cue: Cue) -> Fact | None:
        """The first of those that have most of the focus, best as the head of an argument."""

        def fit(fact: Fact) -> tuple[int, bool]:
            slots, heads = self._slots(fact)
            return sum(word in slots for word in cue.focus), bool(cue.focus) and cue.focus[-1] in heads

        return max(facts, key=fit, default=None)

    def _slots(self, fact: Fact | None) -> tuple[dict[int, str], set[int]]:
        """The slot of each word, and the heads of the arguments."""
        if fact is None:
            return {}, set()
        slots = dict.fromkeys(fact.relation.ids, IN_RELATION)
        for number, argument in enumerate(fact.arguments):
            slots |= dict.fromkeys(argument.ids, f"{min(number, 2)}{argument.role}")
        return slots, {self.tree.head_of(argument.ids) for argument in fact.arguments if argument.ids}
