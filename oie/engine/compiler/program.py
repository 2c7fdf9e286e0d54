"""A grammar's rules to functions, and to the stages that call them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from oie.data import Argument, Context, Relation
from oie.engine import query as q
from oie.engine.compiler.code import Code
from oie.engine.compiler.guarded import Call, compile_calls
from oie.engine.compiler.guards import Guards
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.rules import compile_rule
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.spans import Spans
from oie.engine.resolve import Resolver, Switch
from oie.engine.runtime import alternatives, paths, results, wording
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.stages import PAST_A_LIMIT, Stage, refusal
from oie.engine.runtime.traits import Traits
from oie.engine.syntax import model
from oie.engine.vocabulary import Vocabulary

_HELPERS = (
    Argument,
    Context,
    Relation,
    alternatives.choose,
    alternatives.next_combination,
    paths.label_between,
    paths.walk,
    results.emit,
    results.too_many_matches,
    wording.beside,
    wording.head_among,
    wording.lemmas,
    wording.note_spellings,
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
    check: Callable[[], object]
    """Writes the code of its actions and slots, and so raises their mistakes."""


class Program:
    def __init__(
        self, vocabulary: Vocabulary, *, is_tested: bool = False, switch: Switch | None = None
    ) -> None:
        definitions = vocabulary.definitions
        self.stages = definitions.stages
        self.code = Code({helper.__name__: helper for helper in _HELPERS})
        self.matcher = Matcher(self.code, vocabulary)
        self.resolver = Resolver(vocabulary, switch)
        for name, pattern in definitions.patterns.items():
            if not pattern.match:
                self.resolver.pattern(name)
        self.spans = Spans(self.matcher, self.resolver)
        slots = Slots(self.matcher, self.spans)
        matches = {name: self.resolver.rule(placed.rule) for name, placed in definitions.rules.items()}
        order = {stage: number for number, stage in enumerate(self.stages)}
        self.rules: dict[str, CompiledRule] = {}
        for rule, stage, _ in sorted(definitions.rules.values(), key=lambda placed: order[placed.stage]):
            match = matches[rule.id]
            function, check = compile_rule(
                rule, match, slots, once_per_node=self.stages[stage].run == "first"
            )
            self.rules[str(rule.id)] = CompiledRule(rule, match, stage, function, check)
            if not is_tested:
                check()

    @cached_property
    def _guards(self) -> tuple[dict[str, list[int]], Traits]:
        """The needs of each rule that can match, and the table that gives a sentence's traits."""
        guards = Guards(self.matcher.estimates)
        queries = {id: compiled.match.required for id, compiled in self.rules.items()}
        needs = {id: guards.needs(query) for id, query in queries.items() if not q.is_impossible(query)}
        return needs, Traits(guards.bits, self.matcher.vocabulary)

    @cached_property
    def needs(self) -> dict[str, list[int]]:
        return self._guards[0]

    @cached_property
    def traits(self) -> Traits:
        return self._guards[1]

    @cached_property
    def everything(self) -> list[Stage]:
        return self.sequence(list(self.rules.values()))

    @cached_property
    def extracting(self) -> list[Stage]:
        return self.sequence(_up_to_last_emit(list(self.rules.values())))

    @cached_property
    def rewriting(self) -> list[Stage]:
        return self.sequence([compiled for compiled in self.rules.values() if compiled.rule.do])

    def sequence(self, rules: list[CompiledRule]) -> list[Stage]:
        """The stages that run just these rules."""
        needs = self.needs
        calls: dict[str, list[Call]] = {}
        for each in rules:
            if each.rule.id in needs:
                calls.setdefault(each.stage, []).append(
                    Call(each.rule.id, each.function, needs[each.rule.id])
                )
        return [self._stage(name, each) for name, each in calls.items()]

    def _stage(self, name: str, calls: list[Call]) -> Stage:
        rules = {call.rule: call.function for call in calls}
        return Stage(name, self.stages[name], compile_calls(calls, self.code), rules, self.code.namespace)

    def call(self, function: str, graph: Graph) -> Any:
        """A generated function by its name. A sentence that is past a limit raises `InputError`."""
        try:
            return self.code.namespace[function](graph)
        except PAST_A_LIMIT as error:
            raise refusal(graph, error) from None


def _up_to_last_emit(rules: list[CompiledRule]) -> list[CompiledRule]:
    """Later stages can only shape the graph, so extraction need not wait for them."""
    last = next((compiled.stage for compiled in reversed(rules) if compiled.rule.emit), None)
    while last and rules[-1].stage != last:
        rules.pop()
    return rules
