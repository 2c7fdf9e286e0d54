"""A grammar's files put together: a later definition replaces an earlier one of the same name."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from oie.data import GrammarError
from oie.data.confidence import Confidence
from oie.data.document import EntityType
from oie.data.errors import suggestion
from oie.data.folders import RULES
from oie.engine.syntax import model
from oie.engine.syntax.additions import extended_pattern, extended_rule, extended_span
from oie.engine.syntax.parse import Text, fault, parse_file, unknown
from oie.engine.syntax.relations import rules_of
from oie.engine.syntax.shipped import find_included, is_shipped, parts_of, place_of
from oie.engine.syntax.validate import listed, validate_file

T = TypeVar("T")

PRELUDE = RULES / "base.yaml"
ENTITY_TYPES = RULES / "entity-types.yaml"
NEVER = "never"
"""The pattern that no node fits."""
ROLES, RELATIONS = RULES / "roles.yaml", RULES / "relations.yaml"
REWRITE_STAGE = "rewrite"
EMIT_STAGE = "emit"
MAX_INCLUDE_DEPTH = 50


_Definition = (
    model.Mark
    | model.Lexicon
    | model.Pattern
    | model.Span
    | model.NamedSlot
    | model.Stage
    | model.Rule
    | model.Law
    | model.Flaw
)


class Entry(NamedTuple):
    name: str
    """As it stands in its file, so with its line."""
    doc: str
    is_public: bool


class PlacedRule(NamedTuple):
    rule: model.Rule
    stage: str
    path: Path


@dataclass
class Definitions:
    files: dict[Path, model.RuleFile] = field(default_factory=dict)
    labels: list[str] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    features: set[str] = field(default_factory=set)
    marks: dict[str, str] = field(default_factory=dict)
    punctuation: set[str] = field(default_factory=set)
    usual_tags: dict[str, str] = field(default_factory=dict)
    entity_types: dict[str, EntityType] = field(default_factory=dict)
    """By the parsers' names for them, in lower case."""
    lexicons: dict[str, dict[str, str]] = field(default_factory=dict)
    """A list is held as a map from each word to itself. Keys are in lower case."""
    patterns: dict[str, model.Pattern] = field(default_factory=dict)
    spans: dict[str, model.Span] = field(default_factory=dict)
    slots: dict[str, model.NamedSlot] = field(default_factory=dict)
    stages: dict[str, model.Stage] = field(default_factory=dict)
    rules: dict[str, PlacedRule] = field(default_factory=dict)
    laws: dict[str, model.Law] = field(default_factory=dict)
    flaws: dict[str, model.Flaw] = field(default_factory=dict)
    confidence: Confidence = field(default_factory=Confidence)
    unsafe: str = ""
    """Why the grammar cannot tell what a sentence asserts, if it cannot."""
    glossary: dict[tuple[str, str], Entry] = field(default_factory=dict)
    """Every definition by its kind and name. A public one keeps its entry when it is replaced."""
    mistakes: list[GrammarError] = field(default_factory=list)
    """Those that `check` reports, but that do not keep a grammar from loading."""
    relations: dict[str, model.TypedRelation] = field(default_factory=dict)
    typed_roles: dict[str, dict[str, model.Role]] = field(default_factory=dict)
    """For each rule that a typed relation was written out as, its roles."""
    _is_shipped: bool = False
    _disabled_stages: dict[str, tuple[Path, ...]] = field(default_factory=dict)
    """Each with the file that disables it and those that include that file. Their own rules stay."""
    _in_disabled_stage: set[str] = field(default_factory=set)
    """These rules go last of all, since others may still be placed beside them."""

    @classmethod
    def read(cls, path: Path) -> "Definitions":
        definitions = cls(_is_shipped=is_shipped(path.resolve()))
        for file in (PRELUDE, ENTITY_TYPES, path):
            definitions._include(file, ())
        for placed in definitions.rules.values():
            if placed.stage not in definitions.stages:
                raise unknown("stage", placed.stage, definitions.stages)
        for id, (rule, *_) in list(definitions.rules.items()):
            if rule.while_empty and _inherited("lexicon", rule.while_empty, definitions.lexicons):
                del definitions.rules[id]
        for id in definitions._in_disabled_stage:
            definitions.rules.pop(id, None)
        return definitions

    def _include(self, path: Path, including: tuple[Path, ...]) -> None:
        resolved = _resolved(path)
        if resolved in self.files:
            return
        file = read_file(path)
        chain = (*including, resolved)
        for name in [*filter(None, [file.extends]), *listed(file.include)]:
            included = find_included(name, path)
            if _resolved(included) in chain:
                cycle = " → ".join(
                    file.name for file in (*chain[chain.index(_resolved(included)) :], included)
                )
                raise fault(name, f"include cycle: {cycle}; move what they share into a third file")
            if len(chain) > MAX_INCLUDE_DEPTH:
                raise fault(name, f"files include one another more than {MAX_INCLUDE_DEPTH} deep")
            self._include(included, chain)
        if file.relations:
            file = self._with_relations(file, chain)
        self.files[resolved] = file
        self._add_inventory(file)
        self._add_names(file)
        self._add_to_names(file)
        self._add_stages(file)
        for name in listed(file.disable):
            self._disable(name, chain)
        self._add_laws(file)
        self._add_rules(file, resolved)

    def _with_relations(self, file: model.RuleFile, chain: tuple[Path, ...]) -> model.RuleFile:
        """The file with rules for its typed relations."""
        if ROLES not in self.files:
            name = next(iter(file.relations))
            raise fault(
                name, "relations are built on the deep roles; begin the file with `extends: en/roles`"
            )
        self._include(RELATIONS, chain)
        rules, examples = list(file.rules), list(file.examples)
        for name, relation in file.relations.items():
            for rule, roles in rules_of(name, relation):
                rules.append(rule)
                self.typed_roles[rule.id] = roles
            examples += relation.examples
        self.relations |= file.relations
        return replace(file, rules=rules, examples=examples)

    def _add_inventory(self, file: model.RuleFile) -> None:
        self.labels += [str(label) for label in file.labels if label not in self.labels]
        self.tags.update(map(str, file.tags))
        self.features.update(file.features)
        self.punctuation.update(map(str, file.punctuation))
        self.usual_tags |= {str(label): str(tag) for label, tag in file.usual_tags.items()}
        for entity_type, names in file.entity_types.items():
            self.entity_types |= {name.lower(): entity_type for name in (entity_type, *names)}
        self.unsafe = self.unsafe if file.unsafe is None else str(file.unsafe)
        if file.confidence:
            self.confidence = file.confidence.after(self.confidence)

    def _add_names(self, file: model.RuleFile) -> None:
        for name, written in file.marks.items():
            mark = model.Mark(written) if isinstance(written, str) else written
            self._declare("mark", name, mark, file, is_taken=name in self.marks)
            self.marks[name] = mark.doc
        for name, lexicon in file.lexicons.items():
            words = _as_map(lexicon.words)
            self._declare(
                "lexicon",
                name,
                lexicon,
                file,
                is_taken=not words.keys() >= self.lexicons.get(name, {}).keys(),
            )
            self.lexicons[name] = words
        for name, pattern in file.patterns.items():
            is_taken = name in self.patterns and self.patterns[name].is_ != NEVER
            self._declare("pattern", name, pattern, file, is_taken=is_taken)
            self.patterns[name] = pattern
        for name, span in file.spans.items():
            self._declare("span", name, span, file, is_taken=name in self.spans)
            self.spans[name] = span
        for name, slot in file.slots.items():
            self._declare("slot", name, slot, file, is_taken=name in self.slots)
            self.slots[name] = slot
        for name, flaw in file.flaws.items():
            self._declare("flaw", name, flaw, file, is_taken=name in self.flaws)
            self.flaws[name] = flaw
        for name in (*file.marks, *file.patterns):
            if name in self.marks and name in self.patterns:
                raise fault(name, f"`{name}` is both a mark and a pattern; rename one")

    def _add_to_names(self, file: model.RuleFile) -> None:
        for name, words in file.add_to_lexicons.items():
            _inherited("lexicon", name, self.lexicons).update(_as_map(words))
        for name, tests in file.add_to_patterns.items():
            self.patterns[name] = extended_pattern(name, _inherited("pattern", name, self.patterns), tests)
        for name, choices in file.add_to_spans.items():
            self.spans[name] = extended_span(name, _inherited("span", name, self.spans), choices)

    def _add_stages(self, file: model.RuleFile) -> None:
        for name, stage in file.stages.items():
            has_rules = name in self.stages and any(placed.stage == name for placed in self.rules.values())
            self._declare("stage", name, stage, file, is_taken=has_rules)
            before = stage.before
            if not (before or stage.after or name in self.stages) and EMIT_STAGE in self.stages:
                before = EMIT_STAGE
            self.stages = _placed(self.stages, name, stage, before, stage.after, "stage")

    def _disable(self, name: str, chain: tuple[Path, ...]) -> None:
        if not (self.rules.pop(name, None) or self.laws.pop(name, None) or self.flaws.pop(name, None)):
            if ("rule", name) in self.glossary and name not in self.stages:
                return  # another file has disabled it already
            if name not in self.stages:
                raise unknown("rule", name, [*self.rules, *self.laws, *self.flaws, *self.stages])
            self._disabled_stages[name] = chain
            self._in_disabled_stage.update(id for id, placed in self.rules.items() if placed.stage == name)

    def _add_laws(self, file: model.RuleFile) -> None:
        for name, law in file.laws.items():
            if name in self.laws and not (law.expect or law.use or law.match):
                self.laws[name] = replace(self.laws[name], becomes=law.becomes)
            else:
                self._declare("law", name, law, file, is_taken=name in self.laws)
                self.laws[name] = law

    def _add_rules(self, file: model.RuleFile, path: Path) -> None:
        for rule in file.rules:
            replaced = self.rules.get(rule.id)
            if replaced and replaced.path == path:
                raise fault(rule.id, f"the rule `{rule.id}` is defined twice in this file; rename one")
            is_taken = bool(replaced) and rule.id not in self._in_disabled_stage
            self._declare("rule", rule.id, rule, file, is_taken=is_taken)
            self._in_disabled_stage.discard(rule.id)
            neighbour = self.rules.get(rule.before or rule.after or "") or replaced
            usual = EMIT_STAGE if rule.emit else REWRITE_STAGE
            stage = rule.stage or (neighbour.stage if neighbour else file.stage or usual)
            if is_shipped(path) and path not in self._disabled_stages.get(stage, [path]):
                self._in_disabled_stage.add(rule.id)
            placed = PlacedRule(rule, stage, path)
            self.rules = _placed(self.rules, rule.id, placed, rule.before, rule.after, "rule")
        for id, addition in file.add_to_rules.items():
            placed = _inherited("rule", id, self.rules)
            self.rules[id] = placed._replace(rule=extended_rule(id, placed.rule, addition))

    def _declare(
        self, kind: str, name: str, definition: _Definition, file: model.RuleFile, *, is_taken: bool
    ) -> None:
        """`is_taken` is false also where nothing is lost, as when an empty lexicon is filled."""
        earlier = self.glossary.get((kind, name))
        is_unsaid, is_untrue = (
            earlier and is_taken and not definition.replaces,
            definition.replaces and not earlier,
        )
        # What one shipped file does to another is no mistake of a user who includes both.
        involved = [name, earlier.name] if earlier else [name]
        if (is_unsaid or is_untrue) and (self._is_shipped or not all(map(_stands_in_shipped, involved))):
            self.mistakes.append(self._wrong_replacement(kind, name, earlier))
        if not (earlier and earlier.is_public):
            is_public = getattr(definition, "public", None)
            doc = definition.doc or (earlier.doc if earlier else "")
            self.glossary[kind, name] = Entry(name, doc, is_public is not None and (is_public or file.public))

    def _wrong_replacement(self, kind: str, name: str, earlier: Entry | None) -> GrammarError:
        if earlier is None:
            fix = suggestion(name, [other for of_kind, other in self.glossary if of_kind == kind])
            return fault(name, f"there is no {kind} `{name}` to replace{fix}")
        how = {"lexicon": "{replaces: yes, words: …}", "mark": "{replaces: yes, doc: …}"}
        fix = f"rename it, or say `{how.get(kind, 'replaces: yes')}`"
        return fault(name, f"this replaces the {kind} `{name}` of {place_of(earlier.name)}; {fix}")


