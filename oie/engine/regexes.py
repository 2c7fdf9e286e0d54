"""Regular expressions of rule files. `re` cannot be stopped once it backtracks, so `regex` runs them."""

import re
from math import prod

from oie.engine.runtime.node import Memo
from oie.engine.syntax.parse import fault

MAX_LENGTH = 10_000
"""With counted repeats written out, which is how they are compiled."""
MAX_SECONDS = 1


class Regex:
    def __init__(self, text: str) -> None:
        import regex

        counts = re.findall(r"\{(\d{1,9})", "".join(text.split()))
        if len(text) * prod(int(count) or 1 for count in counts) > MAX_LENGTH:
            raise fault(text, "the regular expression is too large; use `+` for a count, or a lexicon")
        try:
            self._compiled = regex.compile(str(text))
        except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
            raise fault(text, f"not a regular expression: {error}") from None
        self.text = text
        self.fits = Memo(self._fits)

    def _fits(self, value: str) -> bool:
        try:
            return self._compiled.fullmatch(value, timeout=MAX_SECONDS) is not None
        except (TimeoutError, MemoryError):
            raise fault(
                self.text,
                f"the regular expression does not finish on `{value[:50]}`; "
                "write it so that no text fits in two ways, as it does in `(a|aa)+`",
            ) from None
