"""Labelled sentences on disk: CoNLL-U with the tags of both stages in MISC. See docs/silver-data.md."""

import re
from collections.abc import Iterator
from functools import lru_cache
from unicodedata import normalize

from msgspec.structs import replace

from oie.data import InputError, Sentence
from oie.learning.facts import OBJECT, RELATION, SUBJECT, Fact, LabelledSentence, Slot
from oie.learning.scheme import (
    IN_RELATION,
    OUTSIDE,
    encode,
    parse_argument_tag,
    relation_tags,
    slot_tags,
)
from oie.learning.tree import Tree
from oie.writing.conllu import annotated

VERSION = 1

_VERSION_LINE = re.compile(r"^#[ \t]*silver[ \t]*=(.*)", re.MULTILINE)
_TEXT_LINE = re.compile(r"^#[ \t]*text[ \t]*=(.*)", re.MULTILINE)
_INCOMPLETE = re.compile(r"^#[ \t]*complete[ \t]*=[ \t]*no\b", re.MULTILINE | re.IGNORECASE)
_OWN_COMMENT = re.compile(r"#[ \t]*(silver|complete|fact_\d+|wording_\d+)[ \t]*=")
_WORDING = re.compile(r"#[ \t]*wording_([0-9]{1,6})[ \t]*=[ \t]*(\S*)(.*)")
_OWN_NOTE = re.compile(r"(?:Stage1|Fact([0-9]{1,6}))=(.*)", re.IGNORECASE)
_MISTYPED_NOTE = re.compile(r"Fact(?![a-z])", re.IGNORECASE)
_TAG = re.compile(r"R|A[1-9][0-9]{0,2}(:\S+)?")
_RESERVED = re.compile(r"[\s|,%]")
_ESCAPED = re.compile(r"%([0-9A-F]+);")


def is_labelled(sentence: Sentence) -> bool:
    return has_labels(sentence.conllu or "")


def has_labels(conllu: str) -> bool:
    return bool(_VERSION_LINE.search(conllu))


def format_example(example: LabelledSentence) -> str:
    """The lines that the sentence was read from, with any earlier labels replaced."""
    sentence, facts = example.sentence, example.facts
    stage1 = relation_tags(encode(facts, Tree(sentence)), len(sentence))
    notes = [[] if tag == OUTSIDE else [f"Stage1={_escape(tag)}"] for tag in stage1]
    comments = [f"# silver = {VERSION}"] + ([] if example.complete else ["# complete = no"])
    for number, fact in enumerate(facts, 1):
        relation, *arguments = fact.texts(sentence)
        comments.append(f"# fact_{number} = " + "; ".join([*arguments[:1], relation, *arguments[1:]]))
        tags: dict[int, list[str]] = {}
        for tag, slot in zip(map(_escape, slot_tags(fact)), fact.slots, strict=True):
            if slot.wording or not (slot.ids or tag == f"A1:{SUBJECT}"):
                comments.append(f"# wording_{number} = {tag} {slot.wording}".rstrip())
            for word in slot.ids:
                tags.setdefault(word, []).append(tag)
        for word, its_tags in tags.items():
            notes[word - 1].append(f"Fact{number}={','.join(its_tags)}")

    before, rows = [], []
    for _, line, cells in _lines(sentence):
        if cells:
            if cells[0].isdecimal():
                # Labels that were converted are written as UD, which is what the facts were found in.
                index = int(cells[0]) - 1
                cells[2] = sentence.lemmas[index] if cells[2] != "_" else "_"
                cells[3], cells[5] = sentence.upos[index], sentence.feats[index]
                cells[6], cells[7] = str(sentence.heads[index]), sentence.deprels[index]
                cells[9] = "|".join([*_other_notes(cells[9]), *notes[index]]) or "_"
            rows.append("\t".join(cells))
        elif not _OWN_COMMENT.match(line):
            before.append(line)
    if not any(map(_TEXT_LINE.match, before)):
        before.append(f"# text = {sentence.text}")
    return "\n".join([*before, *comments, *rows, "\n"])


@lru_cache(1024)
def _other_notes(misc: str) -> tuple[str, ...]:
    return tuple(note for note in misc.split("|") if note != "_" and not _OWN_NOTE.match(note))


