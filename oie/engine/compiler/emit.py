"""A rule's `emit` to the statements that build an extraction."""

from dataclasses import replace

from oie.engine.compiler.code import Function, quoted
from oie.engine.compiler.slots import Slots, is_plain, spans_in
from oie.engine.compiler.templates import fill, is_literal
from oie.engine.compiler.variables import Variables
from oie.engine.resolve import bound
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed

MAX_ALTERNATIVES = 1000


def write_emit(function: Function, rule: str, emit: model.Emit, variables: Variables, slots: Slots) -> None:
    relation_slot = slots.unfolded(emit.relation, variables)
    roles = [
        (role, slots.unfolded(slot, variables))
        for group in (emit.roles, *emit.more)
        for role, slot in group.items()
    ]
    used = [span for slot in (relation_slot, *(slot for _, slot in roles)) for span, _ in spans_in(slot)]
    for span in used:
        slots.spans.function(span)
    if not 0 < emit.limit <= MAX_ALTERNATIVES:
        raise fault(rule, f"the `limit` of `{rule}` must be from 1 to {MAX_ALTERNATIVES}")
    variables = replace(variables, gathered=[])
    has_alternatives = any(map(slots.spans.has_alternatives, used))
    if has_alternatives:
        function.add("runs = 0")
    with function.block("while True:" if has_alternatives else None):
        function.add("arguments = []")
        for number, (role, slot) in enumerate(roles):
            _write_argument(function, role, slot, variables, slots, number == 0, may_choose=has_alternatives)
        head = _head(relation_slot, variables)
        if emit.lemma is not None:
            lemma = slots.lemmas(function, slots.unfolded(emit.lemma, variables), variables)
        else:
            lemma = f"{head}.lemma" if head else "text"
        function.add(f"text, ids, spans = {slots.wording(function, relation_slot, variables)}")
        relation = f"Relation(text, ids, spans, {_head_id(head)}, {lemma})"
        status = head
        if emit.status in variables.optional:
            status = f"({variables.names[emit.status]} or {head})"
        elif emit.status:
            status = variables.one(emit.status)
        function.add(f"emit(g, {quoted(rule)}, {relation}, arguments, {status}, {emit.implicit})")
        if has_alternatives:
            goes_on = f"next_combination(g, {quoted(rule)}, runs := runs + 1, {emit.limit})"
            function.add(f"if not (g.choices and {goes_on}): break")


def _write_argument(
    function: Function,
    role: str,
    slot: model.Slot,
    variables: Variables,
    slots: Slots,
    is_first: bool,
    *,
    may_choose: bool,
) -> None:
    """One argument for each node of the slot's head. Only the first argument may be empty."""
    spans = spans_in(slot)
    name = spans[0][1] if spans else None
    marked_by = next(filter(None, (getattr(part, "marked_by", None) for part in listed(slot))), None)
    is_of_one_node = all(map(is_plain, listed(slot))) and len({variable for _, variable in spans}) == 1
    reuse = is_of_one_node and is_literal(role)
    with variables.each(function, name) as inner:
        head = inner.one(name) if name else None
        if reuse:
            kind = f"{role} {[[span for span, _ in spans_in(part)] for part in listed(slot)]}"
            function.add(f"key = ({quoted(kind)}, {head})")
            function.add("argument = g.arguments.get(key)")
        with function.block("if argument is None:" if reuse else None):
            if reuse and may_choose:
                function.add("g.has_chosen = False")
            function.add(f"text, ids, spans = {slots.wording(function, slot, inner)}")
            fields = [fill(role, inner, slots.matcher), "text, ids, spans", _head_id(head)]
            if marked_by:
                fields.append(f"preposition={fill(marked_by, inner, slots.matcher)} or None")
            built = f"Argument({', '.join(fields)})"
            function.add(f"argument = {built}")
            if reuse:
                function.add(f"{'if not g.has_chosen: ' * may_choose}g.arguments[key] = argument")
        function.add(f"{'' if is_first else 'if argument.text: '}arguments.append(argument)")
    if is_first and name in variables.optional and is_literal(role):
        function.add(f"if not arguments: arguments.append(Argument({quoted(role)}, '', (), (), None))")


def _head(slot: model.Slot, variables: Variables) -> str | None:
    """An expression for the first of the slot's variables that holds a node, if one is sure to."""
    candidates = []
    for _, name in spans_in(slot):
        if name not in variables.collections:
            candidates.append(variables.names[bound(name, variables.names)])
            if name not in variables.optional:
                return f"({' or '.join(candidates)})"
    return None


def _head_id(head: str | None) -> str:
    return f"({head}.id if {head}.id in ids else head_among(g, ids))" if head else "None"
