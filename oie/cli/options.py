"""Checks of the options that several commands have."""

import re

import click

from oie.data import OieError
from oie.engine.syntax.shipped import find_grammar


def language_code(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not (found := re.fullmatch(r"(universal|[a-z]{2,3})([-_]\w+)?", value.lower())):
        raise click.BadParameter("give a code such as en, de, es or fr, or universal")
    return found[1]


def existing_grammar(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        if value is not None:
            find_grammar(value)
    except OieError as error:
        raise click.BadParameter(str(error)) from None
    return value
