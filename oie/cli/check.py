"""`oie-rules check`."""

import sys

import click

from oie.cli.workbench import lang_option
from oie.engine import UNIVERSAL, load_grammar
from oie.workbench.mistakes import Checker
from oie.workbench.schema import schema_text
from oie.workbench.suite import grammar_paths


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
    checker = Checker()
    hidden = len(paths) == 1 or not sys.stderr.isatty()
    with click.progressbar(paths, label="Checking", show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        for path in bar:
            errors |= dict.fromkeys(map(str, checker.mistakes_in(path)))
    for message in errors:
        click.echo(message)
    click.echo(f"{len(paths)} checked, {len(errors) or 'no'} mistake{'s' * (len(errors) != 1)}")
    sys.exit(1 if errors else 0)
