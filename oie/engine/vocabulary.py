"""The names that a grammar declares, and the checks that a rule uses only those."""

import re
from collections import Counter
from functools import cached_property
from typing import Literal, cast, get_args

from oie.data.document import EntityType
from oie.data.errors import suggestion
from oie.engine.query import ANY_LABEL, Attribute, Labels, Step
from oie.engine.syntax import model
from oie.engine.syntax.definitions import Definitions
from oie.engine.syntax.parse import fault, unknown
from oie.engine.syntax.validate import listed

COLUMNS = ("form", "lemma", "upos", "xpos")


class Vocabulary:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self._ranks = {label: rank for rank, label in enumerate(definitions.labels)}
        self._families = [label for label in definitions.labels if label.endswith("*")]
        self._mentions: Counter[str] = Counter()
        self._paths: dict[str, tuple[Step, ...]] = {}

    def base(self, label: str) -> str:
        """The declared label that covers this one: `nsubj` for `nsubj:pass`, `prep_*` for `prep_in`."""
        base = label.partition(":")[0]
        if base not in self._ranks:
            return next((family for family in self._families if base.startswith(family[:-1])), base)
        return base

    def declares(self, label: str) -> bool:
        return self.base(label) in self._ranks

    def number(self, label: str) -> int:
        """Of its base. All undeclared labels have the same."""
        return self._numbers.get(self.base(label), len(self.definitions.labels))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """The labels that rules name most come first, since Python is quickest with numbers of 30 bits."""
        by_use = sorted(self._ranks, key=lambda base: -self._mentions[base] - 30 * self.frequency(base))
        return {base: number for number, base in enumerate(by_use)}

    def frequency(self, base: str) -> float:
        """A guess, by Zipf's law, from the order in which the labels are declared."""
        return 1 / (1 + self._ranks[base])

    def label(self, label: str, at: str | None = None) -> str:
        if not self.declares(label):
            fix = suggestion(label.partition(":")[0], self._ranks) or "; declare it under `labels`"
            raise fault(at or label, f"undeclared label `{label}`{fix}")
        self._mentions[self.base(label)] += 1
        return str(label)

    def tag(self, tag: str, at: str | None = None) -> str:
        if tag not in self.definitions.tags:
            raise unknown("tag", tag, self.definitions.tags, at)
        return str(tag)

    def entity_type(self, name: str) -> str:
        if name not in get_args(EntityType):
            raise unknown("entity type", name, get_args(EntityType))
        return str(name)

    def lexicon(self, name: str, at: str | None = None) -> dict[str, str]:
        if name not in self.definitions.lexicons:
            raise unknown("lexicon", name, self.definitions.lexicons, at)
        return self.definitions.lexicons[name]

    def attribute(self, name: str, at: str | None = None) -> Attribute:
        definitions = self.definitions
        if name in COLUMNS:
            return Attribute(cast(Literal["form", "lemma", "upos", "xpos"], str(name)))
        if name in definitions.marks:
            return Attribute("mark", str(name))
        if name.startswith("misc."):
            return Attribute("misc", name.removeprefix("misc."))
        if name.partition("[")[0] in definitions.features:
            return Attribute("feature", str(name))
        kind, section = ("feature", "features") if name[:1].isupper() else ("mark", "marks")
        fix = suggestion(name, [*COLUMNS, *definitions.marks, *definitions.features])
        raise fault(at or name, f"undeclared {kind} `{name}`" + (fix or f"; declare it under `{section}`"))

    def path(self, via: model.Value | None) -> tuple[Step, ...]:
        """`xcomp* obj|iobj` is two steps; a list or a mapping is one."""
        if via is None:
            return (Step(ANY_LABEL),)
        if not isinstance(via, str):
            return (Step(self._label_set(via)),)
        if via not in self._paths:
            self._paths[via] = self._written_path(via)
        return self._paths[via]

    def _written_path(self, via: str) -> tuple[Step, ...]:
        if not via.strip():
            raise fault(via, "a label is missing here")
        steps = []
        for step in re.sub(r"\s*\|\s*", "|", via).split():
            is_family = step.rpartition("|")[2] in self._families
            repeat = step[-1] if step[-1] in "?*+" and not is_family else ""
            names = step.removesuffix(repeat).split("|")
            labels = ANY_LABEL if names == ["any"] else Labels(tuple(self.label(name, via) for name in names))
            steps.append(Step(labels, cast(Literal["", "?", "*", "+"], repeat)))
        return tuple(steps)

    def labels(self, via: model.Value | None) -> Labels:
        """The labels of a single edge."""
        step, *further = self.path(via)
        if further or step.repeat:
            raise fault(cast(str, via), f"`{via}` is a path, but only one edge can be meant here")
        return step.labels

    def _label_set(self, via: list[str] | model.Values) -> Labels:
        if isinstance(via, list):
            return Labels(tuple(map(self.label, via)))
        for wrong in (via.regex, via.same):
            if wrong:
                raise fault(wrong, "labels are chosen by a list, `in`, `exactly` or `not`")
        names = [self.label(label, name) for name in listed(via.in_) for label in self.lexicon(name).values()]
        exact = tuple(map(self.label, listed(via.exactly)))
        if via.not_ is None:
            return Labels(tuple(names), exact)
        for other in (*listed(via.in_), *listed(via.exactly)):
            raise fault(other, "in a choice of labels, `not` stands alone")
        inner = self.labels(via.not_)
        return Labels(inner.names, inner.exact, not inner.excluded)
