"""Trees in word order with brackets: `[nsubj cats/NOUN/cat/Number=Plur] sleep/VERB`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate, pairwise

from oie.data import InputError, Sentence

_TOKEN = re.compile(r"[\[\]]|(?:\\.|[^\s\[\]\\])+|\\")
_FIELD = re.compile(r"(?:\\.|[^/\\])+")
_ESCAPE = re.compile(r"\\(.)")


@dataclass
class _Phrase:
    label: str
    parent: "_Phrase | None"
    head: int = 0


def parse_tree(tree: str, usual_tags: Mapping[str, str] | None = None) -> Sentence:
    """Each bracket holds a label, one head word and that word's dependents.

    A word is `form/UPOS`, then optionally `/lemma` and `/Feature=Value|…`. The tag may be left out
    under a label that is in `usual_tags`. Among the features, `entity=person` or `NER=B-PER` gives an
    entity's type, and `misc.Key=Value` any other entry of MISC. A backslash escapes the next character.
    """
    phrase = root = _Phrase("root", None)
    words: list[tuple[str, _Phrase]] = []
    tokens = iter(_TOKEN.findall(tree))
    for token in tokens:
        if token == "[":
            label = next(tokens, "]")
            if label in "[]" or "/" in label:
                raise InputError("a bracket begins with a label, as in `[nsubj cats/NOUN]`")
            phrase = _Phrase(_ESCAPE.sub(r"\1", label), phrase)
        elif token == "]":
            if phrase.parent is None:
                raise InputError("a `]` closes nothing")
            if not phrase.head:
                raise InputError(f"the bracket `[{phrase.label}` has no head word")
            phrase = phrase.parent
        elif phrase.head:
            raise InputError(f"`{token}` is a second head word in `{phrase.label}`; put it in a bracket")
        else:
            words.append((token, phrase))
            phrase.head = len(words)
    if phrase is not root:
        raise InputError(f"the bracket `[{phrase.label}` is not closed")
    if not root.head:
        raise InputError("the tree has no root: one word must stand outside all brackets")

    rows = [_fields(word, (usual_tags or {}).get(phrase.label.partition(":")[0])) for word, phrase in words]
    forms, lemmas, upos, notes = map(list, zip(*rows, strict=True))
    feats, misc = _feats_and_misc(notes)
    starts = list(accumulate((len(form) + 1 for form in forms[:-1]), initial=0))
    return Sentence(
        text=" ".join(forms),
        forms=forms,
        lemmas=lemmas,
        upos=upos,
        xpos=["_"] * len(forms),
        feats=feats,
        misc=misc if set(misc) != {"_"} else (),
        heads=[phrase.parent.head if phrase.parent else 0 for _, phrase in words],
        deprels=[phrase.label for _, phrase in words],
        starts=starts,
        ends=[start + len(form) for start, form in zip(starts, forms, strict=True)],
    )


def _feats_and_misc(notes: list[str]) -> tuple[list[str], list[str]]:
    """Neighbours with the same `entity` are one entity."""
    feats, misc = [], []
    for previous, note in pairwise(["", *notes]):
        features, others = [], []
        for entry in note.split("|"):
            key, _, value = entry.partition("=")
            if key == "entity":
                others.append(f"NER={'I' if entry in previous.split('|') else 'B'}-{value}")
            elif key == "NER" or key.startswith("misc."):
                others.append(entry.removeprefix("misc."))
            else:
                features.append(entry)
        feats.append("|".join(features) or "_")
        misc.append("|".join(others) or "_")
    return feats, misc


def _fields(word: str, usual_tag: str | None) -> tuple[str, str, str, str]:
    fields = [_ESCAPE.sub(r"\1", field) for field in _FIELD.findall(word)]
    if not fields:
        raise InputError(f"`{word}` has no form; write `\\{word}` for the character itself")
    form, *rest = fields
    tag = rest.pop(0) if rest and rest[0].isupper() and "=" not in rest[0] else usual_tag
    if tag is None:
        raise InputError(f"`{word}` needs a tag, as in `{form}/NOUN`")
    feats = rest.pop() if rest and "=" in rest[-1][1:] else "_"
    if len(rest) > 1:
        raise InputError(f"`{word}` has too many parts; a word is `form/UPOS/lemma/Feature=Value`")
    return form, rest[0] if rest else form, tag, feats
