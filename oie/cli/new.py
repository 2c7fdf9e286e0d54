"""`oie-rules new`."""

from pathlib import Path

import click

from oie.cli.options import language_code
from oie.engine import shipped_grammars, shipped_languages
from oie.workbench.starter import starter
from oie.writing.files import open_output


@click.command()
@click.argument("lang", callback=language_code)
@click.option(
    "-g",
    "--grammar",
    type=click.Choice(shipped_grammars()),
    default="facts",
    show_default=True,
    help="What to extend.",
)
@click.option(
    "--like",
    type=click.Choice(shipped_languages()),
    default="en",
    show_default=True,
    help="Whose words serve as hints.",
)
def command(lang: str, grammar: str, like: str) -> None:
    """Start a grammar for a language.

    Writes LANG.yaml, a folder LANG of words, repairs, constructions and laws, and a schema for editors.
    """
    texts = starter(lang, grammar, like)
    for file in filter(Path.exists, texts):
        raise click.ClickException(f"{file} exists already")
    Path(lang).mkdir(exist_ok=True)
    for file, text in texts.items():
        with open_output(file) as out:
            out.write(text.encode())
    click.echo(f"Wrote {', '.join(map(str, texts))}.", err=True)
    click.echo(f"Fill in the words, then try: oie-rules coverage FILE -g {lang}.yaml", err=True)
