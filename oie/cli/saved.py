"""What the commands that read saved extractions share."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from oie.cli.reporting import reporting
from oie.data import Extraction, InputError, OieError
from oie.reading.extractions import read_extractions


@contextmanager
def saved_extractions(files: Iterable[str]) -> Iterator[Iterator[Extraction]]:
    """A broken line is reported and the rest are read; then the command ends with status 1."""
    errors: list[InputError] = []

    def report(error: InputError) -> None:
        errors.append(error)
        logging.getLogger("oie").error("%s", error)

    def read() -> Iterator[Extraction]:
        extraction = None
        for file in files:
            for extraction in read_extractions(file, report):
                yield extraction
        if errors and extraction is None:
            raise OieError("no extraction could be read")

    with reporting():
        yield read()
    if errors:
        sys.exit(1)
