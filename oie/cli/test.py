"""`oie-rules test`."""

import sys
from pathlib import Path
from textwrap import indent

import click

from oie.cli.workbench import lang_option, say
from oie.engine import Grammar
from oie.engine.syntax.shipped import short_path
from oie.testing.properties import try_laws
from oie.workbench.suite import collect, grammar_paths, home_of


@click.command()
@click.argument("grammars", nargs=-1, metavar="[GRAMMAR]...")
@lang_option
@click.option("-p", "--properties", is_flag=True, help="Also try the laws on generated trees.")
@click.option(
    "--trees",
    type=click.IntRange(0),
    default=300,
    show_default=True,
    metavar="N",
    help="How many, for each grammar.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Another number gives other trees.")
def command(grammars: tuple[str, ...], lang: str | None, properties: bool, trees: int, seed: int) -> None:
    """Run the examples in rule files. With no GRAMMAR, run those of all shipped grammars."""
    suite = collect(grammars, lang)
    outcomes = []
    for case in suite.cases:
        if failure := case.failure():
            click.echo(failure)
        outcomes.append(not failure)
    if properties:
        for path in dict.fromkeys(map(home_of, grammar_paths(grammars, lang))):
            outcomes += _try_laws(path, suite.load(path), trees, seed)
    if suite.untested:
        click.echo(f"Rules without an example: {', '.join(rule.id for rule in suite.untested)}", err=True)
    click.echo(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    sys.exit(0 if all(outcomes) else 1)


def _try_laws(path: Path, grammar: Grammar, trees: int, seed: int) -> list[bool]:
    verdicts = list(try_laws(grammar, trees, seed))
    held = [f"{verdict.law} ({verdict.trees})" for verdict in verdicts if not verdict.broken]
    say(f"{short_path(path)}: laws that hold, on so many trees: {', '.join(held) or 'none'}")
    for law, _, broken in verdicts:
        if broken:
            say(f"{short_path(path)}: the law `{law}` is broken: {broken}", "red")
            click.echo(indent(broken.example(grammar), "  "))
    return [not verdict.broken for verdict in verdicts]
