"""An ordered map over processes, in bounded memory.

Each worker has its own pipe. The standard pools share one, and hang if a worker dies while writing to it.
"""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from oie.data import OieError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_ANSWERS_AHEAD_PER_WORKER = 4
# A forked worker has the compiled grammar at once, but only Linux forks safely.
_FORKS = sys.platform == "linux"


def parallel_map(
    work: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Like `map`. Workers start as they are needed, and end with the generator."""
    pool = _Pool(work, jobs)
    try:
        for number, task in enumerate(tasks):
            while not pool.has_room():
                pool.collect()
                if not pool.has_room():
                    yield from pool.due_answers()
            pool.send(number, task)
            yield from pool.due_answers()  # only now, so that the worker is not kept waiting
        while pool.busy:
            pool.collect()
            yield from pool.due_answers()
    finally:
        pool.close()


class _Pool(Generic[Task, Answer]):
    def __init__(self, work: Callable[[Task], Answer], size: int) -> None:
        self.work = work
        self.size = size
        self.processes: dict[Connection, BaseProcess] = {}
        self.idle: list[Connection] = []
        self.busy: dict[Connection, int] = {}
        self.answers: dict[int, Answer | Exception] = {}
        self.due = 0

    def has_room(self) -> bool:
        return len(self.busy) < self.size and len(self.answers) <= self.size * _ANSWERS_AHEAD_PER_WORKER

    def send(self, number: int, task: Task) -> None:
        pipe = self.idle.pop() if self.idle else self._start()
        try:
            pipe.send(task)
        except OSError:
            raise self._death(pipe) from None
        self.busy[pipe] = number

    def collect(self) -> None:
        """Waits for at least one answer."""
        ready: list[Any] = wait(list(self.busy))
        for pipe in ready:
            try:
                self.answers[self.busy.pop(pipe)] = pipe.recv()
            except (EOFError, OSError):
                raise self._death(pipe) from None
            self.idle.append(pipe)

    def due_answers(self) -> Iterable[Answer]:
        while self.due in self.answers:
            answer = self.answers.pop(self.due)
            self.due += 1
            if isinstance(answer, Exception):
                raise answer
            yield answer

    def close(self) -> None:
        for process in self.processes.values():
            process.kill()
        for pipe, process in self.processes.items():
            process.join()
            pipe.close()

    def _start(self) -> Connection:
        context = multiprocessing.get_context("fork") if _FORKS else multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *self.processes] if _FORKS else []
        process = context.Process(target=_serve, args=(self.work, theirs, inherited), daemon=True)
        with _signals_held():
            process.start()
            self.processes[ours] = process
        theirs.close()
        return ours

    def _death(self, pipe: Connection) -> OieError:
        process = self.processes[pipe]
        process.join(5)
        status = process.exitcode or 0
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        return OieError(f"a worker process {how}; if memory ran out, lower the option `jobs`")


@contextmanager
def _signals_held() -> Iterator[None]:
    """Python would swallow a Ctrl-C that came during the fork."""
    if not _FORKS:
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGHUP, signal.SIGTERM])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[Any], Any], pipe: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if _FORKS:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    for parents_end in inherited:  # else the pipes would outlive a parent that is killed, and so would we
        parents_end.close()
    try:
        while True:
            task = pipe.recv()
            try:
                answer = work(task)
            except OieError as error:
                answer = error
            pipe.send(answer)
    except (EOFError, ConnectionError):
        pass
