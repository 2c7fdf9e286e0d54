"""`oie-rules test`."""

import sys
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from textwrap import indent

import click

from oie.cli.workbench import lang_option, say
from oie.engine import Grammar
from oie.engine.syntax.shipped import short_path
from oie.pipeline.running import cores
from oie.pipeline.workers import parallel_map
from oie.testing.properties import Verdict, try_laws
from oie.workbench.exceptions import Switches
from oie.workbench.gaps import gaps
from oie.workbench.suite import collect, grammar_paths, home_of
from oie.writing.text import one_line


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
    """Run the examples in rule files, and list the rules and exceptions that they leave untested.

    With no GRAMMAR, run those of all shipped grammars.
    """
    switches = Switches()
    suite = collect(grammars, lang, switches)
    outcomes = []
    for case in suite.cases:
        if failure := switches.failure(case):
            click.echo(failure)
        outcomes.append(not failure)
    if properties:
        paths = list(dict.fromkeys(map(home_of, grammar_paths(grammars, lang))))
        work = partial(_try_laws, trees=trees, seed=seed)
        tried = parallel_map(work, paths, cores()) if len(paths) > 1 else map(work, paths)
        for path, verdicts in zip(paths, tried, strict=True):
            _report(path, verdicts)
            outcomes += [not verdict.broken for verdict in verdicts if verdict.trees or verdict.broken]
    found = list(gaps(suite, switches))
    for heading, group in groupby(found, attrgetter("heading")):
        click.echo("\n  ".join([f"{heading}:", *(one_line(gap.line) for gap in group)]), err=True)
    if not outcomes:
        click.echo("warning: there is no example to run", err=True)
    failing = sum(gap.fails for gap in found)
    to_add = f", {failing} to add" if failing else ""
    click.echo(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed{to_add}")
    sys.exit(0 if all(outcomes) and not failing else 1)


def _try_laws(path: Path, trees: int, seed: int) -> list[Verdict]:
    return list(try_laws(Grammar(path), trees, seed))


def _report(path: Path, verdicts: list[Verdict]) -> None:
    held = [
        f"{verdict.law} ({verdict.trees})" for verdict in verdicts if verdict.trees and not verdict.broken
    ]
    say(f"{short_path(path)}: laws that hold, on so many trees: {', '.join(held) or 'none'}")
    if untried := [verdict.law for verdict in verdicts if not (verdict.trees or verdict.broken)]:
        say(f"{short_path(path)}: laws that no tree reached: {', '.join(untried)}", "yellow")
    for law, _, broken in verdicts:
        if broken:
            say(f"{short_path(path)}: the law `{law}` is broken: {broken}", "red")
            click.echo(indent(broken.example(Grammar(path)), "  "))
