"""What the workbench's commands share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from oie.cli import options
from oie.cli.reporting import reporting_refusals
from oie.data import Document
from oie.pipeline.folders import find_files
from oie.pipeline.plan import GrammarChoice
from oie.workbench.corpus import Corpus
from oie.writing.text import one_line

grammar_option = options.grammar_option("A shipped grammar or your own.")
grammar_argument = click.argument("grammar", default="facts", callback=options.existing_grammar)
lang_option = options.lang_option("The language of a shipped grammar.")
limit_option = click.option(
    "-n",
    "--limit",
    type=click.IntRange(0),
    default=10,
    show_default=True,
    metavar="N",
    help="How many to show.",
)


@contextmanager
def open_corpus(
    files: Iterable[str] | Document, grammar: GrammarChoice, lang: str | None
) -> Iterator[Corpus]:
    """Ends the command with status 1 if some of it was refused."""
    with reporting_refusals() as refuse:
        yield Corpus(files if isinstance(files, Document) else find_files(files), grammar, lang, refuse)


def say(line: str = "", colour: str | None = None, *, bold: bool | None = None) -> None:
    click.secho(one_line(line), fg=colour, bold=bold)


def say_change(line: str, margin: str) -> None:
    say(margin + line, {"+": "green", "-": "red"}.get(line[0]))
