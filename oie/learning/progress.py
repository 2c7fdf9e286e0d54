"""How a learner tells of its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int | None], object]
"""Takes what is being done, the steps done so far and the steps in all, if known."""


def silent(task: str, done: int, total: int | None) -> None:
    pass
