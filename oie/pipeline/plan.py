"""What a run is to do. The command, the API and the integrations all build this, and workers get a copy."""

import re
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Protocol, TypedDict, TypeGuard, Unpack

from oie.data import Extraction, Extractor, GrammarError, OieError, Sentence
from oie.data.languages import language_code
from oie.engine import UNIVERSAL, Grammar, load_grammar, shipped_grammars
from oie.engine.syntax.shipped import is_shipped
from oie.reading.documents import RecordFields
from oie.reading.files import PathName
from oie.reading.text import Parser
from oie.reading.tokenised import TOKENISED

shipped_grammar = cache(load_grammar)


class Extracts(Protocol):
    """The least that can stand in for a grammar."""

    def extract(self, sentence: Sentence) -> list[Extraction]: ...


GrammarChoice = PathName | Extracts
"""A shipped grammar's name, a grammar's path, or a loaded grammar or model."""


class Options(TypedDict, total=False):
    """The keywords of the API. Each is also an option of `oie-rules apply`."""

    lang: str | None
    parser: str | None
    parser_model: PathName | None
    id_field: str
    text_field: str
    min_confidence: float | None
    asserted_only: bool | None
    entities: bool
    entity_rules: PathName | Grammar | None
    across_sentences: bool


@dataclass(frozen=True)
class Plan:
    extractor: Extractor
    lang: str | None
    """Without it, the language of each input is recognised."""
    parser: Parser
    fields: RecordFields
    min_confidence: float | None
    """Without it, the extractor's own."""
    asserted_only: bool
    entities: bool
    entity_rules: Grammar | None
    """Without them, the shipped ones for each sentence's language."""
    across_sentences: bool
    """Whether sentences that no `# newdoc` marks are one document."""
    chains: bool = False
    """Whether each entity's mentions are wanted too."""

    @property
    def files(self) -> list[Path]:
        """Those that the rules or the model were read from."""
        return [*self.extractor.files, *(self.entity_rules.files if self.entity_rules else ())]


def make_plan(grammar: GrammarChoice = "facts", **options: Unpack[Options]) -> Plan:
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    if (least := options.get("min_confidence")) is not None and not 0 <= least <= 1:
        raise OieError(f"the option `min_confidence` is {least}, but confidences lie between 0 and 1")
    lang = options.get("lang")
    extractor = _extractor(grammar, has_language=bool(lang))
    lang = language_code(lang) if lang else extractor.lang
    name, model = options.get("parser"), options.get("parser_model")
    if not (name or model or extractor.needs_tree):
        name = TOKENISED
    return Plan(
        extractor,
        lang,
        Parser(
            name,
            str(model) if model else None,
            None if lang == UNIVERSAL else _with_script(lang, options.get("lang")),
        ),
        RecordFields(options.get("id_field", "id"), options.get("text_field", "text")),
        least,
        bool(options.get("asserted_only")),
        options.get("entities", True) or extractor.needs_entities,
        _entity_rules(options.get("entity_rules")),
        options.get("across_sentences", False),
    )


def _entity_rules(choice: PathName | Grammar | None) -> Grammar | None:
    if choice is None:
        return None
    rules = choice if isinstance(choice, Grammar) else Grammar(Path(choice))
    if "mention" not in rules.definitions.marks:
        raise GrammarError(
            "these are no entity rules; begin the file with `extends: en/entities`", str(rules.path)
        )
    return rules


def _with_script(lang: str | None, given: str | None) -> str | None:
    """Traditional Chinese has the grammar of `zh`, but parsers of its own."""
    return "zh-hant" if re.fullmatch(r"zh[-_](hant|tw|hk).*", (given or "").lower()) else lang


def _extractor(choice: GrammarChoice, has_language: bool) -> Extractor:
    if isinstance(choice, str) and choice in shipped_grammars():
        return _Shipped(choice)
    if isinstance(choice, str | PathLike):
        choice = load_grammar(choice if isinstance(choice, str) else Path(choice))
    if isinstance(choice, Grammar):
        is_named = has_language and choice.path.stem in shipped_grammars() and is_shipped(choice.path)
        return _Shipped(choice.path.stem) if is_named else choice
    return choice if _is_extractor(choice) else _Plain(choice)


def _is_extractor(choice: Extracts) -> TypeGuard[Extractor]:
    return Extractor in type(choice).__mro__


@dataclass
class _Shipped(Extractor):
    """A shipped grammar whose language is still open."""

    grammar: str

    def in_language(self, lang: str) -> Extractor:
        return shipped_grammar(self.grammar, lang)

    def extract(self, sentence: Sentence) -> list[Extraction]:
        return self.in_language(sentence.lang or UNIVERSAL).extract(sentence)

    @property
    def name(self) -> str:
        return self.grammar


@dataclass
class _Plain(Extractor):
    given: Extracts

    def extract(self, sentence: Sentence) -> list[Extraction]:
        return self.given.extract(sentence)
