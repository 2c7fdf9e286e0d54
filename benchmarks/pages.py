"""Putting a measured table into a page of the manual."""

import re
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parent.parent


def fill(page: str, heading: str, table: str) -> None:
    """The table takes the place of the first one after the heading."""
    file = ROOT / page
    before, found, rest = file.read_text("utf-8").partition(f"# {heading}\n")
    rest, count = re.subn(r"(?m)(?:^\|.*\n)+", lambda _: f"{table}\n", rest, count=1)
    if not count:
        raise click.ClickException(f"{page} has no table under `{heading}`")
    file.write_text(before + found + rest, "utf-8")
    click.echo(f"{heading}\n\n{table}\n")
