"""`oie-rules test`."""

import sys

import click

from oie.cli.workbench import lang_option
from oie.workbench.suite import collect


@click.command()
@click.argument("grammars", nargs=-1, metavar="[GRAMMAR]...")
@lang_option
def command(grammars: tuple[str, ...], lang: str | None) -> None:
    """Run the examples in rule files. With no GRAMMAR, run those of all shipped grammars."""
    suite = collect(grammars, lang)
    failed = 0
    for case in suite.cases:
        if failure := case.failure():
            failed += 1
            click.echo(failure)
    if suite.untested:
        click.echo(f"Rules without an example: {', '.join(rule.id for rule in suite.untested)}", err=True)
    click.echo(f"{len(suite.cases) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
