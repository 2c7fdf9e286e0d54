"""A whole run: files in, one stream out, on as many cores as pay."""

import logging
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from threading import get_ident
from time import monotonic
from typing import Any, BinaryIO, NamedTuple

from oie.data import InputError, Sentence
from oie.pipeline.extracting import Batch, Pipeline
from oie.reading.conllu import CHUNK_SENTENCES
from oie.reading.files import OnProgress, PathName
from oie.writing.files import open_output
from oie.writing.formats import FolderWriter, GraphWriter, format_named

SECONDS_BEFORE_WORKERS = 0.15

Message = tuple[int, str]
"""A logging level and a text."""

_log = logging.getLogger("oie")


@dataclass
class Summary:
    sentences: int = 0
    extractions: int = 0
    without_extractions: int = 0
    refused: int = 0
    """Sentences, or whole files, that were reported and not processed."""

    @property
    def all_refused(self) -> bool:
        return self.refused > 0 and not self.sentences

    def add(self, other: "Summary") -> None:
        self.sentences += other.sentences
        self.extractions += other.extractions
        self.without_extractions += other.without_extractions
        self.refused += other.refused

    def __str__(self) -> str:
        text = (
            f"{counted(self.sentences, 'sentence')}, {counted(self.extractions, 'extraction')},"
            f" {counted(self.without_extractions, 'sentence')} with none"
        )
        return f"{text}; {counted(self.refused, 'error')}" if self.refused else text


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class _Outcome(NamedTuple):
    part: Any
    summary: Summary
    messages: list[Message]


class _NothingRead(Exception):
    pass


@dataclass
class Run:
    """Refused input and warnings go to the logger `oie`, in the order of the input."""

    pipeline: Pipeline
    format: str
    jobs: int | None = None
    on_progress: OnProgress | None = None

    def to_stream(self, files: Iterable[PathName], out: BinaryIO) -> Summary:
        summary = self._run(files, partial(format_named(self.format).writer.write, out=out))
        out.flush()
        return summary

    def _run(self, files: Iterable[PathName], write: Callable[[Iterable[Any]], None]) -> Summary:
        total = Summary()
        batches = (batch for file in files for batch in self.pipeline.file_batches(file, self.on_progress))
        work = partial(_process, self.pipeline, self.format)

        def parts(outcomes: Iterable[_Outcome]) -> Iterator[Any]:
            for part, summary, messages in outcomes:
                total.add(summary)
                for level, message in messages:
                    _log.log(level, message)
                yield part

        with closing(_spread(work, batches, self.jobs or _cores())) as outcomes:
            write(parts(outcomes))
        return total

    def to_file(self, files: Iterable[PathName], path: PathName) -> Summary:
        """An earlier file stays as it is if the run fails, or all of the input is refused."""
        if isinstance(writer := format_named(self.format).writer, FolderWriter):
            parts: list[Any] = []
            summary = self._run(files, parts.extend)
            if not summary.all_refused:
                writer.write_folder(parts, path)
            return summary
        with suppress(_NothingRead), open_output(path) as out:
            summary = self.to_stream(files, out)
            if summary.all_refused:
                raise _NothingRead
        return summary


@contextmanager
def held_messages() -> Iterator[list[Message]]:
    """Keeps what this thread logs, so that another process can report it."""
    messages: list[Message] = []
    thread = get_ident()

    def hold(record: logging.LogRecord) -> bool:
        if record.thread == thread:
            messages.append((record.levelno, record.getMessage()))
        return record.thread != thread

    _log.filters.insert(0, hold)  # first, so that the innermost holder gets the message
    try:
        yield messages
    finally:
        _log.removeFilter(hold)


def _process(pipeline: Pipeline, format_name: str, batch: Batch) -> _Outcome:
    writer = format_named(format_name).writer
    gives_graphs = isinstance(writer, GraphWriter)
    summary, counts = Summary(), list[int]()

    def accepted(results: Iterable[tuple[Sentence, Any] | InputError]) -> Iterator[tuple[Sentence, Any]]:
        for item in results:
            if isinstance(item, InputError):
                summary.refused += 1
                messages.append((logging.ERROR, str(item)))
            else:
                counts.append(item[1].extractions if gives_graphs else len(item[1]))
                yield item

    with held_messages() as messages:
        part = writer.render(accepted(pipeline.graphs(batch) if gives_graphs else pipeline.results(batch)))
    summary.add(Summary(len(counts), sum(counts), counts.count(0)))
    return _Outcome(part, summary, messages)


def _spread(
    work: Callable[[Batch], _Outcome], batches: Iterator[Batch], jobs: int
) -> Generator[_Outcome, None, None]:
    """Begins in this process, so that small input never pays for workers."""
    spent, sentences = 0.0, 0
    for batch in batches:
        # Time alone would mistake a few short files for much work, as each language is compiled at first use.
        if jobs > 1 and spent >= SECONDS_BEFORE_WORKERS and sentences >= CHUNK_SENTENCES:
            from oie.pipeline.workers import parallel_map

            yield from parallel_map(work, chain([batch], batches), jobs)
            return
        start = monotonic()
        outcome = work(batch)
        spent += monotonic() - start
        sentences += outcome.summary.sentences
        yield outcome


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
