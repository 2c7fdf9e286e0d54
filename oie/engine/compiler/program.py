"""A grammar's stages to functions that run its rules in order."""

from collections.abc import Callable
from typing import Any, NamedTuple

from oie.data import Argument, Context, Relation
from oie.engine import query as q
from oie.engine.compiler.code import Code, Function
from oie.engine.compiler.guards import Guards
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.rules import compile_rule
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.spans import Spans
from oie.engine.resolve import Resolver
from oie.engine.runtime import alternatives, paths, results, wording
from oie.engine.runtime.graph import MAX_STEPS, Graph, LimitError
from oie.engine.runtime.traits import Traits
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.vocabulary import Vocabulary

SPARE_ROUNDS = 20
"""A repeated stage gets one round for each word, and these."""
MAX_CHANGES = 200_000

_HELPERS = (
    Argument,
    Context,
    Relation,
    alternatives.choose,
    alternatives.combinations,
    paths.label_between,
    paths.walk,
    results.emit,
    results.keep_longest,
    results.too_many_matches,
    wording.beside,
    wording.head_among,
    wording.lemmas,
    wording.respelt,
    wording.spell,
    wording.spell_parts,
)


class CompiledRule(NamedTuple):
    rule: model.Rule
    match: q.Match
    stage: str
    function: str
    """Its name in the program's namespace, where it is looked up at every call."""
    guard: str
    """An expression that is false if there is no need to call it."""


class Program:
    def __init__(self, vocabulary: Vocabulary) -> None:
        definitions = vocabulary.definitions
        self.stages = definitions.stages
        self.code = Code({helper.__name__: helper for helper in _HELPERS})
        self.matcher = Matcher(self.code, vocabulary)
        self.resolver = Resolver(vocabulary)
        for name, pattern in definitions.patterns.items():
            if pattern.match is None:
                self.resolver.pattern(name)
        slots = Slots(self.matcher, Spans(self.matcher, self.resolver))
        guards = Guards(self.matcher.estimates)
        self.rules: dict[str, CompiledRule] = {}
        for name, stage in self.stages.items():
            for rule in (placed.rule for placed in definitions.rules.values() if placed.stage == name):
                match = self.resolver.rule(rule)
                function = compile_rule(rule, match, slots, once_per_node=stage.run == "first")
                self.rules[str(rule.id)] = CompiledRule(
                    rule, match, name, function, guards.guard(match.required)
                )
        self.traits = Traits(guards.bits, vocabulary)
        self.everything = self.sequence(list(self.rules.values()))
        self.extracting = self.sequence(_up_to_last_emit(list(self.rules.values())))
        self.rewriting = self.sequence([compiled for compiled in self.rules.values() if compiled.rule.do])

    def run(self, function: str, graph: Graph) -> Any:
        """Call a generated function, such as `everything`."""
        try:
            return self.code.namespace[function](graph)
        except StopIteration as error:
            from traceback import walk_tb

            running = {frame.f_code.co_name for frame, _ in walk_tb(error.__traceback__)}
            rule = next((f"the rule `{id}`" for id, r in self.rules.items() if r.function in running), "it")
            raise LimitError(f"the search passes {MAX_STEPS:,} steps in {rule}") from None

    def sequence(self, rules: list[CompiledRule]) -> str:
        """The name of a function that runs these rules, stage by stage."""
        name = self.code.name("run")

        def write() -> Function:
            function = Function(name, ["g"])
            for stage in self.stages:
                live = [r for r in rules if r.stage == stage and not q.is_impossible(r.match.required)]
                if live:
                    self._write_stage(function, stage, live)
            function.add("return")
            return function

        return self.code.define_later(name, write)

    def _write_stage(self, function: Function, name: str, rules: list[CompiledRule]) -> None:
        stage = self.stages[name]
        if stage.run == "first":
            function.add("g.taken = 0")
        if stage.keep == "longest":
            function.add("first = len(g.extractions)")
        if stage.run == "repeat":
            with function.block(f"for _ in range(len(g.words) + {SPARE_ROUNDS}):"):
                function.add("before = g.changes")
                self._write_calls(function, rules)
                function.add(f"if g.changes == before or g.changes > {MAX_CHANGES}: break")
            function.add(f"if g.changes != before: {self.code.constant(self._unsettled(name, rules))}(g)")
        else:
            self._write_calls(function, rules)
        if stage.keep == "longest":
            function.add("keep_longest(g, first)")

    def _write_calls(self, function: Function, rules: list[CompiledRule]) -> None:
        for compiled in rules:
            function.add(f"if {compiled.guard}: {compiled.function}(g)")

    def _unsettled(self, stage: str, rules: list[CompiledRule]) -> Callable[[Graph], None]:
        def report(graph: Graph) -> None:
            """Run one more round, to see which rules still change the graph."""
            looping = []
            for compiled in rules:
                before = graph.changes
                self.code.namespace[compiled.function](graph)
                if graph.changes != before:
                    looping.append(compiled.rule.id)
            if not looping:
                raise LimitError(f"the stage `{stage}` needs too many rounds")
            raise fault(
                looping[0],
                f"the stage `{stage}` never settles on sentence {graph.sentence.sent_id}: "
                f"{', '.join(f'`{rule}`' for rule in looping)} still change the graph; "
                "add an `unless` that fails once the change is made",
            )

        return report


def _up_to_last_emit(rules: list[CompiledRule]) -> list[CompiledRule]:
    """Later stages can only shape the graph, so extraction need not wait for them."""
    last = next((compiled.stage for compiled in reversed(rules) if compiled.rule.emit), None)
    while last and rules[-1].stage != last:
        rules.pop()
    return rules
