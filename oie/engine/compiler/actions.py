"""A rule's `do` to calls on the graph."""

from oie.engine import query as q
from oie.engine.compiler.code import Function, quoted
from oie.engine.compiler.slots import Slots
from oie.engine.compiler.templates import fill, is_copy, is_literal, variables_in
from oie.engine.compiler.variables import Variables
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed

MODALITIES = ("possible", "necessary")


class Actions:
    """An action is done for each node of a collection, and left out for an unmatched optional."""

    def __init__(self, function: Function, variables: Variables, slots: Slots) -> None:
        self.function = function
        self.variables = variables
        self.slots = slots
        self.matcher = slots.matcher
        self.vocabulary = slots.matcher.vocabulary

    def write(self, action: model.Action) -> None:
        for name, marks in (action.mark or {}).items():
            for mark in listed(marks):
                self._set(name, mark, "yes")
        for name, values in (action.set or {}).items():
            for attribute, value in values.items():
                self._set(name, attribute, value)
        for name, attributes in (action.unset or {}).items():
            for attribute in listed(attributes):
                self._set(name, attribute, "")
        if link := action.link:
            self._call("link", [link.from_, link.to], label=link.as_)
        if unlink := action.unlink:
            self._call("unlink", [unlink.from_, unlink.to], self._accepts(unlink.via))
        if relabel := action.relabel:
            self._call("relabel", [relabel.from_, relabel.to], self._accepts(relabel.via), label=relabel.as_)
        if attach := action.attach:
            self._call("attach", [attach.node, attach.to], label=attach.as_)
        for method, change, move in (
            ("hand_dependents", action.move_dependents, True),
            ("hand_dependents", action.copy_dependents, False),
            ("hand_heads", action.move_heads, True),
            ("hand_heads", action.copy_heads, False),
        ):
            if change:
                self._call(method, [change.from_, change.to], self._accepts(change.via), str(move))
        for method, join in (("merge", action.merge), ("absorb", action.absorb)):
            if join:
                self._call(method, [join.node, join.into])
        for name in listed(action.delete or []):
            self._call("delete", [name])
        if action.add:
            self._add(action.add)
        if action.scope:
            self._scope(action.scope)

    def _call(self, method: str, nodes: list[str | None], *others: str, label: str | None = None) -> None:
        with self.variables.each(self.function, *nodes) as inner:
            arguments = [*(inner.one(name) if name is not None else "None" for name in nodes), *others]
            if label is not None:
                if not label.startswith("{"):
                    self.vocabulary.label(label.partition("{")[0], label)
                text = self._fill(label, inner)
                arguments.append(text if is_literal(label) else f"{text}.replace(' ', '_')")
            self.function.add(f"g.{method}({', '.join(arguments)})")

    def _fill(self, template: str, variables: Variables) -> str:
        text = fill(template, variables, self.matcher)
        is_one_value = is_copy(template) and variables.collections.isdisjoint(variables_in(template))
        return text if is_literal(template) or is_one_value else f"g.bounded({text})"

    def _accepts(self, via: model.Value | None) -> str:
        return self.matcher.labels.accepts(self.vocabulary.labels(via))

    def _set(self, name: str, key: str, value: str) -> None:
        attribute = self.vocabulary.attribute(key)
        if attribute.kind == "misc":
            raise fault(key, "rules read MISC but do not change it; set a mark")
        if value and is_literal(value):
            self._check_value(attribute, key, value)
        method = {"mark": "set_mark", "feature": "set_feature"}.get(attribute.kind, "set_column")
        unmatched = [other for other in variables_in(value) if other in self.variables.optional]
        with self.variables.each(self.function, name, *(unmatched if is_copy(value) else ())) as inner:
            text = self._fill(value, inner)
            self.function.add(f"g.{method}({inner.one(name)}, {quoted(key)}, {text})")

    def _check_value(self, attribute: q.Attribute, key: str, value: str) -> None:
        if attribute.kind == "upos":
            self.vocabulary.tag(value)
        if attribute == q.ENTITY_TYPE:
            self.vocabulary.entity_type(value)
        if key == "modality" and value not in MODALITIES:
            raise fault(key, f"`modality` is set to `possible` or `necessary`, not `{value}`")

    def _add(self, add: model.Add) -> None:
        variables = self.variables
        if add.node in variables.names:
            raise fault(add.node, f"`{add.node}` is already a variable; give the new node another name")
        neighbour = add.before or add.after
        if neighbour is None or (add.before and add.after):
            raise fault(add.node, "say where the new node stands, with either `before` or `after`")
        place = f"{variables.one(neighbour)}.id {'-' if add.before else '+'} 0.25"
        form = self._fill(add.form, variables)
        lemma = form if add.lemma is None else self._fill(add.lemma, variables)
        node = variables.names[add.node] = self.matcher.code.name("n")
        self.function.add(
            f"{node} = g.add({form}, {lemma}, {quoted(self.vocabulary.tag(add.upos))}, {place})"
        )

    def _scope(self, scope: model.Scope) -> None:
        if not (scope.under or scope.kind):
            raise fault(scope.node, "a `scope` needs `under`, `kind` or both")
        if scope.besides:
            if scope.kind or not scope.under:
                raise fault(scope.besides, "`besides` goes with `under`, and not with `kind`")
            self._call("scope_besides", [scope.node, scope.under, scope.besides])
            return
        with self.variables.each(self.function, scope.node, scope.under) as inner:
            context = "None"
            if scope.kind:
                text = self.slots.wording(self.function, self.slots.unfolded(scope.text, inner), inner)
                context = f"Context({quoted(scope.kind)}, {text}[0])"
            under = inner.one(scope.under) if scope.under else "None"
            self.function.add(f"g.scope({inner.one(scope.node)}, {under}, {context})")


def attributes_set(rule: model.Rule) -> set[str]:
    """The marks, features and columns that it gives a value."""
    names: set[str] = set()
    for action in listed(rule.do):
        names.update(mark for marks in (action.mark or {}).values() for mark in listed(marks))
        names.update(key for values in (action.set or {}).values() for key in values)
    return names
