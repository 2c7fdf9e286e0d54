"""`oie-rules explain`."""

from pathlib import Path

import click

from oie.cli.workbench import grammar_option, lang_option, open_corpus, say, say_change
from oie.data import InputError, Sentence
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


@click.command()
@click.argument("source", metavar="FILE|TREE")
@grammar_option
@lang_option
@click.option(
    "-s", "--sentence", metavar="ID|TEXT", help="Its sent_id, or a part of it.  [default: the first]"
)
@click.option("-r", "--rule", metavar="ID", help="Show only this rule, or why it does not fire.")
def command(source: str, grammar: str, lang: str | None, sentence: str | None, rule: str | None) -> None:
    """Show what each rule does to one sentence.

    The sentence is from a FILE, or is a TREE as in an example: "[nsubj cats] purr".
    """
    is_file = source == STANDARD_INPUT or (len(source) < 200 and Path(source).exists())
    if not is_file and "[" not in source:
        raise click.UsageError(
            f'`{source}` is neither a file nor a tree such as "[nsubj cats] purr"; pipe text to `explain -`'
        )
    if not is_file:
        loaded = load_grammar(grammar, lang or UNIVERSAL)
        tree = parse_tree(source, loaded.definitions.usual_tags)
        check_labels(loaded, tree, source)
        _explain(loaded, tree, rule)
        return
    with open_corpus([source], grammar, lang) as corpus:
        chosen = None
        document: list[Sentence] = []
        for used, read in corpus.map(lambda *pair: pair):
            if document and (read.source, read.document) != (document[0].source, document[0].document):
                document = []
            document.append(read)
            if sentence in (None, read.sent_id):
                chosen = used, document[-_SENTENCES_BEFORE:]
                break
            if not chosen and str(sentence) in read.text:
                chosen = used, document[-_SENTENCES_BEFORE:]
            del document[:-_SENTENCES_BEFORE]
        if chosen is None:
            raise InputError(
                f"no sentence has the id or text `{sentence}`" if sentence else "no sentence", source
            )
        used, document = chosen
        _explain(used, document[-1], rule)
        if not rule:
            _explain_entities(document)


def _explain_entities(document: list[Sentence]) -> None:
    """Of its last sentence."""
    from oie.entities import explain

    if lines := explain(document, language_of(document[-1]))[-1]:
        say()
        say("Entities", bold=True)
        for line in lines:
            say(f"  {line}")


def _explain(grammar: Grammar, sentence: Sentence, rule: str | None) -> None:
    rules = grammar.program.rules
    if rule and rule not in rules:
        raise unknown("rule", rule, rules)
    say(sentence.text, bold=True)
    for line in draw_tree(sentence):
        say(f"  {line}")
    shown = [
        firing
        for firing in firings(grammar, sentence)
        if (firing.rule == rule if rule else firing.changes or firing.extractions)
    ]
    say()
    say("Rules", bold=True)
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
    say()
    say("Extractions", bold=True)
    for line in [f"{e}  ({e.rule})" for e in given(grammar, sentence)] or ["none"]:
        say(f"  {line}")
