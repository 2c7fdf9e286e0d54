import multiprocessing
import os
import signal
import time
from itertools import count, islice

import pytest

from oie.data import InputError, OieError
from oie.pipeline.workers import parallel_map


def slow_at_first(number):
    time.sleep(0.1 if number == 0 else 0)
    return number, os.getpid()


def test_answers_keep_their_order_and_reading_stays_close_behind():
    tasks = count()
    answers = parallel_map(slow_at_first, tasks, 3)
    numbers, processes = zip(*islice(answers, 40), strict=True)
    answers.close()
    assert numbers == tuple(range(40))
    assert len(set(processes)) == 3
    assert next(tasks) < 60
    assert multiprocessing.active_children() == []


def die(number):
    if number == 5:
        os.kill(os.getpid(), signal.SIGKILL)
    return b"x" * 500_000


def test_a_dead_worker_ends_the_run():
    with pytest.raises(OieError, match="killed by signal 9"):
        list(parallel_map(die, range(50), 2))
    assert multiprocessing.active_children() == []


def refuse(number):
    raise InputError("too long", "file", number)


def test_an_error_comes_back_whole():
    with pytest.raises(InputError, match="file:7: too long"):
        list(parallel_map(refuse, [7, 8], 2))
