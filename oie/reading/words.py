"""The words of each language that reading needs, from `grammars/LANG/text.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from oie.data.folders import GRAMMARS

LOST_LETTER = "\ufffd"

Words = frozenset[str]
_NONE: Words = frozenset()
# The lexicon of a language's `safety.yaml` that stands in for each list.
_SAFETY_LEXICONS = {
    "conditionals": "conditional-markers",
    "subordinators": "conditional-markers",
    "conjunctions": "additive-conjunctions",
    "disjunctions": "disjunctions",
    "denials": "denial-words",
}


class TextWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """All are in lower case, and abbreviations lack their last stop. `grammars/text.yaml` explains each."""

    openers: Words = _NONE
    clause_openers: Words = _NONE
    subordinators: Words = _NONE
    conditionals: Words = _NONE
    linkers: Words = _NONE
    conjunctions: Words = _NONE
    disjunctions: Words = _NONE
    negators: Words = _NONE
    contractions: tuple[str, ...] = ()
    denials: Words = _NONE
    hedges: Words = _NONE
    pointers: Words = _NONE
    acronyms: Words = _NONE
    titles: Words = _NONE
    abbreviations: Words = _NONE
    after_ordinals: Words = _NONE
    yes: Words = _NONE
    no: Words = _NONE
    page: Words = _NONE
    notes: Words = _NONE
    prefixes: Words = _NONE
    hyphen_after: Words = _NONE
    hyphen_before: Words = _NONE
    verb_endings: tuple[str, ...] = ()
    determiners: Words = _NONE
    lettered: Words = _NONE
    clitics: Words = _NONE
    habits: Words = _NONE
    stand_in_verbs: tuple[str, ...] = ()
    infinitive_endings: tuple[str, ...] = ()
    finite_tags: Words = _NONE
    aside_labels: tuple[str, ...] = ()
    name_labels: Words = _NONE

    @property
    def knows_lead_ins(self) -> bool:
        """Otherwise any lead-in may mean "if:" or "these are false:"."""
        return bool(self.hedges)

    def leaves_open(self, word: str) -> bool:
        """Whether something must follow it, so that no paragraph or cell ends with it."""
        return word in self.linkers or word in self.subordinators


@cache
def text_words(lang: str | None) -> TextWords:
    """A language's own lists, added to those that hold for all."""
    lists: dict[str, list[str]] = {}
    for file in (GRAMMARS / "text.yaml", *GRAMMARS.glob(f"{lang}/text.yaml")):
        for name, words in read_word_lists(file).items():
            lists.setdefault(name, []).extend(words.split())
    for file in GRAMMARS.glob(f"{lang}/safety.yaml"):
        lexicons = read_word_lists(file)["add-to-lexicons"]
        for name, lexicon in _SAFETY_LEXICONS.items():
            lists[name] += lexicons[lexicon]
    return msgspec.convert(lists, TextWords)


def read_word_lists(file: Path) -> Any:
    # The base loader reads `no` and `on` as text.
    return yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
