"""The `oie-rules` command. Each subcommand is the function `command` of the module of its name."""

import atexit
import gc
import sys
from importlib import import_module
from io import StringIO, TextIOWrapper
from typing import Any

import click

from oie.cli.reporting import with_flags
from oie.data import OieError
from oie.data.errors import UsageError, suggestion

COMMANDS = [
    "apply",
    "about",
    "graph",
    "test",
    "check",
    "explain",
    "stages",
    "glossary",
    "search",
    "coverage",
    "diff",
    "wordings",
    "new",
    "evaluate",
    "calibrate",
    "review",
    "silver",
    "project",
    "train",
]


class _Commands(click.Group):
    """Imports only the subcommand that runs, which keeps the start quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"unknown command `{cmd_name}`{suggestion(cmd_name, COMMANDS)}")
        return import_module(f"oie.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(200_000, 10, 10)  # grammars and graphs are many objects and little garbage
        atexit.register(gc.freeze)  # or Python would search them once more as it ends
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a report is still worth reading on an ASCII terminal
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            sys.stdout = StringIO()  # or Python would try once more to write what is left, and fail aloud
            raise click.ClickException(
                f"{error.filename or 'the output'}: {error.strerror or error}"
            ) from None
        except OieError as error:
            kind = click.UsageError if isinstance(error, UsageError) else click.ClickException
            raise kind(with_flags(str(error))) from None


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120}
)
@click.version_option(package_name="oie-rules")
def main() -> None:
    """Turn sentences into facts."""
