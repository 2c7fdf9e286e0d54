"""The text of a block as a reader takes it in: whole words, single spaces, no marks of notes or of markup."""

import re
from functools import cache, partial
from html import unescape
from unicodedata import normalize

from oie.reading.parsers import LoadedParser
from oie.reading.text.excerpt import Excerpt, joined
from oie.reading.text.layout import TextBlock
from oie.reading.text.lost_letters import with_lost_letters
from oie.reading.words import TextWords

_LETTER = r"[^\W\d_]"
_NEEDS_CARE = re.compile(r"[^ -%(-;=?-Z'a-z¿¡ªº«»À-ÂÄ-áã-ÿœ’“”„–—€£]|  |- |,,|[.,]\d+ [A-Z]|[a-z]\.[A-Z]|\*")
_MISREAD_UTF8 = re.compile("â€[™œ˜“”¦\x9d]|[ÃÂ][\xa0-\xbfŸ‰œ–„]")
_REFERENCE = re.compile(r"&(?:#\d{2,5}|#x[\da-fA-F]{2,4}|[a-zA-Z]{2,8});")
_TAG = re.compile(r"</?(?:(p|div|li|br)|a|b|i|u|em|strong|span)(?: [^<>]{0,200})?/?>")
_UNSEEN = re.compile(r"\xad(?!\n)|[\u200b\u200e\u200f\u2060\ufeff\ufe0f®™]|\x1b\[[\d;]{0,20}m")
_COMPOSED = re.compile(r"[^\u0300-\u036f][\u0300-\u036f]+|[ﬀ-ﬆ‐‑]")
_APOSTROPHE = re.compile(rf"(?<={_LETTER})[´`‘ʼ′＇\x92](?={_LETTER})")
_TWO_COMMAS = re.compile(r"(?<![\w,]),,(?=\w)")  # for a low quotation mark
_EMPHASIS = re.compile(r"(?<![\w*])[*_`]{1,3}(?=[^\s*_`])|(?<=[^\s*_`])[*_`]{1,3}(?![\w*])")
_LINK = re.compile(r"!?\[(?=[^\[\]]{1,200}\]\((?:https?:|/|#))|\]\((?:https?:|/|#)[^\s()]{0,500}\)")
_RAISED_NUMBER = re.compile(
    rf"(?:(?<={_LETTER}{{3}})|(?<=[.,;:!?)”])|(?<=\d{{4}}))[⁰¹²³⁴-⁹†‡]++(?:[,⁻–][⁰¹²³⁴-⁹]++)*"
    r"|(?<=[a-z]{4}\.)\d{1,3}(?:[,–]\d{1,3})*(?= [A-Z][a-z ])"
)
_GAP = re.compile(r"[\s\x00-\x1f\x7f-\x9f\U0001f300-\U0001faff]+")
_CELL_GAP = re.compile(r"(?<=\S)(?:\t| {3})[\t ]*+(?![a-zß-ÿ])")
_CELL_BORDER = re.compile(r" \| ")
_BROKEN_WORD = re.compile(r"(?<=\w)(?:[-\xad¬]\n|\xad?- )(?=(\w+))")
_WORD_END = re.compile(r"\w+$")
_UNSPACED_STOP = re.compile(r"(?<=[a-zß-ÿ]{3})\.(?=([A-Z][a-zß-ÿ]*) )")
_HYPHENATED = re.compile(rf"\b{_LETTER}++(?=-({_LETTER}++))")


