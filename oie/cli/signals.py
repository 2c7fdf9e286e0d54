"""Ending cleanly when told to."""

import signal
import sys


def exit_on_signals() -> None:
    """Ending by an exception removes unfinished files and workers."""
    for ending in signal.Signals:
        if ending.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
