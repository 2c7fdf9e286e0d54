"""A stage's rules to one function, which calls each rule whose guard the graph passes."""

from typing import NamedTuple

from oie.engine.compiler.code import Code, Function, all_of, quoted


class Call(NamedTuple):
    rule: str
    function: str
    needs: list[int]
    """Sets of traits. The rule can match only if the graph has one of each."""


def compile_calls(calls: list[Call], code: Code) -> str:
    """The name of the function. It leaves in `g.rule` the last rule that it called."""
    name = code.name("stage")

    def write() -> Function:
        function = Function(name, ["g"])
        function.add("traits = g.traits")
        for rule, called, needs in calls:
            guard = all_of([f"traits & {need:#x}" for need in needs])
            function.add(f"if {guard}: g.rule = {quoted(rule)}; {called}(g); traits = g.traits")
        return function

    return code.define_later(name, write)