class Tidier:
    """For the blocks of one document that are in one language."""

    def __init__(self, document: str, words: TextWords, parser: LoadedParser) -> None:
        self._document, self._words, self._parser = document, words, parser
        self._compounds: set[tuple[str, str]] | None = None

    def tidy(self, block: TextBlock) -> Excerpt:
        text = joined((Excerpt.of(self._document, *line) for line in block.lines), "\n")
        if not _NEEDS_CARE.search(text.text):
            return text
        for pattern, new in (
            (_MISREAD_UTF8, _reread),
            (_REFERENCE, lambda found: unescape(found[0])),
            (_TAG, lambda found: " " if found[1] else ""),
            (_UNSEEN, ""),
            (_COMPOSED, lambda found: normalize("NFKC", found[0]).replace("‐", "-")),
            (_APOSTROPHE, "'"),
            (_TWO_COMMAS, lambda found: " „" if found.string[found.start() - 1] == ":" else "„"),
            (_LINK, ""),
            (_EMPHASIS, ""),
            (_RAISED_NUMBER, ""),
            (_citation_mark(self._words), self._citation),
            (_BROKEN_WORD, self._break_in_word),
            (_CELL_GAP, partial(self._cell_gap, len(block.lines) == 1)),
            (_CELL_BORDER, self._cell_border),
        ):
            text = text.replaced(pattern, new)
        text = with_lost_letters(text, self._words, self._parser).replaced(_GAP, " ")
        return self._with_spaces_after_stops(text).stripped()

    def _citation(self, found: re.Match[str]) -> str:
        """Stays where it is a word of the sentence, as in "shown in [3]"."""
        is_word = found[0][0].isspace() and _word_before(found).lower() in self._words.linkers
        return found[0] if is_word else " " if found.string[found.end() :][:1].isalpha() else ""

    def _cell_gap(self, is_row: bool, found: re.Match[str]) -> str:
        before = _word_before(found).lower()
        is_open = not before or self._words.leaves_open(before)
        return (
            " | "
            if is_row and not is_open and ("\t" in found[0] or before not in self._words.hedges)
            else " "
        )

    def _cell_border(self, found: re.Match[str]) -> str:
        """None after "denied that", where a column of a page was taken for a cell."""
        return " " if _word_before(found) in self._words.subordinators else found[0]

    def _break_in_word(self, found: re.Match[str]) -> str:
        """Nothing if the hyphen only broke a word, and else the hyphen."""
        left, right, knows = _word_before(found), found[1], self._parser.knows
        if found[0][0] in "\xad¬":
            return ""
        is_known = knows(left + right) or knows((left + right).lower())
        if right.lower() in self._words.conjunctions and (not is_known or left in self._words.prefixes):
            return "- "  # "pre- and post-war"
        if found[0] == "- ":
            return (
                ""
                if is_known and (left + right)[1:].islower() and not self._is_compound(left, right)
                else "- "
            )
        if not (left + right).isalpha() or right[0].isupper() != left[-1].isupper() or right.istitle():
            return "-"
        return "-" if self._is_compound(left, right) else ""

    def _is_compound(self, left: str, right: str) -> bool:
        left, right = left.lower(), right.lower()
        words, parser = self._words, self._parser
        if self._compounds is None:
            self._compounds = {(f[0].lower(), f[1].lower()) for f in _HYPHENATED.finditer(self._document)}
        if (left, right) in self._compounds:
            return True
        hyphenated, whole = parser.rank(f"{left}-{right}"), parser.rank(left + right)
        if hyphenated is not None and "closed-compounds" not in words.habits:
            return whole is None or hyphenated < whole
        if whole is not None:
            return False
        if left in words.hyphen_after or (right in words.hyphen_before and left not in words.prefixes):
            return True
        if parser.knows(left + right) or left in words.prefixes or "closed-compounds" in words.habits:
            return False
        return min(len(left), len(right)) > 3 and parser.knows(left) and parser.knows(right)

    def _with_spaces_after_stops(self, text: Excerpt) -> Excerpt:
        """Paragraphs that were run together: "… was closed.The firm …"."""
        cuts = [f.end() for f in _UNSPACED_STOP.finditer(text.text) if f[1].lower() in self._words.openers]
        pieces = map(text.part, [0, *cuts], [*cuts, None])
        return joined(pieces, " ") if cuts else text


def _word_before(found: re.Match[str]) -> str:
    word = _WORD_END.search(found.string[max(0, found.start() - 40) : found.start()])
    return word[0] if word else ""


def _reread(found: re.Match[str]) -> str:
    """UTF-8 that some program took for Windows-1252: `didnâ€™t`."""
    return found[0].encode("cp1252", "replace").replace(b"?", b"\x9d").decode()


@cache
def _citation_mark(words: TextWords) -> re.Pattern[str]:
    notes = "|".join(map(re.escape, words.notes))
    inside = rf"\^?\d{{1,3}}(?:[,;–-] ?\d{{1,3}})*|(?<=\S\[)[a-z](?=\]\W|\]$)|(?:{notes})\b[^\[\]]{{0,25}}"
    return re.compile(rf"\s?\[(?:{inside})\](?::\u200a?\d{{1,4}}\b)?", re.IGNORECASE)
