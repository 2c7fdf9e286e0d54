"""Tests and blocks, as they are written, to the conditions of `query`."""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations, count

from oie.data.errors import suggestion
from oie.engine import query as q
from oie.engine.regexes import Regex
from oie.engine.syntax import model
from oie.engine.syntax.definitions import NEVER
from oie.engine.syntax.parse import Place, fault, unknown
from oie.engine.syntax.validate import listed
from oie.engine.vocabulary import Vocabulary

MAX_VARIABLES = 16
MAX_PATTERN_DEPTH = 20
MAX_TEST_DEPTH = 50
MAX_PATTERN_SIZE = 5_000
MAX_GRAMMAR_SIZE = 1_000_000

Scope = Collection[str]
Switch = Callable[[Place], Callable[[], bool]]
"""Gives the switch for the `unless`, or the branch of an `any`, at a place."""


def bound(name: str, scope: Scope, at: str | None = None) -> str:
    if name not in scope:
        fix = suggestion(name, [known for known in scope if "#" not in known]) or "; name it under `match`"
        raise fault(at or name, f"unbound variable `{name}`{fix}")
    return str(name)


class Resolver:
    def __init__(self, vocabulary: Vocabulary, switch: Switch | None = None) -> None:
        self._switch = switch
        self.vocabulary = vocabulary
        self._patterns = vocabulary.definitions.patterns
        self._resolved: dict[str, tuple[q.Condition, int, int]] = {}
        """Each pattern with the number of its tests and their depth, once it is unfolded."""
        self._resolving: list[str] = []
        self._tests_seen = 0
        self._depth = self._deepest = 0
        self._serial = count()

    def rule(self, rule: model.Rule) -> q.Match:
        return self.match(self.blocks(rule), ())

    def blocks(self, rule: model.Rule) -> list[model.Block]:
        """All that a rule asks of the graph, in the order in which it is written."""
        blocks = [block for name in listed(rule.use) for block in self._used(name)] + listed(rule.match)
        if not any(block.nodes for block in blocks):
            raise fault(rule.id, f"the rule `{rule.id}` needs a `match` with a variable")
        return [*blocks, model.Block(unless=rule.unless, any=rule.any, optional=rule.optional, all=rule.all)]

    def match(self, blocks: list[model.Block], outer: Scope) -> q.Match:
        """Blocks that bind variables for a rule's actions: these all stand for different nodes."""
        required = self._distinct(self._query(blocks, outer), outer)
        scope = [*outer, *required.variables]
        optional = []
        for block in blocks:
            for inner in listed(block.optional):
                optional.append(self.match([inner], scope))
        collected = []
        for block in blocks:
            for name, test in block.all.items():
                if name in scope:
                    raise fault(name, f"`{name}` is already a variable; give the collection another name")
                collected.append(self._distinct(self._query([model.Block(nodes={name: test})], scope), scope))
        match = q.Match(required, tuple(optional), tuple(collected))
        names = [name for query in match.queries() for name in query.variables]
        for name in names:
            if names.count(name) > 1:
                raise fault(name, f"two `optional` or `all` parts bind `{name}`; nest them, or rename one")
        if len(names) > MAX_VARIABLES:
            raise fault(names[-1], f"a rule may have at most {MAX_VARIABLES} variables; split it in two")
        return match

    def pattern(self, name: str) -> q.Condition:
        if name not in self._resolved:
            self._resolve_pattern(name)
        condition, size, depth = self._resolved[name]
        self._tests_seen += size
        self._deepest = max(self._deepest, self._depth + depth)
        if size > MAX_PATTERN_SIZE:
            raise fault(name, f"the pattern `{name}` unfolds to more than {MAX_PATTERN_SIZE:,} tests")
        if self._tests_seen > MAX_GRAMMAR_SIZE:
            raise fault(name, f"the grammar's patterns unfold to more than {MAX_GRAMMAR_SIZE:,} tests")
        self._check_depth(name, self._deepest)
        return condition

    def _check_depth(self, name: str, depth: int) -> None:
        if depth > MAX_TEST_DEPTH:
            raise fault(name, f"with `{name}` unfolded, tests are nested more than {MAX_TEST_DEPTH} deep")

    def _resolve_pattern(self, name: str) -> None:
        self._check_depth(name, self._depth)
        if name in self._resolving or len(self._resolving) > MAX_PATTERN_DEPTH:
            chain = " → ".join([*self._resolving, name])
            raise fault(name, f"patterns refer to one another without end: {chain}; use a path, as `conj+`")
        self._resolving.append(name)
        seen, deepest = self._tests_seen, self._deepest
        self._deepest = 0
        condition = self.test(self._patterns[name], q.IT, [q.IT])
        self._resolved[name] = condition, self._tests_seen - seen, self._deepest - self._depth
        self._tests_seen, self._deepest = seen, deepest
        self._resolving.pop()

    def test(self, test: model.Test, node: str, scope: Scope, edge: q.Edge | None = None) -> q.Query:
        """`edge` is the one by which an enclosing `has`, `under` or span has reached the node."""
        self._tests_seen += 1
        self._depth += 1
        self._deepest = max(self._deepest, self._depth)
        conditions = [
            *self._edges(test, node, scope, edge),
            *self._attributes(test, node, scope),
            *self._order(test, node, scope),
        ]
        for inner in listed(test.is_):
            conditions.append(self._fits(inner, node, scope))
        for inner in listed(test.not_):
            conditions.append(q.negation(self._fits(inner, node, scope)))
        for inner in listed(test.lacks):
            conditions.append(q.negation(self._neighbour(inner, node, scope, down=True)))
        for inner in listed(test.has):
            conditions.append(self._neighbour(inner, node, scope, down=True))
        for inner in listed(test.under):
            conditions.append(self._neighbour(inner, node, scope, down=False))
        if test.any:
            conditions.append(
                q.any_of([self._switched(inner, self._fits(inner, node, scope)) for inner in test.any])
            )
        for beside, is_next in ((test.next, True), (test.previous, False)):
            if beside:
                other = self._anonymous()
                left, right = (node, other) if is_next else (other, node)
                adjacent = q.Order(left, "just-before", right)
                conditions.append(q.all_of([adjacent, self.test(beside, other, [*scope, other])], (other,)))
        self._depth -= 1
        return q.all_of(conditions)

    def _used(self, name: str) -> list[model.Block]:
        if name not in self._patterns:
            raise unknown("pattern", name, self._patterns)
        if not (blocks := listed(self._patterns[name].match)):
            raise fault(name, f"the pattern `{name}` tests one node; write `is: {name}` on a variable")
        return blocks

    def _query(self, blocks: list[model.Block], outer: Scope) -> q.Query:
        variables = tuple(
            dict.fromkeys(name for block in blocks for name in block.nodes if name not in outer)
        )
        if len(variables) > MAX_VARIABLES:
            raise fault(variables[-1], f"a rule may have at most {MAX_VARIABLES} variables; split it in two")
        scope = [*outer, *variables]
        conditions: list[q.Condition] = []
        for block in blocks:
            conditions += [self.test(test, name, scope) for name, test in block.nodes.items()]
            conditions += [q.negation(self._exists(inner, scope)) for inner in listed(block.unless)]
            if block.any:
                conditions.append(q.any_of([self._exists(inner, scope) for inner in block.any]))
        return q.all_of(conditions, variables)

    def _exists(self, block: model.Block, scope: Scope) -> q.Condition:
        for name in (*block.all, *(name for inner in listed(block.optional) for name in inner.nodes)):
            raise fault(name, "`optional` and `all` have no effect inside `unless` or `any`")
        return self._switched(block, self._distinct(self._query([block], scope), ()))

    def _switched(self, written: str | model.Located, condition: q.Condition) -> q.Condition:
        if self._switch and (place := getattr(written, "place", None)) and not q.is_impossible(condition):
            return q.Switched(condition, self._switch(place))
        return condition

    def _distinct(self, query: q.Query, outer: Scope) -> q.Query:
        """Add that variables differ, but for those joined by `same` or by a path that may be empty."""
        may_equal = {name: {name} for name in (*outer, *query.variables)}
        linked = set()
        for condition in query.conditions:
            if isinstance(condition, q.Edge | q.Order):
                pair = q.free_variables(condition) & may_equal.keys()
                if _lets_equal(condition):
                    group = {name for end in pair for name in may_equal[end]}
                    may_equal |= dict.fromkeys(group, group)
                elif isinstance(condition, q.Order) or condition.is_single:
                    linked.add(frozenset(pair))
        different = [
            q.Not(q.Order(one, "same", other))
            for one, other in combinations(may_equal, 2)
            if other in query.variables and other not in may_equal[one] and {one, other} not in linked
        ]
        return q.Query(query.variables, (*query.conditions, *different))

    def _anonymous(self) -> str:
        return f"#{next(self._serial)}"

    def _fits(self, test: str | model.Test, node: str, scope: Scope) -> q.Condition:
        if not isinstance(test, str):
            return self.test(test, node, scope)
        marks = self.vocabulary.definitions.marks
        if test in marks:
            return q.Present(node, q.Attribute("mark", str(test)))
        if test not in self._patterns:
            if test == NEVER:
                return q.NEVER
            raise unknown("pattern or mark", test, [*self._patterns, *marks])
        if self._patterns[test].match:
            raise fault(test, f"the pattern `{test}` binds variables; write `use: {test}` in the rule")
        condition = self.pattern(test)
        return q.NEVER if q.is_impossible(condition) else q.Is(node, str(test), condition)

    def _neighbour(self, test: str | model.Test, node: str, scope: Scope, *, down: bool) -> q.Query:
        test = model.Test(via=test) if isinstance(test, str) else test
        other = self._anonymous()
        head, dependent = (node, other) if down else (other, node)
        edge = q.Edge(head, dependent, self.vocabulary.path(test.via), test.shared)
        return q.all_of([edge, self.test(test, other, [*scope, other], edge)], (other,))

    def _edges(self, test: model.Test, node: str, scope: Scope, edge: q.Edge | None) -> Iterator[q.Condition]:
        if edge:
            for name in filter(None, (test.from_, test.to)):
                raise fault(name, f"this test has its edge already; write `is: {{from: {name}, via: …}}`")
        elif test.from_ and test.to:
            raise fault(test.to, "a test has `from` or `to`; put the second edge under `is`")
        elif name := test.from_ or test.to or "":
            other = bound(name, scope)
            head, dependent = (other, node) if test.from_ else (node, other)
            yield (edge := q.Edge(head, dependent, self.vocabulary.path(test.via), test.shared))
        elif test.side:
            head = self._anonymous()
            edge = q.Edge(head, node, self.vocabulary.path(test.via), test.shared)
            yield q.Query((head,), (edge, _side(node, test.side, head)))
            return
        elif test.via is not None or test.shared is not None:
            yield q.Edge(None, node, (q.Step(self.vocabulary.labels(test.via)),), test.shared)
        if edge and edge.head and test.side:
            yield _side(node, test.side, edge.dependent if node == edge.head else edge.head)

    def _order(self, test: model.Test, node: str, scope: Scope) -> Iterator[q.Condition]:
        if not (
            test.before or test.after or test.just_before or test.just_after or test.same or test.besides
        ):
            return
        yield from (q.Order(node, "before", bound(name, scope)) for name in listed(test.before))
        yield from (q.Order(bound(name, scope), "before", node) for name in listed(test.after))
        yield from (q.Order(node, "just-before", bound(name, scope)) for name in listed(test.just_before))
        yield from (q.Order(bound(name, scope), "just-before", node) for name in listed(test.just_after))
        yield from (q.Order(node, "same", bound(name, scope)) for name in listed(test.same))
        yield from (q.Not(q.Order(node, "same", bound(name, scope))) for name in listed(test.besides))

    def _attributes(self, test: model.Test, node: str, scope: Scope) -> Iterator[q.Condition]:
        columns = {"upos": test.upos, "lemma": test.lemma, "form": test.form, "xpos": test.xpos}
        for name, value in (columns | test.feats | test.marks).items():
            if value is not None:
                yield self._value(value, node, [self.vocabulary.attribute(name)], scope)
        for name, value in test.misc.items():
            yield self._value(value, node, [q.Attribute("misc", str(name))], scope)
        if test.entity is not None:
            yield self._value(test.entity, node, [q.ENTITY_TYPE], scope)
        if test.word is not None:
            yield self._value(test.word, node, [q.Attribute("lemma"), q.Attribute("form")], scope)

    def _value(
        self, value: model.Value, node: str, attributes: list[q.Attribute], scope: Scope
    ) -> q.Condition:
        """One of the attributes has the value."""
        kind = attributes[0].kind
        if kind in ("feature", "mark", "misc") and value in ("present", "absent"):
            present = q.Present(node, attributes[0])
            return present if value == "present" else q.Not(present)
        if not isinstance(value, model.Values):
            return self._one_of(listed(value), node, attributes)
        conditions: list[q.Condition] = []
        if value.in_:
            lexicons = [self.vocabulary.lexicon(name) for name in listed(value.in_)]
            by_key = kind in ("form", "lemma", "mark") and attributes != [q.ENTITY_TYPE]
            words = [word for each in lexicons for word in (each if by_key else each.values()) if word]
            if kind == "mark":  # unlike a form, it is compared in its own case
                words += [text for each in lexicons for key, text in each.items() if text.lower() == key]
            for tag in words if kind == "upos" else ():
                self.vocabulary.tag(tag, listed(value.in_)[0])
            conditions.append(self._one_of(words, node, attributes))
        if value.exactly:
            conditions.append(self._one_of(listed(value.exactly), node, attributes))
        if value.regex is not None:
            regex = Regex(value.regex)
            conditions.append(q.any_of([q.Fits(node, attribute, regex) for attribute in attributes]))
        if value.same:
            other = bound(value.same, scope)
            conditions.append(q.any_of([q.Agrees(node, attribute, other) for attribute in attributes]))
        if value.not_ is not None:
            conditions.append(q.negation(self._value(value.not_, node, attributes, scope)))
        return q.all_of(conditions)

    def _one_of(self, words: list[str], node: str, attributes: list[q.Attribute]) -> q.Condition:
        kind = attributes[0].kind
        if "" in words:
            raise fault(words[words.index("")], "a value is missing here")
        normal = str.lower if kind in ("form", "lemma") else self.vocabulary.tag if kind == "upos" else str
        values = frozenset(
            map(self.vocabulary.entity_type if attributes == [q.ENTITY_TYPE] else normal, words)
        )
        return q.any_of([q.OneOf(node, attribute, values) for attribute in attributes if values])


def _lets_equal(condition: q.Edge | q.Order) -> bool:
    return condition.may_be_empty if isinstance(condition, q.Edge) else condition.relation == "same"


def _side(node: str, side: str, other: str) -> q.Order:
    return q.Order(node, "before", other) if side == "left" else q.Order(other, "before", node)
