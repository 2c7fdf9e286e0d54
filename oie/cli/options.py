"""The options that several commands have, and their checks."""

from collections.abc import Callable
from typing import Any

import click

from oie.data import OieError, languages
from oie.engine.syntax.shipped import find_grammar

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

existing_file = click.Path(exists=True, dir_okay=False)
files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True)
)
aliases_option = click.option(
    "--aliases", type=existing_file, help="For a graph: a table with the columns `alias` and `name`."
)
reported_option = click.option(
    "--reported", is_flag=True, help="For a graph: also what somebody says, with who."
)


def grammar_option(help: str, default: str | None = "facts") -> Decorator:
    return click.option(
        "-g",
        "--grammar",
        metavar="NAME|PATH",
        default=default,
        show_default=True,
        callback=existing_grammar,
        help=help,
    )


def lang_option(help: str) -> Decorator:
    """The language stays as it is given, since a script (`zh-hant`) chooses the parser."""
    return click.option("-l", "--lang", metavar="CODE", callback=_checked_language, help=help)


def _checked_language(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
    return language_code(context, option, value) and value


def language_code(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        return None if value is None else languages.language_code(value)
    except OieError as error:
        raise click.BadParameter(str(error)) from None


def existing_grammar(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        if value is not None:
            find_grammar(value)
    except OieError as error:
        raise click.BadParameter(str(error)) from None
    return value