def read_file(path: Path) -> model.RuleFile:
    resolved = _resolved(path)
    return _read_shipped(resolved) if is_shipped(resolved) else validate_file(parse_file(path))


def _resolved(path: Path) -> Path:
    """Shipped files are found by their resolved paths, which spares the file system."""
    return path if is_shipped(path) and ".." not in path.parts else path.resolve()


@cache  # most of them are part of many grammars
def _read_shipped(path: Path) -> model.RuleFile:
    return model.RuleFile(include=parts) if (parts := parts_of(path)) else validate_file(parse_file(path))


def _as_map(words: model.Words) -> dict[str, str]:
    if isinstance(words, dict):
        return {word.lower(): str(value) for word, value in words.items()}
    return {word.lower(): str(word) for word in words}


def _stands_in_shipped(name: str) -> bool:
    return isinstance(name, Text) and is_shipped(Path(name.place.source.name))


def _inherited(kind: str, name: str, defined: dict[str, T]) -> T:
    if name not in defined:
        raise unknown(kind, name, defined)
    return defined[name]


def _placed(
    ordered: dict[str, T], name: str, item: T, before: str | None, after: str | None, kind: str
) -> dict[str, T]:
    neighbour = before or after
    if neighbour is None:
        ordered[name] = item
        return ordered
    items = [entry for entry in ordered.items() if entry[0] != name]
    names = [other for other, _ in items]
    if neighbour not in names:
        raise unknown(kind, neighbour, names)
    items.insert(names.index(neighbour) + (before is None), (name, item))
    return dict(items)
