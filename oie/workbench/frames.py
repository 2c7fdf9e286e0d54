"""Frames: trees with holes, by which a law says how a sentence changes."""

import re
from collections.abc import Mapping

from oie.data import InputError, Sentence
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed
from oie.reading.brackets import parse_tree
from oie.workbench.examples import check_labels

WORD, SENTENCE, OTHER = HOLES = "WORD", "SENTENCE", "OTHER"
_HOLE = re.compile(rf"(?<![^\s\]])({'|'.join(HOLES)})(?![^\s\[\]])")


def parse_frame(frame: str, usual_tags: Mapping[str, str]) -> Sentence:
    return parse_tree(_HOLE.sub(r"\1/X", frame), usual_tags)


def read_law(grammar: Grammar, name: str, law: model.Law) -> tuple[q.Match, list[Sentence]]:
    if not ((law.use or law.match) and law.becomes and law.expect):
        raise fault(name, f"the law `{name}` needs `match`, `becomes` and `expect`")
    grammar.program.code.owner = name
    match = grammar.program.resolver.rule(model.Rule(name, use=law.use, match=law.match))
    return match, [_frame(grammar, text, law.expect) for text in listed(law.becomes)]


def _frame(grammar: Grammar, text: str, expect: str) -> Sentence:
    try:
        frame = parse_frame(text, grammar.definitions.usual_tags)
    except InputError as error:
        raise fault(text, error.cause) from None
    holes = sorted(form for form in frame.forms if form in HOLES)
    if expect == "renamed":
        if holes or len(frame) > 1:
            raise fault(text, "with `expect: renamed`, the word becomes one other word")
        return frame
    is_around_word = holes == [WORD] and frame.forms[frame.heads.index(0)] == WORD
    if not is_around_word and holes not in ([SENTENCE], [OTHER, SENTENCE]):
        raise fault(text, "the tree needs WORD as its root, or SENTENCE and perhaps OTHER, each once")
    check_labels(grammar, frame, text)
    return frame
