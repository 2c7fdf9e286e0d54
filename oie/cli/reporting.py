"""Messages and the progress bar, on standard error."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

import click

from oie.data import InputError
from oie.writing.text import one_line

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BEFORE_BAR = 1.0
_SECONDS_BETWEEN_FRAMES = 0.1
_PREFIXES = {logging.WARNING: "warning: ", logging.ERROR: "error: "}


def with_flags(message: str) -> str:
    """Messages name options as the API does."""
    return re.sub(r"(?<=\boption `)\w+(?=`)", lambda found: "--" + found[0].replace("_", "-"), message)


class Reporter(logging.Handler):
    """Prints the logger `oie`. The bar appears only once a run has proved long."""

    def __init__(self, total: int | None, shows_bar: bool) -> None:
        super().__init__()
        self._total = total
        self._done = 0
        self._next_frame = monotonic() + _SECONDS_BEFORE_BAR if shows_bar else float("inf")
        self._bar: Progress | None = None

    def emit(self, record: logging.LogRecord) -> None:
        text = _PREFIXES.get(record.levelno, "") + one_line(with_flags(record.getMessage()))
        if self._bar:
            self._bar.console.out(text, highlight=False)
        else:
            click.echo(text, err=True)

    def advance(self, step: int) -> None:
        self._done += step
        if monotonic() >= self._next_frame:
            self._bar = self._bar or self._start_bar()
            self._bar.update(self._bar.task_ids[0], completed=self._done, refresh=True)
            self._next_frame = monotonic() + _SECONDS_BETWEEN_FRAMES

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None
        super().close()

    def _start_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, DownloadColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        # It draws only when told to: a process that forks workers must have no second thread.
        bar = Progress(
            BarColumn(),
            TaskProgressColumn(),
            DownloadColumn(),
            TimeRemainingColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task("", total=self._total)
        bar.start()
        return bar


@contextmanager
def reporting(
    total_bytes: int | None = None, *, bar: bool = False, quiet: bool = False
) -> Iterator[Reporter]:
    reporter = Reporter(total_bytes, bar and not quiet and sys.stderr.isatty())
    log = logging.getLogger("oie")
    before = log.level, log.propagate
    log.setLevel(logging.WARNING if quiet else logging.INFO)
    log.propagate = False
    log.addHandler(reporter)
    try:
        yield reporter
    finally:
        log.removeHandler(reporter)
        log.setLevel(before[0])
        log.propagate = before[1]
        reporter.close()


class Refusals:
    """An `on_error` that reports and counts."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, error: InputError) -> None:
        self.count += 1
        logging.getLogger("oie").error("%s", error)


@contextmanager
def reporting_refusals() -> Iterator[Refusals]:
    """The command goes on after refused input, and then ends with status 1."""
    refuse = Refusals()
    with reporting():
        yield refuse
    if refuse.count:
        sys.exit(1)
