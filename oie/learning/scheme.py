"""The two-stage tagging scheme (Naithani 2018, section 3.2.1), and the way from facts to tags and back.

Stage 1 tags a sentence's relations once. Stage 2 tags the sentence again for each fact of each relation.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from oie.data import Sentence
from oie.learning.facts import OBJECT, RELATION, SUBJECT, Fact, LabelledSentence, Slot
from oie.learning.tree import Tree

OUTSIDE = "O"
BEGIN, INSIDE, CONTINUE = "B-R", "I-R", "C-R"
IN_RELATION = "R"
NEXT = "+"
"""Alone, or before the word's own tag: another fact of the same relation is found from this word."""

MAX_FACTS = 32
"""For one relation."""

Tags = dict[int, str]
"""The tag of each word, by id. A word that is not listed is outside."""


class Cue(NamedTuple):
    """Which fact stage 2 is asked for."""

    words: tuple[int, ...]
    """What stage 1 marked as one relation."""
    wording: str = ""
    focus: tuple[int, ...] = ()
    """The words tagged `NEXT` that led from the relation's first fact to this one."""


Rows = dict[Cue, Tags]
RowTagger = Callable[[list[Cue]], Sequence[tuple[Tags, float]]]
"""Stage 2: the tags for each cue, and their probability."""


def argument_tag(number: int, role: str) -> str:
    return f"A{number}:{role}"


@cache
def parse_argument_tag(tag: str) -> tuple[int, str]:
    """The number and the role. `A1` alone is a subject, and any other number alone an object."""
    number, _, role = tag[1:].partition(":")
    return int(number), role or (SUBJECT if number == "1" else OBJECT)


def slots_in(tags: Tags) -> Tags:
    """The words that are in the fact, each with its slot's tag alone."""
    return {word: tag.removeprefix(NEXT) for word, tag in tags.items() if tag not in (OUTSIDE, NEXT)}


def slot_tags(fact: Fact) -> list[str]:
    return [IN_RELATION, *(argument_tag(n, slot.role) for n, slot in enumerate(fact.arguments, 1))]


def encode(facts: list[Fact], tree: Tree, *, heads_only: bool = False) -> Rows:
    """The rows of stage 2, without any fact that the scheme has no place for.

    A cue has the words that all facts of its verb share, or with `heads_only` just the verb.
    """
    groups: dict[int, list[Fact]] = {}
    for fact in facts:
        if anchor := anchor_of(fact, tree):
            groups.setdefault(anchor, []).append(fact)
    marked = {anchor: [anchor] for anchor in groups} if heads_only else _marked_words(groups)
    rows: Rows = {}
    for anchor, group in sorted(groups.items()):
        first, *others = sorted(group, key=reading_order)
        start = Cue(tuple(marked[anchor]), first.relation.wording if first.relation.adds_words else "")
        rows[start] = _row(first)
        for fact in others[: MAX_FACTS - 1]:
            _place(_row(fact), start, rows, tree)
    return rows


def relation_tags(cues: Collection[Cue], length: int) -> list[str]:
    """Stage 1. Added words follow the first tag, as in `B-R:is`."""
    tags = [OUTSIDE] * length
    for words, wording, _ in cues:
        for word in words[1:]:
            tags[word - 1] = INSIDE if word - 1 in words else CONTINUE
        tags[words[0] - 1] = f"{BEGIN}:{wording}" if wording else BEGIN
    return tags


def read_cues(tags: Sequence[str]) -> list[Cue]:
    relations: list[tuple[list[int], str]] = []
    for word, tag in enumerate(tags, 1):
        if tag == OUTSIDE:
            continue
        if tag.startswith(BEGIN) or not relations:
            relations.append(([], tag.partition(":")[2]))
        relations[-1][0].append(word)
    return [Cue(tuple(words), wording) for words, wording in relations]


def decode(cues: list[Cue], tag_rows: RowTagger) -> list[Fact]:
    """Asks for the first fact of each relation, then for those that its `NEXT` tags lead to."""
    found: dict[tuple[int, ...], list[Fact | None]] = {cue.words: [] for cue in cues}
    asked = dict.fromkeys(found, 1)
    while cues:
        following = []
        for cue, (tags, probability) in zip(cues, tag_rows(cues), strict=True):
            found[cue.words].append(read_fact(tags, cue.wording, probability))
            for word, tag in tags.items():
                if tag.startswith(NEXT) and word not in cue.focus and asked[cue.words] < MAX_FACTS:
                    asked[cue.words] += 1
                    following.append(Cue(cue.words, cue.wording, (*cue.focus, word)))
        cues = following
    return [fact for facts in found.values() for fact in facts if fact]


