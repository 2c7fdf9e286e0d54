"""`oie-rules check`."""

import sys
from functools import partial
from pathlib import Path

import click

from oie.cli.workbench import lang_option
from oie.data.memory import no_garbage_collection
from oie.engine import UNIVERSAL, load_grammar
from oie.pipeline.running import cores
from oie.pipeline.workers import parallel_map
from oie.workbench.mistakes import Checker
from oie.workbench.schema import schema_text
from oie.workbench.suite import grammar_paths

_FEW = 10
"""So many grammars are checked sooner than workers have read the rules that they share."""


@click.command()
@click.argument("grammars", nargs=-1, metavar="[GRAMMAR]...")
@lang_option
@click.option(
    "--schema", is_flag=True, help="Print the JSON Schema for editors, with the grammar's names in it."
)
def command(grammars: tuple[str, ...], lang: str | None, schema: bool) -> None:
    """Find mistakes in rule files without running them. With no GRAMMAR, check the shipped ones."""
    if schema:
        if len(grammars) > 1:
            raise click.UsageError("--schema takes one grammar")
        click.echo(
            schema_text(load_grammar(grammars[0] if grammars else "facts", lang or UNIVERSAL).definitions)
        )
        return
    paths = grammar_paths(grammars, lang)
    errors: dict[str, None] = {}
    work = partial(_messages, Checker())
    found = parallel_map(work, paths, cores()) if len(paths) > _FEW else map(work, paths)
    hidden = len(paths) == 1 or not sys.stderr.isatty()
    with click.progressbar(
        found, length=len(paths), label="Checking", hidden=hidden, show_pos=True, file=sys.stderr
    ) as bar:
        for messages in bar:
            errors |= dict.fromkeys(messages)
    for message in errors:
        click.echo(message)
    click.echo(f"{len(paths)} checked, {len(errors) or 'no'} mistake{'s' * (len(errors) != 1)}")
    sys.exit(1 if errors else 0)


@no_garbage_collection()
def _messages(checker: Checker, path: Path) -> list[str]:
    return list(map(str, checker.mistakes_in(path)))
