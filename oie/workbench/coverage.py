"""Which rules fire on a corpus and what they cost, and which constructions give nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from time import perf_counter

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine.runtime.graph import Graph


class Coverage:
    def __init__(self) -> None:
        self.sentences = 0
        self.silent_sentences = 0
        self.firings: Counter[str] = Counter()
        """Has every rule, also those that never fire."""
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self.searches: Counter[str] = Counter()
        self.fruitful: Counter[str] = Counter()
        """The searches after which the rule changed the graph or gave an extraction."""
        self.silent: Counter[str] = Counter()
        """Clauses whose head is in no extraction's relation, by their shape."""
        self.shortest: dict[str, tuple[Sentence, int]] = {}
        """For each such shape, a sentence and the id of the clause's head."""
        self._timed = cache(self._timed_copy)

    def add(self, grammar: Grammar, sentence: Sentence) -> None:
        grammar = self._timed(grammar)
        graph = grammar.graph(sentence, self._count)
        grammar.run(grammar.program.everything, graph)
        self.sentences += 1
        self.silent_sentences += not graph.extractions
        for word in _silent_heads(graph):
            shape = _shape(grammar, sentence, word)
            self.silent[shape] += 1
            if shape not in self.shortest or len(sentence) < len(self.shortest[shape][0]):
                self.shortest[shape] = sentence, word

    def wasteful(self) -> list[str]:
        """The rules that search in vain, those that spend most time so first."""
        in_vain = {
            rule: self.seconds[rule] * (1 - self.fruitful[rule] / count)
            for rule, count in self.searches.items()
        }
        return sorted(filter(in_vain.__getitem__, in_vain), key=in_vain.__getitem__, reverse=True)

    def _count(self, rule: str, _nodes: object) -> None:
        self.firings[rule] += 1

    def _timed_copy(self, shared: Grammar) -> Grammar:
        grammar = Grammar(shared.path)
        code = grammar.program.code
        code.finish()
        for rule, compiled in grammar.program.rules.items():
            self.firings[rule] += 0
            code.namespace[compiled.function] = self._timer(rule, code.namespace[compiled.function])
        return grammar

    def _timer(self, rule: str, function: Callable[[Graph], None]) -> Callable[[Graph], None]:
        def timed(graph: Graph) -> None:
            before, start = graph.changes + len(graph.extractions), perf_counter()
            function(graph)
            self.seconds[rule] += perf_counter() - start
            self.searches[rule] += 1
            self.fruitful[rule] += graph.changes + len(graph.extractions) > before

        return timed


def _silent_heads(graph: Graph) -> Iterator[int]:
    covered = {word for extraction in graph.extractions for word in extraction.relation.ids}
    heads = [int(word.id) for word in graph.words if "predicate" in word.marks]
    if not heads and not graph.extractions:
        heads = [graph.sentence.heads.index(0) + 1]
    return (word for word in heads if word not in covered)


def _shape(grammar: Grammar, sentence: Sentence, word: int) -> str:
    """As parsed: `acl VERB [mark] [obj]`."""
    base = grammar.vocabulary.base
    labels = {
        base(label)
        for head, label, upos in zip(sentence.heads, sentence.deprels, sentence.upos, strict=True)
        if head == word and upos not in grammar.definitions.punctuation
    }
    own = [base(sentence.deprels[word - 1]), sentence.upos[word - 1]]
    return " ".join(own + [f"[{label}]" for label in sorted(labels)])
