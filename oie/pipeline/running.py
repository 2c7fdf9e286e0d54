"""A whole run: files in, one stream out, on as many cores as pay."""

import logging
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from threading import get_ident
from time import monotonic
from typing import Any, BinaryIO, NamedTuple

from oie.data import Document, InputError
from oie.data.memory import no_garbage_collection
from oie.data.results import DocumentResult
from oie.data.sentence_graph import SentenceGraph
from oie.graph.building import GraphOptions
from oie.pipeline.batches import Batch, Batcher
from oie.pipeline.extracting import extract, sentence_graphs
from oie.pipeline.folders import InputFile
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import Plan
from oie.pipeline.summary import Summary
from oie.reading.conllu import CHUNK_SENTENCES
from oie.reading.files import OnProgress, PathName
from oie.reading.parsers import can_fork
from oie.writing.files import open_output
from oie.writing.formats import (
    GraphWriter,
    SentenceGraphWriter,
    TextWriter,
    Writer,
    format_named,
    writes_folder,
)

SECONDS_BEFORE_WORKERS = 0.15

Message = tuple[int, str]
"""A logging level and a text."""

_log = logging.getLogger("oie")


class _Outcome(NamedTuple):
    part: Any
    summary: Summary
    messages: list[Message]


class _NothingRead(Exception):
    pass


@dataclass
class Run:
    """Refused input and warnings go to the logger `oie`, in the order of the input."""

    plan: Plan
    format: str
    jobs: int | None = None
    graph_options: GraphOptions | None = None
    on_progress: OnProgress | None = None

    @property
    def writer(self) -> Writer:
        writer = format_named(self.format).writer
        if isinstance(writer, GraphWriter) and self.graph_options:
            return replace(writer, options=self.graph_options)
        return writer

    def to_stream(self, files: Iterable[InputFile], out: BinaryIO) -> Summary:
        summary = Summary()
        self._run(files, partial(self.writer.write, out=out), summary, may_be_empty=True)
        out.flush()
        return summary

    def to_file(self, files: Iterable[InputFile], path: PathName) -> Summary:
        """An earlier file stays as it is if the run fails, or all of the input is refused."""
        summary = Summary()
        with suppress(_NothingRead):
            if writes_folder(writer := self.writer):
                self._run(files, partial(writer.write_folder, folder=path), summary)
            else:
                with open_output(path) as out:
                    self._run(files, partial(writer.write, out=out), summary)
        return summary

    def _run(
        self,
        files: Iterable[InputFile],
        write: Callable[[Iterable[Any]], None],
        total: Summary,
        may_be_empty: bool = False,
    ) -> None:
        batcher = Batcher(self.plan)
        batches = batcher.batches(file_inputs(files, self.plan, self.on_progress))

        def parts(outcomes: Iterable[_Outcome]) -> Iterator[Any]:
            for part, summary, messages in outcomes:
                total.add(summary)
                for level, message in messages:
                    _log.log(level, message)
                yield part
            if total.all_refused and not may_be_empty:
                raise _NothingRead

        work = partial(_process, batcher, self.format)
        with closing(_spread(work, batches, self.jobs or cores())) as outcomes:
            write(parts(outcomes))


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


def _process(batcher: Batcher, format_name: str, batch: Batch) -> _Outcome:
    writer, summary = format_named(format_name).writer, Summary(passed_over=int(batch.is_passed_over))

    def accepted(items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            if isinstance(item, InputError):
                summary.refused += 1
                messages.append((logging.ERROR, str(item)))
                continue
            if isinstance(item, DocumentResult):
                summary.count([len(found) for _, found in item.results])
                summary.doubtful += item.doubtful
                summary.documents += bool(batch.documents and item.results)
            elif isinstance(item, SentenceGraph):
                summary.count([item.extractions])
            else:
                summary.documents += 1
            yield item

    with held_messages() as messages, no_garbage_collection():
        items: Iterable[Any]
        if isinstance(writer, TextWriter):
            items = _texts(batch)
        else:
            work = sentence_graphs if isinstance(writer, SentenceGraphWriter) else extract
            items = chain.from_iterable(work(batcher.plan, parsed) for parsed in batcher.parsed(batch))
        part = writer.render(accepted(items))
    return _Outcome(part, summary, messages)


def _texts(batch: Batch) -> Iterator[Document | InputError]:
    yield from batch.documents
    for item in batch.chunk:
        if isinstance(item, InputError):
            yield item
        elif item.number == 1:
            yield InputError("is CoNLL-U, where spans count from the start of each sentence", item.source)


def _spread(
    work: Callable[[Batch], _Outcome], batches: Iterator[Batch], jobs: int
) -> Generator[_Outcome, None, None]:
    """Begins in this process, so that small input never pays for workers."""
    spent, sentences = 0.0, 0
    for batch in batches:
        # Time alone would mistake a few short files for much work, as each language is compiled at first use.
        if jobs > 1 and spent >= SECONDS_BEFORE_WORKERS and sentences >= CHUNK_SENTENCES and can_fork():
            from oie.pipeline.workers import parallel_map

            yield from parallel_map(work, chain([batch], batches), jobs)
            return
        start = monotonic()
        outcome = work(batch)
        spent += monotonic() - start
        sentences += outcome.summary.sentences
        yield outcome


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
