"""A checked `Sentence` from columns: the step that every reader and parser adapter ends with."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import is_normalized, normalize

from oie.data import InputError, Sentence


class Token(NamedTuple):
    """A multiword token: the ids of its first and last word, and how it is written."""

    first: int
    last: int
    form: str


class WordError(InputError):
    """A fault at one word of a sentence. A reader that knows the word's line can name it."""

    word: int

    @classmethod
    def at(cls, word: int, cause: str, source: str | None = None, line: int | None = None) -> "WordError":
        error = cls(cause, source, line)
        error.word = word
        return error


def build_sentence(
    *,
    forms: list[str],
    lemmas: list[str],
    upos: list[str],
    xpos: list[str],
    feats: list[str],
    heads: list[int],
    deprels: list[str],
    tokens: Sequence[Token] = (),
    text: str | None = None,
    misc: Sequence[str] = (),
    lang: str | None = None,
    parser: str | None = None,
    document: str | None = None,
    sent_id: str = "1",
    number: int = 1,
    source: str | None = None,
    line: int | None = None,
    offset: int | None = None,
    conllu: str | None = None,
) -> Sentence:
    """Columns are as in CoNLL-U, with `_` for no value and head 0 for a root.

    `text` is kept if it is the tokens and white space. Otherwise it is made from the tokens, with a space
    after each unless its (last) word has `SpaceAfter=No` in `misc`. Raises `InputError` if there is no tree.
    """
    if not is_tree(heads):
        _check_tree(heads, source, line)
    written, fused = _written_forms(forms, tokens) if tokens else (forms, {})
    spans = None if text is None else _locate(written, text)
    if text is None or spans is None:
        text = _make_text(written, tokens, misc)
        spans = _locate(written, text)
        assert spans
    starts, ends = spans
    for word, first in fused.items():
        starts[word - 1] = starts[first - 1]

    has_lemmas = lemmas.count("_") < len(lemmas)
    if "_" in lemmas:
        lemmas = [form if lemma == "_" else lemma for form, lemma in zip(forms, lemmas, strict=True)]
    if "ROOT" in deprels:
        deprels = ["root" if label == "ROOT" else label for label in deprels]
    if not (text.isascii() or is_normalized("NFC", text)):
        # Lexicons are composed. The text keeps its spelling, so that offsets stay true.
        forms = [normalize("NFC", form) for form in forms]
        lemmas = [normalize("NFC", lemma) for lemma in lemmas]
    return Sentence(
        text=text,
        forms=forms,
        lemmas=lemmas,
        upos=upos,
        xpos=xpos,
        feats=feats,
        heads=heads,
        deprels=deprels,
        starts=starts,
        ends=ends,
        fused=fused,
        has_lemmas=has_lemmas,
        misc=misc,
        lang=lang,
        parser=parser,
        document=document,
        sent_id=sent_id,
        number=number,
        source=source,
        line=line,
        offset=offset,
        conllu=conllu,
    )


def is_tree(heads: list[int]) -> bool:
    """Each round takes every word twice as far up, until all are at 0."""
    if not heads or min(heads) < 0 or max(heads) > len(heads):
        return False
    above = [0, *heads]
    for _ in range(len(heads).bit_length()):
        above = [above[head] for head in above]
        if not any(above):
            return True
    return False


def _check_tree(heads: list[int], source: str | None, line: int | None) -> None:
    if not heads:
        raise InputError("the sentence has no words", source, line)
    if fault := _missing_head(heads) or _cycle(heads):
        raise WordError.at(*fault, source, line)


def _missing_head(heads: list[int]) -> tuple[int, str] | None:
    for word, head in enumerate(heads, 1):
        if not 0 <= head <= len(heads):
            return word, f"the head of word {word} is missing: the sentence has no word {head}"
    return None


def _cycle(heads: list[int]) -> tuple[int, str] | None:
    rooted = {0}
    for word in range(1, len(heads) + 1):
        path: dict[int, int] = {}
        while word not in rooted and word not in path:
            path[word] = len(path)
            word = heads[word - 1]
        if word in path:
            cycle = [str(member) for member in path][path[word] :]
            if len(cycle) > 8:
                cycle[8:] = ["…"]
            return word, f"the heads form a cycle: {' → '.join(cycle)} → {word}"
        rooted.update(path)
    return None


def _written_forms(forms: list[str], tokens: Sequence[Token]) -> tuple[list[str], dict[int, int]]:
    """What each word puts in the text. The first word of a multiword token puts all of it."""
    written, fused = forms.copy(), {}
    for first, last, form in tokens:
        # An apostrophe shows the seam (`John's`, `didn't`), so each word can have a span of its own.
        if ("'" in form or "’" in form) and form == "".join(forms[first - 1 : last]):
            continue
        written[first - 1] = form
        for word in range(first + 1, last + 1):
            written[word - 1] = ""
            fused[word] = first
    return written, fused


def _locate(written: list[str], text: str) -> tuple[list[int], list[int]] | None:
    """Where each form starts and ends. None unless the text is these forms with only white space between."""
    starts, ends, end = [], [], 0
    if text.replace(" ", "") == "".join(written):  # as usual, so there is no need to search
        for form in written:
            if form and text[end] == " ":
                end += 1
            starts.append(end)
            end += len(form)
            ends.append(end)
        if end == len(text):  # else a space was doubled, or stood inside a form
            return starts, ends
        starts, ends, end = [], [], 0
    for form in written:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return None
        end = start + len(form)
        starts.append(start)
        ends.append(end)
    return None if text[end:].strip() else (starts, ends)


def _make_text(written: list[str], tokens: Sequence[Token], misc: Sequence[str]) -> str:
    gaps = ["" if "SpaceAfter=No" in notes else " " for notes in misc] or [" "] * len(written)
    for first, last, _ in tokens:
        gaps[first - 1 : last - 1] = [""] * (last - first)
    gaps[-1] = ""
    return "".join(map(str.__add__, written, gaps))
