"""`oie-rules explain`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import cast

import click

from oie.cli.options import existing_file
from oie.cli.workbench import grammar_option, lang_option, open_corpus, say, say_change
from oie.data import Document, Extraction, InputError, Sentence
from oie.engine import UNIVERSAL, Grammar, load_grammar
from oie.engine.syntax.parse import unknown
from oie.engine.syntax.shipped import place_of
from oie.reading.brackets import parse_tree
from oie.reading.files import STANDARD_INPUT
from oie.workbench.corpus import language_of
from oie.workbench.examples import check_labels
from oie.workbench.explain import draw_tree, firings
from oie.workbench.given import given
from oie.workbench.why_not import why_not

_SENTENCES_BEFORE = 1000
"""In which an antecedent is looked for."""
_TREE = re.compile(r"\[[^\W\d]")
_FILE_NAME = re.compile(r"^[!-~]*$|\.[a-z]{2,7}$")


@click.command()
@click.argument("source", metavar="FILE|TEXT|TREE")
@grammar_option
@click.option("-m", "--model", type=existing_file, help="A model, in place of the grammar.")
@lang_option
@click.option(
    "-s", "--sentence", metavar="ID|TEXT", help="Its sent_id, or a part of it.  [default: the first]"
)
@click.option("-r", "--rule", metavar="ID", help="Show only this rule, or why it does not fire.")
def command(
    source: str, grammar: str, model: str | None, lang: str | None, sentence: str | None, rule: str | None
) -> None:
    """Show what each rule does to one sentence.

    The sentence is from a FILE or a TEXT, or is a TREE as in an example: "[nsubj cats] purr".
    """
    given_input = _input(source)
    if model and rule:
        raise click.UsageError("a model has no rules; leave out --rule")
    if model:
        _explain_model(model, source, given_input, lang, sentence)
    elif given_input:
        with open_corpus(given_input, grammar, lang) as corpus:
            document = _up_to(corpus.sentences(), sentence, source)
            _explain(cast(Grammar, corpus.extractor_for(document[-1])), document[-1], rule)
            if not rule:
                _explain_entities(document)
    else:
        loaded = load_grammar(grammar, lang or UNIVERSAL)
        _explain(loaded, _tree(source, loaded), rule)


def _input(source: str) -> list[str] | Document:
    """The file or the text that it stands for. A tree is no input."""
    if source == STANDARD_INPUT or (len(source.encode(errors="replace")) < 200 and Path(source).exists()):
        return [source]
    if _TREE.search(source):
        return []
    if _FILE_NAME.search(source):
        raise click.UsageError(f'`{source}` is neither a file nor a tree such as "[nsubj cats] purr"')
    return Document(None, source)


def _tree(text: str, grammar: Grammar) -> Sentence:
    tree = parse_tree(text, grammar.definitions.usual_tags)
    check_labels(grammar, tree, text)
    return tree


def _up_to(sentences: Iterable[Sentence], wanted: str | None, source: str) -> list[Sentence]:
    """The wanted sentence, after those before it in its document. An id counts before a part of the text."""
    chosen = None
    document: list[Sentence] = []
    for sentence in sentences:
        if document and document[0].document != sentence.document:
            document = []
        document.append(sentence)
        del document[:-_SENTENCES_BEFORE]
        if wanted in (None, sentence.sent_id):
            return document
        if not chosen and str(wanted) in sentence.text:
            chosen = document.copy()
    if chosen is None:
        raise InputError(f"no sentence has the id or text `{wanted}`" if wanted else "no sentence", source)
    return chosen


def _explain(grammar: Grammar, sentence: Sentence, rule: str | None) -> None:
    rules = grammar.program.rules
    if rule and rule not in rules:
        raise unknown("rule", rule, rules)
    _say_tree(sentence)
    shown = [
        firing
        for firing in firings(grammar, sentence)
        if (firing.rule == rule if rule else firing.changes or firing.extractions)
    ]
    _say_section("Rules", [])
    for firing in shown:
        say(f"  {firing.rule} ({place_of(rules[firing.rule].rule.id)})  {firing.nodes}")
        for line in firing.changes:
            say_change(line, "      ")
        for line in firing.extractions:
            say(f"      = {line}", "cyan")
    if rule and not shown:
        say(f"  {rule} ({place_of(rules[rule].rule.id)}) does not fire.")
        for line in why_not(grammar, sentence, rule):
            say(f"  {line}")
    _say_section("Extractions", [_with_rule(each, grammar) for each in given(grammar, sentence)] or ["none"])


def _with_rule(extraction: Extraction, grammar: Grammar) -> str:
    if extraction.confidence >= grammar.min_confidence:
        return f"{extraction}  ({extraction.rule})"
    return (
        f"{extraction}  ({extraction.rule}; left out by default, at confidence {extraction.confidence:.2f})"
    )


def _explain_entities(document: list[Sentence]) -> None:
    """Of its last sentence."""
    from oie.entities import explain

    if lines := explain(document, language_of(document[-1]))[-1]:
        _say_section("Entities", lines)


def _explain_model(
    path: str, source: str, given_input: list[str] | Document, lang: str | None, wanted: str | None
) -> None:
    from oie.learning.extractor import load_model

    model = load_model(path, lang)
    with open_corpus(given_input, model, lang) as corpus:
        sentence = (
            _up_to(corpus.sentences(), wanted, source)[-1]
            if given_input
            else _tree(source, load_grammar("rules/base"))
        )
        model = model.in_language(model.lang or language_of(sentence))
        _say_tree(sentence)
        for heading, extractions in (
            model.steps(sentence) | {"Extractions": model.extract(sentence)}
        ).items():
            _say_section(heading, [f"{each}  ({each.confidence:.2f})" for each in extractions] or ["none"])


def _say_tree(sentence: Sentence) -> None:
    say(sentence.text, bold=True)
    for line in draw_tree(sentence):
        say(f"  {line}")


def _say_section(heading: str, lines: list[str]) -> None:
    say()
    say(heading, bold=True)
    for line in lines:
        say(f"  {line}")
