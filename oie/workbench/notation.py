"""Sentences as the examples of a rule file hold them: read from there, and written to be pasted in."""

import re
from collections.abc import Mapping
from operator import attrgetter
from textwrap import indent

from oie.data import InputError, Sentence
from oie.reading import parse_conllu
from oie.reading.brackets import parse_tree
from oie.writing.text import one_line

_SPECIAL = re.compile(r"[\s\[\]\\/]")
_tree_of = attrgetter("forms", "lemmas", "upos", "feats", "heads", "deprels", "fused")
_NER = re.compile(r"(?<![^|])NER=[^|]+")


def parse_rows(rows: str) -> Sentence:
    """CoNLL-U. YAML is edited with spaces, so any run of them may stand between columns."""
    lines = [line if "\t" in line else "\t".join(line.split()) for line in rows.split("\n")]
    sentences = list(parse_conllu("\n".join(line for line in lines if line[:1] != "#")))
    if len(sentences) != 1:
        raise InputError("an example holds one sentence")
    return sentences[0]


def as_example(sentence: Sentence, usual_tags: Mapping[str, str]) -> tuple[str, Sentence]:
    """An item for `examples`, and the sentence that it will be read as."""
    tree = _brackets(sentence, usual_tags)
    try:
        if _tree_of(read := parse_tree(tree, usual_tags)) == _tree_of(sentence):
            return f"- tree: {quoted(tree)}", read
    except InputError:
        pass
    rows = "\n".join(_rows(sentence))
    return f"- conllu: |\n{indent(rows, '    ')}", parse_rows(rows)


def quoted(text: str) -> str:
    """As a YAML scalar."""
    text = one_line(text)
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def _brackets(sentence: Sentence, usual_tags: Mapping[str, str]) -> str:
    """Right only for a tree with one root and no crossing edges."""
    pieces: list[str] = []
    is_open: list[int] = []
    for word in range(1, len(sentence) + 1):
        path = [word]
        while head := sentence.heads[path[-1] - 1]:
            path.append(head)
        path = path[-2::-1]
        while is_open != path[: len(is_open)]:
            is_open.pop()
            pieces[-1] += "]"
        pieces += [f"[{_escaped(sentence.deprels[node - 1])}" for node in path[len(is_open) :]]
        pieces.append(_word(sentence, word - 1, usual_tags))
        is_open = path
    return " ".join(pieces) + "]" * len(is_open)


def _word(sentence: Sentence, index: int, usual_tags: Mapping[str, str]) -> str:
    form, lemma, tag, feats = (column[index] for column in _tree_of(sentence)[:4])
    feats = "|".join([*[feats] * (feats != "_"), *entity_tag(sentence, index)]) or "_"
    is_usual = lemma == form and tag == usual_tags.get(sentence.deprels[index].partition(":")[0])
    fields = [form, *[tag] * (not is_usual), *[lemma] * (lemma != form), *[feats] * (feats != "_")]
    return "/".join(map(_escaped, fields))


def entity_tag(sentence: Sentence, index: int) -> list[str]:
    return _NER.findall(sentence.misc[index]) if sentence.misc else []


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _rows(sentence: Sentence) -> list[str]:
    last_of = {first: word for word, first in sorted(sentence.fused.items())}
    rows = []
    for word, (form, lemma, tag, feats, head, label) in enumerate(
        zip(*_tree_of(sentence)[:6], strict=True), 1
    ):
        if word in last_of:
            token = sentence.text[sentence.starts[word - 1] : sentence.ends[last_of[word] - 1]]
            rows.append([f"{word}-{last_of[word]}", token, *"_" * 8])
        rows.append(
            [
                str(word),
                form,
                lemma,
                tag,
                "_",
                feats,
                str(head),
                label,
                "_",
                "".join(entity_tag(sentence, word - 1)) or "_",
            ]
        )
    rows = [list(map(one_line, row)) for row in rows]
    return [("\t" if any(len(cell.split()) != 1 for cell in row) else " ").join(row) for row in rows]
