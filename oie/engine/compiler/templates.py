"""Text with values filled in: `prep_{case.lemma}`, `{owners[pronoun.word]}`, `{noun.form - endings}`."""

import re
from functools import partial

from oie.engine import query as q
from oie.engine.compiler.code import quoted
from oie.engine.compiler.matcher import Matcher, value_of
from oie.engine.compiler.variables import Variables
from oie.engine.resolve import bound
from oie.engine.runtime.node import Memo
from oie.engine.syntax.parse import beside, fault

_FIELD = re.compile(r"\{([^{}]*)\}")
_VARIABLE = re.compile(r"(?<=[{\[])[^{}\[\].]+(?=\.[^{}]*\})")
_WITHOUT_ENDING = re.compile(r"(\S+\.\S+) - (\S+)")
_WITHOUT_TEXT = re.compile(r"(\S+\.\S+) without (\S+)")
_LOOK_UP = re.compile(r"([^.\[\]]+)\[(.+)\]")


def is_literal(template: str) -> bool:
    return "{" not in template


def is_copy(template: str) -> bool:
    """Whether it is one value and nothing else."""
    return bool(_FIELD.fullmatch(template))


def variables_in(template: str) -> list[str]:
    fields = [field.partition(".")[0] for field in _FIELD.findall(template) if "." in field]
    return [field.rpartition("[")[2] for field in fields]


def renamed(template: str, new: dict[str, str]) -> str:
    """With other names for its variables."""
    return beside(template, _VARIABLE.sub(lambda found: new.get(found[0], found[0]), template))


def fill(template: str, variables: Variables, matcher: Matcher) -> str:
    """An expression for the text. A missing value is empty, and leaves no double space behind."""
    pieces = _FIELD.split(template)
    if any("{" in literal or "}" in literal for literal in pieces[::2]):
        raise fault(template, "a brace has no partner; a template reads `{variable.lemma}`")
    terms = [
        _field(piece, template, variables, matcher) if is_field % 2 else quoted(piece)
        for is_field, piece in enumerate(pieces)
        if piece or is_field % 2
    ]
    joined = " + ".join(terms) or "''" if len(terms) < 5 else f"''.join([{', '.join(terms)}])"
    return f"' '.join(({joined}).split())" if len(terms) > 1 and " " in template else f"({joined})"


def _field(field: str, template: str, variables: Variables, matcher: Matcher) -> str:
    if ending := _WITHOUT_ENDING.fullmatch(field):
        endings = matcher.vocabulary.lexicon(ending[2], template)
        stems = Memo(partial(_stem, sorted(filter(None, endings), key=len, reverse=True)))
        return f"{matcher.code.constant(stems)}[{_field(ending[1], template, variables, matcher)}]"
    if removal := _WITHOUT_TEXT.fullmatch(field):
        return f"{_field(removal[1], template, variables, matcher)}.replace({quoted(removal[2])}, '')"
    lexicon = None
    if look_up := _LOOK_UP.fullmatch(field):
        words = matcher.vocabulary.lexicon(look_up[1], template)
        field = look_up[2]
        if "." not in field:
            return quoted(words.get(field.lower(), ""))
        lexicon = matcher.code.constant(words)
    name, _, attribute = field.partition(".")
    if not attribute:
        raise fault(
            template, f"`{{{field}}}` names no value; write `{{{field}.lemma}}` or `{{{field}.form}}`"
        )
    source = variables.names[bound(name, variables.names, template)]
    node = "member" if name in variables.collections else source
    if attribute == "label":
        value = _label(name, node, variables, matcher)
    elif attribute == "word" and lexicon:
        value = f"({node}.form if {node}.lower_form in {lexicon} else {node}.lower_lemma)"
    elif attribute == "word":
        value = f"{node}.lower_form"
    else:
        value = value_of(node, matcher.vocabulary.attribute(attribute, template))
    if lexicon:
        value = f"{lexicon}.get({value}.lower(), '')"
    if name in variables.collections:
        return f"' '.join([{value} for member in {source}])"
    return f"('' if {source} is None else {value})" if name in variables.optional else value


def _stem(longest_first: list[str], word: str) -> str:
    fitting = (
        ending for ending in longest_first if len(ending) < len(word) and word.lower().endswith(ending)
    )
    return word[: len(word) - len(next(fitting, ""))]


def _label(name: str, node: str, variables: Variables, matcher: Matcher) -> str:
    """The label of the edge by which the variable was matched; failing that, of its edge in the tree."""
    edge = variables.reached_by.get(name)
    head = variables.names[edge.head] if edge and edge.head else None
    labels = edge.steps[0].labels if edge else q.ANY_LABEL
    return f"label_between({head}, {node}, {matcher.labels.accepts(labels)})"
