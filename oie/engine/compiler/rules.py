"""A rule to a function on the graph: find all matches, then fire for each that still holds."""

from collections.abc import Iterable

from oie.engine import query as q
from oie.engine.compiler.actions import Actions
from oie.engine.compiler.code import Function, quoted
from oie.engine.compiler.emit import write_emit
from oie.engine.compiler.matcher import Matcher, Names
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.variables import Variables
from oie.engine.runtime.results import MAX_MATCHES
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed


def compile_rule(rule: model.Rule, match: q.Match, slots: Slots, *, once_per_node: bool) -> str:
    """The name of the rule's function. Mistakes are found now; the search is written when first needed."""
    if not (rule.do or rule.emit):
        raise fault(rule.id, f"the rule `{rule.id}` does nothing; give it `do` or `emit`")
    matcher = slots.matcher
    matcher.code.owner = rule.id
    name = matcher.code.name("rule")
    required = {variable: matcher.code.name("n") for variable in match.required.variables}
    firing = _write_firing(rule, match, required, slots, once_per_node)

    def write() -> Function:
        function = Function(name, ["g"])
        function.add("found = []")
        with function.block():
            names = matcher.search(function, match.required, {})
            function.add(f"found.append({_tuple(names[variable] for variable in required)})")
            if len(required) > 1:
                _cap_matches(function, rule.id)
        function.add("if not found: return")
        function.add("if len(found) > 1: found = sorted(set(found))")
        function.lines += firing.lines[1:]
        return function

    return matcher.code.define_later(name, write)


def _cap_matches(function: Function, rule: str, found: str = "found") -> None:
    function.add(f"if len({found}) > {MAX_MATCHES}: raise too_many_matches({quoted(rule)})")


def _write_firing(
    rule: model.Rule, match: q.Match, required: Names, slots: Slots, once_per_node: bool
) -> Function:
    matcher = slots.matcher
    function = Function("firing", [])
    first = next(iter(required.values()))
    if rule.do:
        function.add("unchanged = g.changes")
    if once_per_node:
        function.add("taken = g.taken.copy()")
    function.open(f"for {_tuple(required.values())} in found:")
    if once_per_node:
        function.add(f"if {first} in taken: continue")
    if rule.do:
        function.add(
            f"if g.changes != unchanged and not {_still_holds(match.required, required, matcher)}: continue"
        )
    if once_per_node:
        function.add(f"g.taken.add({first})")
    variables = Variables(dict(required))
    for query in match.queries():
        for edge in query.conditions:
            if isinstance(edge, q.Edge) and edge.is_single:
                variables.reached_by.setdefault(edge.dependent, edge)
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
        search, inner = solutions(optional, outer, matcher)
        names = _tuple(inner.names[variable] for variable in bound_by(optional))
        function.open(f"for {names} in {search.call} or {_nothing(optional)}:")
        if optional is not match.optional[0]:
            function.add("g.step()")
        variables.names |= inner.names
        variables.collections |= inner.collections
        variables.optional |= set(bound_by(optional)) - inner.collections
    for query in match.collected:
        search, _ = solutions(q.Match(query), outer, matcher)
        (variable,) = query.variables
        variables.names[variable] = matcher.code.name("all")
        variables.collections.add(variable)
        function.add(f"{variables.names[variable]} = [node for node, in {search.call}]")


def solutions(match: q.Match, outer: Names, matcher: Matcher) -> tuple[Function, Variables]:
    """A function that lists the solutions of a part of a match in word order, and the variables in them."""
    function = Function(matcher.code.name("solutions"), ["g", *outer.values()])
    function.add("found = []")
    own = match.required.variables
    with function.block():
        names = matcher.search(function, match.required, outer)
        function.add(f"found.append({_tuple(names[variable] for variable in own)})")
        if len(own) > 1:
            _cap_matches(function, matcher.code.owner)
    function.add("if len(found) > 1: found = sorted(set(found))")
    variables = Variables(names)
    if match.optional or match.collected:
        function.add("whole = []")
        with function.block(f"for {_tuple(names[variable] for variable in own)} in found:"):
            _bind_the_rest(function, match, variables, matcher)
            function.add(f"whole.append({_tuple(variables.names[variable] for variable in bound_by(match))})")
            _cap_matches(function, matcher.code.owner, "whole")
        function.add("found = whole")
    function.add("return found")
    matcher.code.define(function)
    return function, variables


def bound_by(match: q.Match) -> list[str]:
    return [variable for query in match.queries() for variable in query.variables]


def _nothing(match: q.Match) -> str:
    """The one solution of an optional part that did not match."""

    def blanks(match: q.Match) -> list[str]:
        nested = [blank for optional in match.optional for blank in blanks(optional)]
        return ["None"] * len(match.required.variables) + nested + ["()"] * len(match.collected)

    return f"({_tuple(blanks(match))},)"


def _tuple(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"
