"""The tags and labels of `rules/learning.yaml`."""

from functools import lru_cache

import msgspec

from oie.data.folders import RULES
from oie.engine.syntax.definitions import read_file


class LabelGroups(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    verb_tags: frozenset[str]
    punctuation_tags: frozenset[str]
    pronoun_tags: frozenset[str]
    auxiliaries: frozenset[str]
    copulas: frozenset[str]
    verb_group: frozenset[str]
    verb_companions: frozenset[str]
    whole_clause_marks: frozenset[str]
    collective_marks: frozenset[str]
    restrictive_marks: frozenset[str]
    function_words: frozenset[str]
    conjuncts: frozenset[str]
    nominal_tags: frozenset[str]
    connectives: frozenset[str]
    prepositions: frozenset[str]
    not_in_lemma: frozenset[str]
    phrase_parts: frozenset[str]
    separators: frozenset[str]
    common_subtypes: frozenset[str]
    subjects: frozenset[str]
    frame: frozenset[str]
    finite: frozenset[str]
    features: frozenset[str]
    thesis_tags: dict[str, str]
    thesis_children: tuple[str, ...]


def _plain(words: object) -> object:
    """Without the places in the file that each text remembers."""
    if isinstance(words, dict):
        return {str(word): str(value) for word, value in words.items()}
    return list(map(str, words)) if isinstance(words, list) else [str(words)]


_LEXICONS = read_file(RULES / "learning.yaml").lexicons
LABELS = msgspec.convert({str(name): _plain(each.words) for name, each in _LEXICONS.items()}, LabelGroups)


@lru_cache(1 << 12)
def among(label: str, group: frozenset[str]) -> bool:
    """Whether a dependency label, or the label that it is a subtype of, is in the group."""
    return label in group or label.partition(":")[0] in group


@lru_cache(1 << 12)
def kind_of(tag: str, feats: str) -> str:
    """The tag, with the features that shape clauses and phrases."""
    return "|".join([tag, *(f for f in feats.split("|") if f.partition("=")[0] in LABELS.features)])
