"""What the commands that read saved extractions share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from oie.cli.reporting import reporting_refusals
from oie.data import Extraction, OieError
from oie.reading.extractions import read_extractions


@contextmanager
def saved_extractions(files: Iterable[str]) -> Iterator[Iterator[Extraction]]:
    """A broken line is reported and the rest are read; then the command ends with status 1."""

    def read() -> Iterator[Extraction]:
        extraction = None
        for file in files:
            for extraction in read_extractions(file, refuse):
                yield extraction
        if refuse.count and extraction is None:
            raise OieError("no extraction could be read")

    with reporting_refusals() as refuse:
        yield read()
