"""A rule to a function on the graph: find all matches, then fire for each that still holds."""

from collections.abc import Callable, Collection, Iterable
from functools import cache

from oie.engine import query as q
from oie.engine.compiler.actions import Actions, attributes_set
from oie.engine.compiler.code import Function, Names, all_of, quoted
from oie.engine.compiler.emit import write_emit
from oie.engine.compiler.matcher import Matcher
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.templates import fill
from oie.engine.compiler.variables import Variables
from oie.engine.runtime.results import MAX_MATCHES
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed


def compile_rule(
    rule: model.Rule, match: q.Match, slots: Slots, *, once_per_node: bool
) -> tuple[str, Callable[[], Function]]:
    """The name of the rule's function, and what writes its firing, which shows the rule's mistakes.

    Its search and its firing are each compiled when first needed.
    """
    if not (rule.do or rule.emit):
        raise fault(rule.id, f"the rule `{rule.id}` does nothing; give it `do` or `emit`")
    matcher, code = slots.matcher, slots.matcher.code
    code.owner = rule.id
    name, fire = code.name("rule"), code.name("fire")
    firing = cache(lambda: _write_firing(fire, rule, match, slots, once_per_node))
    code.define_later(fire, firing)

    def write() -> Function:
        function = Function(name, ["g"])
        untaken = match.required.variables[0] if once_per_node else None
        _write_search(function, match.required, {}, matcher, untaken)
        function.add(f"if found: {fire}(g, found)")
        return function

    return code.define_later(name, write), firing


def _write_search(
    function: Function, query: q.Query, outer: Names, matcher: Matcher, untaken: str | None = None
) -> Names:
    """Statements that leave the solutions in `found`. One may be there twice, by two edges."""
    function.add("found = []")
    # With no outer nodes, no caller has asked what concerns the sentence as a whole.
    tests = [] if outer else matcher.first_tests(query, outer)
    with function.block(f"if {all_of(tests)}:" if tests else None):
        names = matcher.search(function, query, outer, is_outermost=not outer, untaken=untaken)
        nodes = [names[variable] for variable in query.variables]
        function.add(f"found.append({_tuple([f'{node}.id' for node in nodes] + nodes)})")
        if len(nodes) > 1:
            _cap_matches(function, matcher.code.owner)
    return names


def _solution(nodes: Collection[str]) -> str:
    """Takes the nodes out of an item of `found`. Their ids come first, so that sorting compares numbers."""
    return _tuple([*"_" * len(nodes), *nodes])


def _cap_matches(function: Function, rule: str, found: str = "found") -> None:
    function.add(f"if len({found}) > {MAX_MATCHES}: raise too_many_matches({quoted(rule)})")


def _write_firing(name: str, rule: model.Rule, match: q.Match, slots: Slots, once_per_node: bool) -> Function:
    matcher = slots.matcher
    matcher.code.owner = rule.id
    function = Function(name, ["g", "found"])
    function.add("found.sort()")
    required = {variable: matcher.code.name("n") for variable in match.required.variables}
    first = next(iter(required.values()))
    may_spoil = _may_spoil_own_matches(rule, match.required, matcher)
    if may_spoil:
        function.add("unchanged = g.changes")
    function.add("last = None")
    function.open("for solution in found:")
    function.add("if solution == last: continue")
    function.add(f"{_solution(required.values())} = last = solution")
    if may_spoil:
        function.add(
            f"if g.changes != unchanged and not {_still_holds(match.required, required, matcher)}: continue"
        )
    if once_per_node:
        function.add(f"g.taken |= {first}.bit")
    variables = Variables(dict(required), reached_by=_edges_into(match))
    _bind_the_rest(function, match, variables, matcher)
    bindings = ", ".join(f"{quoted(variable)}: {source}" for variable, source in variables.names.items())
    function.add(f"if g.trace is not None: g.trace({quoted(rule.id)}, {{{bindings}}})")
    actions = Actions(function, variables, slots)
    for action in listed(rule.do):
        actions.write(action)
    if rule.emit:
        function.add("if g.spelt_at != g.changes: g.arguments, g.spelt_at = {}, g.changes")
    for emit in listed(rule.emit):
        write_emit(function, rule.id, emit, variables, slots)
    return function


def _may_spoil_own_matches(rule: model.Rule, query: q.Query, matcher: Matcher) -> bool:
    """It cannot if it only gives contexts, and marks that it does not test."""
    if not all(action.mark or action.set or action.scope for action in listed(rule.do)):
        return True
    changed = attributes_set(rule)
    only_marks = changed <= matcher.vocabulary.definitions.marks.keys()
    return bool(changed) and not (only_marks and changed.isdisjoint(q.marks_read(query)))


