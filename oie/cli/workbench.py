"""What the workbench's commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from oie.cli.options import existing_grammar, language_code
from oie.cli.reporting import reporting
from oie.pipeline.inputs import file_chunks, list_files
from oie.workbench.corpus import Corpus
from oie.writing.text import one_line

files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True)
)
grammar_option = click.option(
    "-g",
    "--grammar",
    metavar="NAME|PATH",
    default="facts",
    callback=existing_grammar,
    show_default=True,
    help="A shipped grammar or your own.",
)
lang_option = click.option(
    "-l", "--lang", metavar="CODE", callback=language_code, help="The language of a shipped grammar."
)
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
def open_corpus(files: Iterable[str], grammar: str, lang: str | None) -> Iterator[Corpus]:
    """Ends the command with status 1 if some of it was refused."""
    corpus = Corpus(map(file_chunks, list_files(files)), grammar, lang)
    with reporting():
        yield corpus
    if corpus.refused:
        sys.exit(1)


def say(line: str = "", colour: str | None = None, *, bold: bool | None = None) -> None:
    click.secho(one_line(line), fg=colour, bold=bold)


def say_change(line: str, margin: str) -> None:
    say(margin + line, {"+": "green", "-": "red"}.get(line[0]))
