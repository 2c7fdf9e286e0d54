"""`oie-rules glossary`."""

import click

from oie.cli.workbench import lang_option
from oie.engine.syntax.definitions import Definitions
from oie.workbench.glossary import glossary
from oie.workbench.suite import grammar_paths


@click.command()
@click.argument("grammars", nargs=-1, metavar="[GRAMMAR]...")
@lang_option
def command(grammars: tuple[str, ...], lang: str | None) -> None:
    """List the public marks, patterns, spans, slots and lexicons, as Markdown.

    With no GRAMMAR, list those of all shipped grammars.
    """
    click.echo(glossary(map(Definitions.read, grammar_paths(grammars, lang))), nl=False)