def _edges_into(match: q.Match) -> dict[str, q.Edge]:
    edges = [each for query in match.queries() for each in query.conditions if isinstance(each, q.Edge)]
    return {edge.dependent: edge for edge in reversed(edges) if edge.is_single}


def filling(template: str, match: q.Match, matcher: Matcher) -> str:
    """The name of a function that fills a template, from the graph and the nodes of `bound_by(match)`."""
    names = {variable: matcher.code.name("n") for variable in bound_by(match)}
    collections = set(_collections(match))
    optional = names.keys() - collections - set(match.required.variables)
    function = Function(matcher.code.name("filling"), ["g", *names.values()])
    function.add(
        f"return {fill(template, Variables(names, optional, collections, _edges_into(match)), matcher)}"
    )
    return matcher.code.define(function)


def _still_holds(query: q.Query, names: Names, matcher: Matcher) -> str:
    name = matcher.code.name("holds")
    parameters = ["g", *names.values()]

    def write() -> Function:
        function = Function(name, parameters)
        alive = " and ".join(f"{node}.alive" for node in names.values())
        function.add(f"return {alive} and {matcher.holds(q.Query((), query.conditions), names)}")
        return function

    return f"{matcher.code.define_later(name, write)}({', '.join(parameters)})"


def _bind_the_rest(function: Function, match: q.Match, variables: Variables, matcher: Matcher) -> None:
    """Open a loop for each optional part, and fill the collections."""
    outer = dict(variables.names)
    for optional in match.optional:
        found = all_of([*matcher.first_tests(optional.required, outer), _call(optional, outer, matcher)])
        variables.names |= {variable: matcher.code.name("n") for variable in bound_by(optional)}
        variables.collections |= set(_collections(optional))
        variables.optional |= set(bound_by(optional)) - variables.collections
        function.open(f"for {_solution_of(optional, variables)} in {found} or {_nothing(optional)}:")
    for query in match.collected:
        (variable,) = query.variables
        variables.names[variable] = matcher.code.name("all")
        variables.collections.add(variable)
        found = all_of(
            [*matcher.first_tests(query, outer), f"(nodes := {_call(q.Match(query), outer, matcher)})"]
        )
        function.add(f"{variables.names[variable]} = [node for _, node in nodes] if {found} else ()")


def _call(match: q.Match, outer: Names, matcher: Matcher) -> str:
    return f"{solutions(match, outer, matcher)}({', '.join(['g', *outer.values()])})"


def solutions(match: q.Match, outer: Names, matcher: Matcher) -> str:
    """The name of a function that lists the solutions of a part of a match, in word order.

    A solution ends in the nodes of `bound_by(match)`. The caller makes the `first_tests`.
    """
    name = matcher.code.name("solutions")

    def write() -> Function:
        function = Function(name, ["g", *outer.values()])
        variables = Variables(_write_search(function, match.required, outer, matcher))
        with function.block("if len(found) > 1:"):
            function.add("found = sorted(set(found))")
            function.add("for _ in found: next(g.steps)")
        if match.optional or match.collected:
            function.add("whole = []")
            own = [variables.names[variable] for variable in match.required.variables]
            with function.block(f"for {_solution(own)} in found:"):
                _bind_the_rest(function, match, variables, matcher)
                function.add(f"whole.append({_solution_of(match, variables)})")
                _cap_matches(function, matcher.code.owner, "whole")
            function.add("found = whole")
        function.add("return found")
        return function

    return matcher.code.define_later(name, write)


def _collections(match: q.Match) -> list[str]:
    nested = [variable for optional in match.optional for variable in _collections(optional)]
    return nested + [query.variables[0] for query in match.collected]


def _solution_of(match: q.Match, variables: Variables) -> str:
    return _tuple([*"_" * len(match.required.variables), *map(variables.names.__getitem__, bound_by(match))])


def bound_by(match: q.Match) -> list[str]:
    return [variable for query in match.queries() for variable in query.variables]


def _nothing(match: q.Match) -> str:
    """The one solution of an optional part that did not match."""
    collections = _collections(match)
    blanks = ["()" if variable in collections else "None" for variable in bound_by(match)]
    return f"({_tuple(['None'] * len(match.required.variables) + blanks)},)"


def _tuple(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"