def read_fact(tags: Tags, wording: str = "", confidence: float = 1.0) -> Fact | None:
    """None if there is no relation. Where `A1` is missing before other arguments, the subject is empty."""
    relation: list[int] = []
    arguments: dict[int, tuple[str, list[int]]] = {}
    for word, tag in sorted(slots_in(tags).items()):
        if tag == IN_RELATION:
            relation.append(word)
        else:
            number, role = parse_argument_tag(tag)
            arguments.setdefault(number, (role, []))[1].append(word)
    if not (relation or wording):
        return None
    arguments.setdefault(1, (SUBJECT, []))
    slots = tuple(Slot(role, tuple(words)) for _, (role, words) in sorted(arguments.items()))
    return Fact(Slot(RELATION, tuple(relation), wording), slots, confidence)


def count_held(example: LabelledSentence) -> int:
    """How many of the facts come back from their tags with the same words in every slot."""
    sentence = example.sentence
    rows = encode(example.facts, Tree(sentence))
    cues = read_cues(relation_tags(rows, len(sentence)))
    restored = [
        _words(fact, sentence) for fact in decode(cues, lambda asked: [(rows[c], 1.0) for c in asked])
    ]
    return sum(_words(fact, sentence) in restored for fact in example.facts)


def _words(fact: Fact, sentence: Sentence) -> tuple[list[str], list[str]]:
    """The order within the relation is left to `word_order`."""
    relation, *arguments = fact.texts(sentence)
    return sorted(relation.split()), arguments


def anchor_of(fact: Fact, tree: Tree) -> int | None:
    """The word that stands for a relation: its verb or, if it has no words, the lowest argument's head."""
    if fact.relation.ids:
        return tree.verb_of(fact.relation.ids)
    heads = [tree.head_of(slot.ids) for slot in fact.arguments if slot.ids]
    return max(heads, key=tree.depths.__getitem__, default=None)


def _marked_words(groups: dict[int, list[Fact]]) -> dict[int, list[int]]:
    """Stage 1 has one tag a word and cannot nest, so a cue ends where another relation intervenes."""
    owners = {anchor: anchor for anchor in groups}
    for anchor, group in sorted(groups.items()):
        for word in set.intersection(*(set(fact.relation.ids) for fact in group)):
            owners.setdefault(word, anchor)
    marked: dict[int, list[int]] = {}
    run: list[int] = []
    for word, anchor in sorted(owners.items()):
        if run and owners[run[0]] != anchor:
            run = []
        run.append(word)
        if word == anchor:
            marked[anchor] = run
    return marked


def reading_order(fact: Fact) -> tuple[int, list[tuple[int, ...]]]:
    """The fact with the barest relation is the first, and the others are variations on it."""
    return len(fact.relation.ids), [slot.ids[-1:] for slot in fact.arguments]


def _row(fact: Fact) -> Tags:
    tags: Tags = {}
    for tag, slot in zip(slot_tags(fact), fact.slots, strict=True):
        for word in slot.ids:
            tags.setdefault(word, tag)
    return tags


def _place(row: Tags, cue: Cue, rows: Rows, tree: Tree) -> None:
    """Hangs a row below the earlier ones, each time by the first phrase in which it differs from them."""
    while earlier := rows.get(cue):
        if not (focus := _difference(row, slots_in(earlier), cue.focus, tree)):
            return
        earlier[focus] = NEXT + earlier.get(focus, "").removeprefix(NEXT)
        cue = Cue(cue.words, cue.wording, (*cue.focus, focus))
    rows[cue] = row


def _difference(row: Tags, earlier: Tags, used: Collection[int], tree: Tree) -> int | None:
    """The head of a phrase that the row adds, else of an argument that it cuts anew, or of what it drops."""
    added = row.keys() - earlier.keys()
    heads = [
        {word for word, tag in tags.items() if tag != IN_RELATION and tags.get(tree.heads[word]) != tag}
        for tags in (row, earlier)
    ]
    moved = {word for word, tag in earlier.items() if row.get(word) != tag}
    for words in (added, heads[0] - heads[1], moved):
        words = words.difference(used)
        if tops := [word for word in words if tree.heads[word] not in words]:
            return min(tops, key=lambda word: (row.get(word) == IN_RELATION, not tree.children[word], word))
    return None
