"""How languages are named."""

import re

from oie.data.errors import OieError


def language_code(name: str) -> str:
    """A language as users write it (`EN`, `en-GB`), in the form that grammars go by."""
    if not (found := re.fullmatch(r"(universal|[a-z]{2,3})([-_]\w+)?", name.lower())):
        raise OieError(f"`{name}` is no language code; give one such as en, de, es or fr, or universal")
    return found[1]
