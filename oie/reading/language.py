"""Tells a text's language.

CLD2 knows over eighty languages, but takes short texts in Western European ones for each other, or for
English. For those, the common words and endings that the `recognition.yaml` files list decide.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice

import msgspec
import pycld2

from oie.data.folders import GRAMMARS
from oie.reading.words import read_word_lists

_SAMPLE_WORDS = 2000
_SPELLING_WEIGHT = 0.6
# Listed words make up about half of running text in their own language, and far less in any other.
_LEAST_SHARE = 0.25
_FEW_WORDS = 4
_MANY_WORDS = 40
_CLEAR_SCORE = 3
_WORD = re.compile(r"[^\W\d_]+(?:['’](?=\w))?")
_LATIN = re.compile("[a-z]")
_CLD2_CODES = {"no": "nb", "iw": "he", "jw": "jv", "bs": "hr", "zh-Hant": "zh-hant"}
# Any other answer for a few words is more often a mistake than true.
_LIKELY = "bg ca cs da de es et fi fr hr hu id it lt lv nb nl pl pt ro sk sl sr sv tr vi"
_OVERRULING_LEAD = 1


class _Signs(msgspec.Struct, forbid_unknown_fields=True):
    words: str
    spelling: str


def words_of(text: str) -> list[str]:
    return _WORD.findall(text, 0, 10 * _SAMPLE_WORDS)


def recognise_language(words: Iterable[str]) -> str | None:
    """The code of the language that these tokens are in, if they show it."""
    sample = [word.replace("’", "'") for word in islice(words, _SAMPLE_WORDS)]
    detected = _detected(sample)
    if detected and len(sample) >= _MANY_WORDS:
        return detected
    scores = _scores(sample)
    best = max(scores, key=scores.__getitem__) if any(scores.values()) else None
    if best and detected in _LIKELY.split():
        return best if 0 < scores.get(detected, 0) <= scores[best] - _OVERRULING_LEAD else detected
    return best or detected


def other_language(text: str, expected: str) -> str | None:
    """The language of a paragraph, if it is clearly not the expected one. Names alone are no sign."""
    words = words_of(text.replace("’", "'"))
    if text.isupper():
        words = [word.lower() for word in words]
    plain = [word for word in words if not word[0].isupper()]
    found = recognise_language(words) if sum(map(len, plain)) > 2 * _FEW_WORDS else None
    if found is None or found.partition("-")[0] == expected.partition("-")[0]:
        return None
    scores = _scores(words)
    own, other = scores.get(expected, 0), scores.get(found, 0)
    if _detected(words) == found and sum(map(len, plain)) > _MANY_WORDS:
        return found if other > own or own < _LEAST_SHARE * len(plain) else None
    is_clear = other >= 2 * own + _CLEAR_SCORE or (other > 1 and not own and _detected(words) == found)
    return found if is_clear else None


def common_words(lang: str | None) -> frozenset[str]:
    return _languages()[lang][0] if lang in _languages() else frozenset()


def _detected(words: list[str]) -> str | None:
    text = " ".join(filter(str.isprintable, words))  # CLD2 refuses a text with control characters
    in_another_script = not _LATIN.search(text.lower())  # which no list of ours will tell
    is_reliable, _, ((_, code, *_), *_) = pycld2.detect(text, isPlainText=True, bestEffort=in_another_script)
    return _CLD2_CODES.get(code, code) if is_reliable and code != "un" and "xx" not in code else None


def _scores(sample: list[str]) -> dict[str, float]:
    counts = Counter(map(str.lower, sample))
    plain = Counter(filter(str.islower, sample))  # a capitalised word may be a name from any language
    scores = {}
    for code, (common, spelling) in _languages().items():
        hits = sum(counts[word] for word in common & counts.keys())
        if hits >= _LEAST_SHARE * (plain.total() - _FEW_WORDS):
            search = re.compile(spelling).search
            spelt = sum(plain[word] for word in plain.keys() - common if search(word))
            scores[code] = hits + _SPELLING_WEIGHT * spelt
    return scores


@cache
def _languages() -> dict[str, tuple[frozenset[str], str]]:
    """Those with a folder come first, and so win a tie."""
    return {
        code: (frozenset(signs.words.split()), signs.spelling)
        for file in [*sorted(GRAMMARS.glob("*/recognition.yaml")), GRAMMARS / "recognition.yaml"]
        for code, signs in msgspec.convert(read_word_lists(file), dict[str, _Signs]).items()
    }