def parse_example(sentence: Sentence) -> LabelledSentence:
    """Reads the `Fact` tags and `wording` lines. `Stage1` and the `fact` lines follow from them."""
    version = _VERSION_LINE.search(sentence.conllu or "")
    if not version:
        raise InputError("this sentence has no labels (`# silver = 1`)", sentence.source, sentence.line)
    if version[1].strip() != str(VERSION):
        cause = f"this is silver data of version {version[1].strip()}, and we read version {VERSION}"
        raise InputError(cause, sentence.source, sentence.line)
    _refuse_cut(sentence)
    drafts: dict[int, _Draft] = {}
    for at, line, cells in _lines(sentence):
        try:
            if found := _WORDING.match(line):
                drafts.setdefault(int(found[1]), _Draft(at)).add(found[2], wording=found[3].strip())
            if cells and cells[0].isdecimal():
                for number, tag in _fact_tags(cells[9]):
                    drafts.setdefault(number, _Draft(at)).add(tag, word=int(cells[0]))
        except ValueError as error:
            raise InputError(str(error), sentence.source, at) from None
    for number, draft in drafts.items():
        if 0 not in draft.words:
            raise InputError(f"fact {number} has no relation: tag a word `R`", sentence.source, draft.line)
    facts = [draft.fact() for _, draft in sorted(drafts.items())]
    return LabelledSentence(sentence, facts, complete=not _INCOMPLETE.search(sentence.conllu or ""))


def _refuse_cut(sentence: Sentence) -> None:
    """Lost lines at its end can leave a sound tree, with shorter facts."""
    stated = _TEXT_LINE.search(sentence.conllu or "")
    whole, own = ("".join(text.split()) for text in (stated[1] if stated else "", sentence.text))
    if whole != own and whole.startswith(own):
        cause = f"the sentence is cut short: its words end at `{sentence.forms[-1]}`, and its text goes on"
        raise InputError(cause, sentence.source, sentence.line)


def _fact_tags(misc: str) -> Iterator[tuple[int, str]]:
    for note in map(str.strip, misc.split("|")):
        if (found := _OWN_NOTE.match(note)) and found[1]:
            yield from ((int(found[1]), tag) for tag in map(str.strip, found[2].split(",")) if tag != OUTSIDE)
        elif _MISTYPED_NOTE.match(note):
            raise ValueError(f"`{note[:30]}` is not a fact's number and a tag, as in `Fact1=A2`")


class _Draft:
    """A fact that is being read. Slot 0 is the relation."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.words: dict[int, list[int]] = {1: []}
        self.roles = {0: RELATION, 1: SUBJECT}
        self.wordings: dict[int, str] = {}

    def add(self, tag: str, word: int = 0, wording: str = "") -> None:
        if not _TAG.fullmatch(tag):
            raise ValueError(f"`{tag[:20]}` is not a tag; the tags are `R`, `A1`, `A2:object` and so on")
        number, role = (0, RELATION) if tag == IN_RELATION else parse_argument_tag(tag)
        if ":" in tag:
            self.roles[number] = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), role)
        words = self.words.setdefault(number, [])
        if not word:
            self.wordings[number] = wording
        elif word not in words[-1:]:
            words.append(word)

    def fact(self) -> Fact:
        relation, *arguments = (
            Slot(self.roles.get(number, OBJECT), tuple(words), self.wordings.get(number, ""))
            for number, words in sorted(self.words.items())
        )
        return Fact(relation, tuple(arguments))


@lru_cache(1024)
def _escape(tag: str) -> str:
    """A role may be made from a word (`prep_à cause`), and MISC has no room for some characters."""
    return _RESERVED.sub(lambda found: f"%{ord(found[0]):X};", tag)


def _lines(sentence: Sentence) -> list[tuple[int, str, list[str]]]:
    """Each line with its number and, unless it is a comment, its cells."""
    lines = [
        (at, line, [] if line.startswith("#") else [*map(str.strip, line.strip().split("\t"))])
        for at, line in enumerate(annotated(sentence, []).split("\n"), sentence.line or 1)
        if line.strip()
    ]
    words = [cells for _, _, cells in lines if cells and cells[0].isdecimal()]
    forms = [normalize("NFC", cells[1]) for cells in words if len(cells) == 10 and cells[6].isdecimal()]
    if not sentence.conllu or forms == sentence.forms:
        return lines
    if is_labelled(sentence):
        raise InputError("silver data has the ten columns of CoNLL-U", sentence.source, sentence.line)
    return _lines(replace(sentence, conllu=None))  # it was read from CoNLL-U Plus
