"""Tells a text's language from its common words and endings, as `grammars/*/recognition.yaml` lists them."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec
import yaml

UNIVERSAL = "universal"

_SAMPLE_WORDS = 2000
_SPELLING_WEIGHT = 0.6
# Listed words make up two fifths of running text in their own language, and far less in any other.
_LEAST_SHARE = 0.25
_WORDS_TO_JUDGE_SHARE = 40


class _Signs(msgspec.Struct, forbid_unknown_fields=True):
    words: str
    spelling: str


def recognise_language(words: Iterable[str]) -> str | None:
    """The code of the language that these tokens are in. None if it is none of those listed."""
    counts: Counter[str] = Counter()
    for _, word in zip(range(_SAMPLE_WORDS), words, strict=False):
        if word[:1].isalpha() or word[-1:].isalpha():
            counts[word.replace("’", "'")] += 1
    scores, hits = {}, {}
    for code, (common, spelling) in _languages().items():
        hits[code] = sum(count for word, count in counts.items() if word.lower() in common)
        # A capitalised word may be a name from any language.
        spelt = sum(
            n for word, n in counts.items() if word.islower() and word not in common and spelling.search(word)
        )
        scores[code] = hits[code] + _SPELLING_WEIGHT * spelt
    best = max(scores, key=scores.__getitem__)
    enough = _LEAST_SHARE * (counts.total() - _WORDS_TO_JUDGE_SHARE)
    return best if scores[best] > 0 and hits[best] >= enough else None


@cache
def _languages() -> dict[str, tuple[frozenset[str], re.Pattern[str]]]:
    """Those with a grammar come first, and so win a tie."""
    folders = sorted(
        files("oie.grammars").iterdir(), key=lambda folder: (folder.name == UNIVERSAL, folder.name)
    )
    languages = {}
    for file in (folder / "recognition.yaml" for folder in folders):
        if file.is_file():
            # The base loader reads `no` and `on` as text.
            listed = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            for code, signs in msgspec.convert(listed, dict[str, _Signs]).items():
                languages[code] = frozenset(signs.words.split()), re.compile(signs.spelling)
    return languages
