"""The trees that a grammar is tried on."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from oie.data import OieError, Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.syntax import model
from oie.engine.syntax.parse import unknown
from oie.engine.syntax.shipped import is_shipped
from oie.testing.growing import Growth, sources
from oie.testing.shapes import Builder
from oie.testing.words import to_sentence, to_words
from oie.workbench.examples import Case

MAX_WORDS = 16
_ATTEMPTS = 12
_EXTENSIONS = 6


class Generator:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.examples = {id: self._read(each.rule.examples) for id, each in grammar.program.rules.items()}
        self._loose = self._read(
            [each for file in grammar.definitions.files.values() for each in file.examples]
        )
        self._all_examples = [sentence for each in self.examples.values() for sentence in each] + self._loose
        self._builder = Builder(grammar.definitions.usual_tags, self._all_examples)
        self._sources = sources(grammar)

    def tree(self, random: Random, max_words: int = MAX_WORDS) -> Sentence:
        return to_sentence(self._builder.tree(random, max_words))

    def firing_tree(self, random: Random, rule: str) -> Sentence | None:
        """Grown from the rule's pattern, or failing that from an example; then given more dependents."""
        if rule not in self.examples:
            raise unknown("rule", rule, self.examples)
        found = self.grown(random, rule)
        written = self.examples[rule] or self._loose
        if found is None and (examples := [each for each in written if self._fires(rule, each)]):
            found = random.choice(examples)
        if found is None:
            return None
        for _ in range(random.randrange(_EXTENSIONS)):
            words = to_words(found)
            self._builder.extend(random, words, MAX_WORDS)
            if len(words) > len(found) and self._fires(rule, larger := to_sentence(words)):
                found = larger
        return found

    def grown(self, random: Random, rule: str) -> Sentence | None:
        match = self.grammar.program.rules[rule].match
        for _ in range(_ATTEMPTS):
            sentence = to_sentence(Growth(self._builder, self._sources, random).tree(match))
            if self._fires(rule, sentence):
                return sentence
        return None

    def sample(self, random: Random, count: int) -> Iterator[Sentence]:
        """The examples, then `count` trees: every other one is for the next rule, the author's if any."""
        yield from self._all_examples
        compiled = self.grammar.program.rules
        rules = [rule for rule in compiled if not q.is_impossible(compiled[rule].match.required)]
        placed = self.grammar.definitions.rules
        rules = [rule for rule in rules if not is_shipped(placed[rule].path)] or rules
        random.shuffle(rules)
        for number in range(count):
            rule = rules[number // 2 % len(rules)] if rules and number % 2 else None
            yield (rule and self.firing_tree(random, rule)) or self.tree(random)

    def _read(self, examples: list[model.Example]) -> list[Sentence]:
        sentences = []
        for example in examples:
            with suppress(OieError):  # `test` reports it
                sentences.append(Case(self.grammar, example).sentence)
        return sentences

    def _fires(self, rule: str, sentence: Sentence) -> bool:
        fired: set[str] = set()
        labels = map(self.grammar.vocabulary.base, sentence.deprels)
        if not self.grammar.unknown_labels(sentence) and self._sources.keys().isdisjoint(labels):
            with suppress(OieError):  # a law reports it
                self.grammar.extract(sentence, lambda id, _: fired.add(id))
        return rule in fired
