"""`oie-rules test`."""

import click

from oie.workbench.examples import collect


@click.command("test")
@click.argument("grammars", nargs=-1, metavar="[GRAMMAR]...")
@click.option("--lang", metavar="CODE", help="Test shipped grammars in this language only.")
def command(grammars: tuple[str, ...], lang: str | None) -> None:
    """Run the examples in rule files. With no GRAMMAR, run those of all shipped grammars."""
    suite = collect(grammars, lang)
    failed = 0
    for case in suite.cases:
        if problems := case.problems():
            failed += 1
            click.echo(f"{case.place}: {click.style(case.rule.id, bold=True)}: {case.sentence.text}")
            for problem in problems:
                click.echo(f"  {problem}")
    if suite.untested:
        click.echo(f"Rules without an example: {', '.join(rule.id for rule in suite.untested)}", err=True)
    click.echo(f"{len(suite.cases) - failed} passed, {failed} failed")
    if failed:
        raise SystemExit(1)
