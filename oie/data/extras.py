"""Optional libraries are imported where they are used, and a missing one says how to install it."""

from collections.abc import Iterator
from contextlib import contextmanager

from oie.data.errors import OieError


class MissingExtra(OieError, ImportError):
    """An optional library is not installed."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Goes around the imports that belong to the extra of this name."""
    try:
        yield
    except ModuleNotFoundError as error:
        # The bare name `oie-rules` would send pip to a registry that does not have this project.
        command = f'pip install ".[{name}]"'
        raise MissingExtra(
            f"{error.name} is not installed; run `{command}` in your clone of oie-rules"
        ) from None
