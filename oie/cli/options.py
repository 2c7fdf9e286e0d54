"""Checks of the options that several commands have."""

from collections.abc import Iterable

import click

from oie.data import OieError
from oie.engine.syntax.shipped import find_grammar
from oie.reading import language
from oie.reading.files import PathName
from oie.writing.files import overwritten_input

existing_file = click.Path(exists=True, dir_okay=False)


def language_code(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        return None if value is None else language.language_code(value)
    except OieError as error:
        raise click.BadParameter(str(error)) from None


def existing_grammar(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        if value is not None:
            find_grammar(value)
    except OieError as error:
        raise click.BadParameter(str(error)) from None
    return value


def refuse_overwriting(output: str | None, inputs: Iterable[PathName | None], option: str = "-o") -> None:
    if output and (clash := overwritten_input(output, filter(None, inputs))):
        raise click.UsageError(f"{option} would overwrite the input {clash}")
