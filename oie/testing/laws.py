"""The laws that hold for every grammar, and all of a grammar's laws together."""

from collections.abc import Callable, Container
from copy import deepcopy
from functools import lru_cache

from oie.data import Argument, Extraction, OieError, Relation, Sentence
from oie.engine import Grammar
from oie.engine.compiler.templates import is_literal
from oie.engine.syntax import model
from oie.engine.syntax.validate import listed
from oie.testing.declared import BrokenLaw, DeclaredLaw

Law = Callable[[Sentence, Sentence], bool]
"""Takes a tree, and another for a law that joins two. Tells whether it applied, or raises `BrokenLaw`."""


@lru_cache(maxsize=8)
def laws_of(grammar: Grammar) -> dict[str, Law]:
    def ends(sentence: Sentence, _: Sentence) -> bool:
        try:
            grammar.extract(sentence)
            grammar.rewrite(sentence)  # it also runs the stages after the last that emits
        except OieError as error:
            raise BrokenLaw(error.cause.partition("\n")[0], sentence) from None
        return True

    def deterministic(sentence: Sentence, other: Sentence) -> bool:
        first = grammar.extract(sentence)
        grammar.extract(other)
        if grammar.extract(sentence) != first:
            raise BrokenLaw("a second run gives something else", sentence)
        return True

    def input_unchanged(sentence: Sentence, _: Sentence) -> bool:
        grammar.extract(used := deepcopy(sentence))
        if used != sentence:
            raise BrokenLaw("the sentence is changed", sentence)
        return True

    def words_from_sentence(sentence: Sentence, _: Sentence) -> bool:
        extractions = grammar.extract(sentence)
        marks = {span.spelt for span in grammar.definitions.spans.values()} - {None}
        words = grammar.rewrite(sentence).words if marks else []
        respelt = {int(word.id) for word in words if not marks.isdisjoint(word.marks)}
        respelt |= {word for word, first in sentence.fused.items() if first in respelt}
        for extraction in extractions:
            is_respelt = _respells(grammar.definitions.rules[extraction.rule].rule.emit, grammar)
            exempt = range(len(sentence) + 1) if is_respelt else respelt
            if cause := _foreign_words(extraction, sentence, exempt):
                raise BrokenLaw(f"in `{extraction}` ({extraction.rule}), {cause}", sentence)
        return bool(extractions)

    general = (ends, input_unchanged, deterministic, words_from_sentence)
    laws: dict[str, Law] = {law.__name__.replace("_", "-"): law for law in general}
    for name, law in grammar.definitions.laws.items():
        laws[name] = DeclaredLaw(grammar, name, law)
    return laws


def check_laws(grammar: Grammar, sentence: Sentence, other: Sentence | None = None) -> None:
    """Raises `BrokenLaw`, an `AssertionError`. `other` is for the laws that join two sentences."""
    for name, law in laws_of(grammar).items():
        try:
            law(sentence, other or sentence)
        except BrokenLaw as broken:
            broken.add_note(f"It breaks the law `{name}`:\n{broken.example(grammar)}")
            raise


def _respells(emit: model.Emit | list[model.Emit], grammar: Grammar) -> bool:
    """Whether a part of it is `spelt` as a template says."""
    slots = [slot for each in listed(emit) for roles in (each.roles, *each.more) for slot in roles.values()]
    slots += [each.relation for each in listed(emit)]
    for slot in slots:
        for part in (part for part in listed(slot) if isinstance(part, model.Part)):
            if part.spelt and not is_literal(part.spelt):
                return True
            slots += [grammar.definitions.slots[part.use].parts] if part.use else []
    return False


def _foreign_words(extraction: Extraction, sentence: Sentence, respelt: Container[int]) -> str | None:
    """A word is marked as added by having no id and no span, and a whole relation by `implicit`."""
    relation = extraction.relation
    slots: list[Relation | Argument] = [relation, *extraction.arguments]
    for slot in slots:
        if not all(0 < id <= len(sentence) for id in slot.ids):
            return "an id is not of the sentence"
        spelt = "".join(sentence.text[start:end] for start, end in slot.spans)
        if spelt.replace(" ", "") != sentence.spell(slot.ids)[0].replace(" ", ""):
            return f"the spans and the ids of `{slot.text}` differ"
        for index in (
            ()
            if slot is relation and extraction.implicit
            else (id - 1 for id in slot.ids if id not in respelt)
        ):
            token = sentence.text[sentence.starts[index] : sentence.ends[index]]
            unhyphenated = max(token.split("-"), key=len) or token
            spellings = (unhyphenated, sentence.forms[index], sentence.lemmas[index])
            if not any(spelling.lower() in slot.text.lower() for spelling in spellings):
                return f"`{slot.text}` has the id of `{token}`, but neither that word nor its lemma"
    text = relation.text.lower()
    is_from_sentence = relation.ids or any(word.lower() in text for word in sentence.lemmas + sentence.forms)
    if text and not (is_from_sentence or extraction.implicit):
        return "the relation is not from the sentence; say `implicit: yes`"
    return None
