"""A compiled grammar."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from oie.data import Extraction, InputError, Sentence
from oie.data.extractor import Extractor
from oie.data.folders import GRAMMARS
from oie.data.languages import language_code
from oie.data.memory import no_garbage_collection
from oie.data.sentence_graph import SentenceGraph
from oie.engine.compiler.program import Program
from oie.engine.resolve import Switch
from oie.engine.role_types import well_typed
from oie.engine.runtime.graph import Graph, SelfReleasingGraph, Trace
from oie.engine.runtime.node import Node, Words
from oie.engine.runtime.results import distinct_in_order
from oie.engine.runtime.snapshot import snapshot
from oie.engine.runtime.stages import Stage
from oie.engine.screening import Screen
from oie.engine.syntax.definitions import Definitions
from oie.engine.syntax.shipped import UNIVERSAL, find_grammar, is_shipped, parts_of
from oie.engine.vocabulary import Vocabulary

T = TypeVar("T")

SENTENCES_AT_ONCE = 24
"""So many fit in the processor's cache, from being read to being written."""


class Grammar(Extractor):
    @no_garbage_collection()
    def __init__(self, path: Path, switch: Switch | None = None) -> None:
        self.path = path.resolve()
        self.definitions = Definitions.read(path)
        self.vocabulary = Vocabulary(self.definitions)
        self.program = Program(self.vocabulary, is_tested=is_shipped(self.path), switch=switch)
        self.screen = Screen(self.definitions, self.program)
        self._declared_labels: set[str] = set()

    def __repr__(self) -> str:
        return f"Grammar({str(self.path)!r})"

    def __reduce__(self) -> tuple[type["Grammar"], tuple[Path]]:
        return Grammar, (self.path,)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def min_confidence(self) -> float:
        return self.definitions.confidence.threshold

    @property
    def unsafe(self) -> str | None:
        return self.definitions.unsafe or None

    @property
    def files(self) -> list[Path]:
        return [path for path in self.definitions.files if not parts_of(path)]

    @cached_property
    def home_language(self) -> str:
        """That of the shipped files which it builds on."""
        folders = [
            file.relative_to(GRAMMARS).parts[0] for file in self.files if file.is_relative_to(GRAMMARS)
        ]
        return next((folder for folder in folders if folder != UNIVERSAL), UNIVERSAL)

    def extract(self, sentence: Sentence, trace: Trace | None = None) -> list[Extraction]:
        """The sentence's extractions, in the order of their relations."""
        with self._after(
            self.program.everything if trace else self.program.extracting, sentence, trace
        ) as graph:
            return self._extractions(graph)

    def extract_each(self, sentences: Sequence[Sentence]) -> list[list[Extraction] | InputError]:
        """What `extract` gives or raises for each sentence, in less time."""
        return self._each(
            self.program.extracting, sentences, lambda graph: graph.refusal or self._extractions(graph)
        )

    def read_rewritten(self, sentences: Sequence[Sentence], read: Callable[[Graph], T]) -> list[T]:
        """What `read` makes of each rewritten graph, which it may not keep. It may have a `refusal`."""
        return self._each(self.program.rewriting, sentences, read)

    @property
    def needs_entities(self) -> bool:
        return any(role.type for roles in self.definitions.typed_roles.values() for role in roles.values())

    def with_right_types(self, extractions: list[Extraction]) -> list[Extraction]:
        """Those whose arguments, with their entities filled in, are what the typed relations ask for."""
        roles = self.definitions.typed_roles
        return list(filter(None, (well_typed(each, roles.get(each.rule, {})) for each in extractions)))

    def rewrite(self, sentence: Sentence, trace: Trace | None = None) -> Graph:
        """The graph that the rules with a `do` leave behind."""
        graph = self.graph(sentence, trace)
        self.run(self.program.rewriting, graph)
        return graph

    def rewritten(self, sentence: Sentence) -> AbstractContextManager[Graph]:
        """The same graph for the length of a `with` block, which is the way to go through a corpus."""
        return self._after(self.program.rewriting, sentence)

    @contextmanager
    def analysed(self, sentence: Sentence) -> Iterator[tuple[Graph, list[Extraction]]]:
        """What `rewritten` and `extract` give, from one run of the rules."""
        program = self.program
        with self._after(program.extracting, sentence) as graph:
            extractions = self._extractions(graph)
            self.run(program.everything[len(program.extracting) :], graph)
            yield graph, extractions

    def converted(self, sentence: Sentence) -> SentenceGraph:
        """The rewritten graph as plain data."""
        with self._after(self.program.everything, sentence) as graph:
            return snapshot(graph, len(self._extractions(graph)))

    def unknown_labels(self, sentence: Sentence) -> set[str]:
        """The sentence's labels and tags that the grammar does not declare."""
        tags = self.definitions.tags
        if self._declared_labels.issuperset(sentence.deprels) and tags.issuperset(sentence.upos):
            return set()
        self._declared_labels.update(filter(self.vocabulary.declares, sentence.deprels))
        return (set(sentence.deprels) - self._declared_labels) | (set(sentence.upos) - tags)

    def span(self, name: str) -> Callable[[Graph, Node, Words], Words]:
        """The function that adds the words of a span, from a node, to some words."""
        function, functions = self.program.spans.function(name), self.program.code.namespace
        return lambda graph, node, words: functions[function](graph, node, words)

    def graph(self, sentence: Sentence, trace: Trace | None = None) -> Graph:
        """The sentence's graph before any rule has run."""
        return SelfReleasingGraph(sentence, self.program.traits, trace)

    def run(self, stages: list[Stage], graph: Graph) -> None:
        """A sentence that is past a limit raises `InputError`."""
        for stage in stages:
            stage.run([graph])
        if graph.refusal:
            raise graph.refusal

    def _each(
        self, stages: list[Stage], sentences: Sequence[Sentence], read: Callable[[Graph], T]
    ) -> list[T]:
        results: list[T] = []
        for start in range(0, len(sentences), SENTENCES_AT_ONCE):
            graphs = [
                Graph(each, self.program.traits) for each in sentences[start : start + SENTENCES_AT_ONCE]
            ]
            try:
                for stage in stages:
                    stage.run(graphs)
                results += map(read, graphs)
            finally:
                for graph in graphs:
                    graph.release()
        return results

    @contextmanager
    def _after(self, stages: list[Stage], sentence: Sentence, trace: Trace | None = None) -> Iterator[Graph]:
        graph = Graph(sentence, self.program.traits, trace)
        try:
            self.run(stages, graph)
            yield graph
        finally:
            graph.release()

    def _extractions(self, graph: Graph) -> list[Extraction]:
        extractions = self.screen.passed(distinct_in_order(graph.extractions), graph)
        if self.definitions.unsafe:
            for extraction in extractions:
                extraction.asserted = None
        return extractions


def load_grammar(grammar: str | Path = "facts", lang: str = UNIVERSAL) -> Grammar:
    """A shipped grammar by its name, or a rule file by its path.

    A language that has no grammar of that name gets the universal one, with its safety words if it has any.
    """
    return Grammar(find_grammar(grammar, language_code(lang)))
