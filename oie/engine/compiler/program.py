"""A grammar's rules to functions, and to the stages that call them."""

from typing import Any, NamedTuple

from oie.data import Argument, Context, Relation
from oie.engine import query as q
from oie.engine.compiler.code import Code
from oie.engine.compiler.guards import Guards
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.rules import compile_rule
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.spans import Spans
from oie.engine.resolve import Resolver, Switch
from oie.engine.runtime import alternatives, paths, results, wording
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.stages import PAST_A_LIMIT, Call, Stage, refusal
from oie.engine.runtime.traits import Traits
from oie.engine.syntax import model
from oie.engine.vocabulary import Vocabulary

_HELPERS = (
    Argument,
    Context,
    Relation,
    alternatives.choose,
    alternatives.combinations,
    paths.label_between,
    paths.walk,
    results.emit,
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
    needs: tuple[int, int, int]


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
        slots = Slots(self.matcher, Spans(self.matcher, self.resolver))
        matches = {name: self.resolver.rule(placed.rule) for name, placed in definitions.rules.items()}
        guards = Guards(self.matcher.estimates)
        self.rules: dict[str, CompiledRule] = {}
        for name, stage in self.stages.items():
            for rule in (placed.rule for placed in definitions.rules.values() if placed.stage == name):
                match = matches[rule.id]
                function = compile_rule(
                    rule, match, slots, once_per_node=stage.run == "first", is_tested=is_tested
                )
                self.rules[str(rule.id)] = CompiledRule(
                    rule, match, name, function, guards.needs(match.required)
                )
        self.traits = Traits(guards.bits, vocabulary)
        self.everything = self.sequence(list(self.rules.values()))
        self.extracting = self.sequence(_up_to_last_emit(list(self.rules.values())))
        self.rewriting = self.sequence([compiled for compiled in self.rules.values() if compiled.rule.do])

    def sequence(self, rules: list[CompiledRule]) -> list[Stage]:
        """The stages that run just these rules."""
        calls: dict[str, list[Call]] = {}
        for compiled in rules:
            if not q.is_impossible(compiled.match.required):
                calls.setdefault(compiled.stage, []).append(
                    Call(compiled.rule.id, compiled.function, compiled.needs)
                )
        return [Stage(name, self.stages[name], each, self.code.namespace) for name, each in calls.items()]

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
