"""Tells a text's language from its common words and endings, as the `recognition.yaml` files list them."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice

import msgspec
import yaml

from oie.data.folders import GRAMMARS

_SAMPLE_WORDS = 2000
_SPELLING_WEIGHT = 0.6
# Listed words make up about half of running text in their own language, and far less in any other.
_LEAST_SHARE = 0.25
_FEW_WORDS = 4


class _Signs(msgspec.Struct, forbid_unknown_fields=True):
    words: str
    spelling: str


def recognise_language(words: Iterable[str]) -> str | None:
    """The code of the language that these tokens are in. None if it is none of those listed."""
    sample = [word.replace("’", "'") for word in islice(words, _SAMPLE_WORDS)]
    counts = Counter(map(str.lower, sample))
    plain = Counter(filter(str.islower, sample))  # a capitalised word may be a name from any language
    scores = {}
    for code, (common, spelling) in _languages().items():
        hits = sum(counts[word] for word in common & counts.keys())
        if hits >= _LEAST_SHARE * (plain.total() - _FEW_WORDS):
            search = re.compile(spelling).search
            spelt = sum(plain[word] for word in plain.keys() - common if search(word))
            scores[code] = hits + _SPELLING_WEIGHT * spelt
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


@cache
def _languages() -> dict[str, tuple[frozenset[str], str]]:
    """Those with a grammar come first, and so win a tie."""
    languages = {}
    for file in [*sorted(GRAMMARS.glob("*/recognition.yaml")), GRAMMARS / "recognition.yaml"]:
        # The base loader reads `no` and `on` as text.
        listed = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for code, signs in msgspec.convert(listed, dict[str, _Signs]).items():
            languages[code] = frozenset(signs.words.split()), signs.spelling
    return languages
