"""The tags and labels of `labels.yaml`."""

from functools import lru_cache
from importlib.resources import files

import msgspec


class LabelGroups(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    verb_tags: frozenset[str]
    punctuation_tags: frozenset[str]
    pronoun_tags: frozenset[str]
    auxiliaries: frozenset[str]
    copulas: frozenset[str]
    verb_group: frozenset[str]
    verb_companions: frozenset[str]
    joint_mark: str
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
    finite: str
    features: frozenset[str]
    thesis_tags: dict[str, frozenset[str]]
    thesis_children: dict[str, frozenset[str]]


LABELS = msgspec.yaml.decode(files("oie.learning").joinpath("labels.yaml").read_bytes(), type=LabelGroups)


@lru_cache(1 << 12)
def among(label: str, group: frozenset[str]) -> bool:
    """Whether a dependency label, or the label that it is a subtype of, is in the group."""
    return label in group or label.partition(":")[0] in group


@lru_cache(1 << 12)
def kind_of(tag: str, feats: str) -> str:
    """The tag, with the features that shape clauses and phrases."""
    return "|".join([tag, *(f for f in feats.split("|") if f.partition("=")[0] in LABELS.features)])
