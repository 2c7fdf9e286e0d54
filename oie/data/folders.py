"""Where the YAML that comes with the package is: inside it once installed, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_TOP = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent

RULES = _TOP / "rules"
GRAMMARS = _TOP / "grammars"
