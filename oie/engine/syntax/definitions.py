"""A grammar's files put together: a later definition replaces an earlier one of the same name."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from oie.data.confidence import Confidence
from oie.data.folders import RULES
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault, parse_file, unknown
from oie.engine.syntax.shipped import find_included, is_shipped
from oie.engine.syntax.validate import listed, validate_file

T = TypeVar("T")

PRELUDE = RULES / "base.yaml"
REWRITE_STAGE = "rewrite"
EMIT_STAGE = "emit"
MAX_INCLUDE_DEPTH = 50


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
    lexicons: dict[str, dict[str, str]] = field(default_factory=dict)
    """A list is held as a map from each word to itself. Keys are in lower case."""
    patterns: dict[str, model.Pattern] = field(default_factory=dict)
    spans: dict[str, model.Span] = field(default_factory=dict)
    stages: dict[str, model.Stage] = field(default_factory=dict)
    disabled_stages: set[str] = field(default_factory=set)
    rules: dict[str, PlacedRule] = field(default_factory=dict)
    laws: dict[str, model.Law] = field(default_factory=dict)
    confidence: Confidence = field(default_factory=Confidence)
    unsafe: str = ""
    """Why the grammar cannot tell what a sentence asserts, if it cannot."""

    @classmethod
    def read(cls, path: Path) -> "Definitions":
        definitions = cls()
        definitions._include(PRELUDE, ())
        definitions._include(path, ())
        for placed in definitions.rules.values():
            if placed.stage not in definitions.stages:
                raise unknown("stage", placed.stage, definitions.stages)
        definitions.rules = {
            id: placed
            for id, placed in definitions.rules.items()
            if placed.stage not in definitions.disabled_stages
        }
        return definitions

    def _include(self, path: Path, including: tuple[Path, ...]) -> None:
        resolved = path.resolve()
        if resolved in self.files:
            return
        file = read_file(path)
        chain = (*including, resolved)
        for name in [*filter(None, [file.extends]), *listed(file.include)]:
            included = find_included(name, path)
            if included.resolve() in chain:
                cycle = " → ".join(
                    file.name for file in (*chain[chain.index(included.resolve()) :], included)
                )
                raise fault(name, f"include cycle: {cycle}; move what they share into a third file")
            if len(chain) > MAX_INCLUDE_DEPTH:
                raise fault(name, f"files include one another more than {MAX_INCLUDE_DEPTH} deep")
            self._include(included, chain)
        self.files[resolved] = file
        self._add_vocabulary(file)
        self._add_stages(file)
        self._add_rules(file, resolved)

    def _add_vocabulary(self, file: model.RuleFile) -> None:
        self.labels += [str(label) for label in file.labels if label not in self.labels]
        self.tags.update(map(str, file.tags))
        self.features.update(file.features)
        self.punctuation.update(map(str, file.punctuation))
        self.usual_tags |= {str(label): str(tag) for label, tag in file.usual_tags.items()}
        self.unsafe = self.unsafe if file.unsafe is None else str(file.unsafe)
        self.marks |= file.marks
        self.patterns |= file.patterns
        self.spans |= file.spans
        for name in (*file.marks, *file.patterns):
            if name in self.marks and name in self.patterns:
                raise fault(name, f"`{name}` is both a mark and a pattern; rename one")
        for name, words in file.lexicons.items():
            self.lexicons[name] = _as_map(words)
        for name, words in file.add_to_lexicons.items():
            if name not in self.lexicons:
                raise unknown("lexicon", name, self.lexicons)
            self.lexicons[name] |= _as_map(words)
        for name, addition in file.add_to_spans.items():
            if name not in self.spans:
                raise unknown("span", name, self.spans)
            self.spans[name] = _extended(name, self.spans[name], addition)
        if file.confidence:
            self.confidence = Confidence(
                intercept=file.confidence.intercept,
                rules={str(name): weight for name, weight in file.confidence.rules.items()},
                features={str(name): weight for name, weight in file.confidence.features.items()},
            )

    def _add_stages(self, file: model.RuleFile) -> None:
        for name, stage in file.stages.items():
            before = stage.before
            if not (before or stage.after or name in self.stages) and EMIT_STAGE in self.stages:
                before = EMIT_STAGE
            self.stages = _placed(self.stages, name, stage, before, stage.after, "stage")

    def _add_rules(self, file: model.RuleFile, path: Path) -> None:
        for name in listed(file.disable):
            if self.rules.pop(name, None) is None and self.laws.pop(name, None) is None:
                if name not in self.stages:
                    raise unknown("rule", name, [*self.rules, *self.laws, *self.stages])
                self.disabled_stages.add(name)
        for name, law in file.laws.items():
            is_reworded = name in self.laws and not (law.expect or law.use or law.match)
            self.laws[name] = replace(self.laws[name], becomes=law.becomes) if is_reworded else law
        for rule in file.rules:
            replaced = self.rules.get(rule.id)
            if replaced and replaced.path == path:
                raise fault(rule.id, f"the rule `{rule.id}` is defined twice in this file; rename one")
            neighbour = self.rules.get(rule.before or rule.after or "") or replaced
            usual = EMIT_STAGE if rule.emit else REWRITE_STAGE
            stage = rule.stage or (neighbour.stage if neighbour else file.stage or usual)
            placed = PlacedRule(rule, stage, path)
            self.rules = _placed(self.rules, rule.id, placed, rule.before, rule.after, "rule")


def read_file(path: Path) -> model.RuleFile:
    resolved = path.resolve()
    return _read_shipped(resolved) if is_shipped(resolved) else validate_file(parse_file(path))


@cache  # most of them are part of many grammars
def _read_shipped(path: Path) -> model.RuleFile:
    return validate_file(parse_file(path))


def _as_map(words: model.Lexicon) -> dict[str, str]:
    if isinstance(words, dict):
        return {word.lower(): str(value) for word, value in words.items()}
    return {word.lower(): str(word) for word in words}


def _extended(name: str, span: model.Span, addition: model.Span) -> model.Span:
    if addition.then or addition.words != "all":
        raise fault(name, f"`then` and `words` cannot be added; define the span `{name}` again under `spans`")
    keys = ("take", "skip", "replace", "optional", "instead")
    return replace(
        span, **{key: [*listed(getattr(span, key)), *listed(getattr(addition, key))] for key in keys}
    )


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
