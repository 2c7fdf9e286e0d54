"""Where the rule files that come with the package are."""

from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from oie.data import GrammarError
from oie.data.errors import suggestion
from oie.data.folders import GRAMMARS, RULES
from oie.engine.syntax.parse import Place, Text, fault, unknown

UNIVERSAL = "universal"
_SAFETY = "safety"


@lru_cache(4096)
def is_shipped(path: Path) -> bool:
    return path.is_relative_to(RULES) or path.is_relative_to(GRAMMARS)


def short_path(path: Path) -> str:
    """A shipped file is named as it is in a clone."""
    for name, folder in (("rules", RULES), ("grammars", GRAMMARS)):
        if path.is_relative_to(folder):
            return f"{name}/{path.relative_to(folder).as_posix()}"
    return str(path)


def place_of(written: str | Place) -> str:
    """The file and line of a text from a rule file."""
    place = written if isinstance(written, Place) else cast(Text, written).place
    return f"{short_path(Path(place.source.name))}:{place.line}"


@cache
def shipped_grammars() -> list[str]:
    """The names that `--grammar` takes."""
    return sorted(path.stem for path in (GRAMMARS / UNIVERSAL).glob("*.yaml"))


@cache
def shipped_languages() -> list[str]:
    """The languages that have grammars of their own, and `universal`."""
    return sorted(path.parent.name for path in GRAMMARS.glob("*/facts.yaml"))


@cache
def safety_languages() -> list[str]:
    """The languages whose grammars are the universal ones with a file of safety words."""
    return sorted(path.parent.name for path in GRAMMARS.glob(f"*/{_SAFETY}.yaml"))


def parts_of(path: Path) -> list[str]:
    """`ca/facts` has no file: it stands for `universal/facts` and `ca/safety`. Other paths have none."""
    lang, grammar = path.parent.name, path.stem
    # The baseline is exempt from all safety rules.
    is_combined = lang in safety_languages() and grammar in shipped_grammars() and grammar != "baseline"
    if is_combined and path.parent.parent == GRAMMARS and not path.exists():
        return [f"{UNIVERSAL}/{grammar}", f"{lang}/{_SAFETY}"]
    return []


def shipped_name(path: Path) -> str:
    """The name under which a shipped file is included: `rules/analysis`, `en/facts`."""
    return short_path(path).removeprefix("grammars/").removesuffix(".yaml")


def shipped_files() -> dict[str, Path]:
    """Every shipped file by its name."""
    return {
        shipped_name(path): path for folder in (RULES, GRAMMARS) for path in sorted(folder.rglob("*.yaml"))
    }


def find_grammar(grammar: str | Path, lang: str = UNIVERSAL) -> Path:
    """The file of a grammar: a shipped name (`facts`), one with its language (`de/facts`), or a path."""
    if isinstance(grammar, str):
        if grammar in shipped_grammars():
            own = find_shipped(f"{lang}/{grammar}")
            return own or GRAMMARS / UNIVERSAL / f"{grammar}.yaml"
        if path := find_shipped(grammar):
            return path
    if not Path(grammar).exists():
        if Path(grammar).suffix:
            raise GrammarError("there is no such rule file", str(grammar))
        raise GrammarError(f"unknown grammar `{grammar}`{suggestion(str(grammar), shipped_grammars())}")
    return Path(grammar)


def find_included(name: str, including: Path) -> Path:
    """A name that ends in `.yaml` or `.yml` is a path from the including file; any other is shipped."""
    if name.endswith((".yaml", ".yml")):
        path = including.parent / name
        if len(name) > 200 or not path.is_file():
            beside = [file.name for file in including.parent.glob("*.y*ml")]
            raise fault(name, f"there is no file `{path}`{suggestion(name, beside)}")
        return path
    if shipped := find_shipped(name):
        return shipped
    if name in shipped_grammars():
        raise fault(name, f"name the language too, as in `{UNIVERSAL}/{name}`")
    raise unknown("rule set", name, shipped_files())


def find_shipped(name: str) -> Path | None:
    folder, _, rest = name.partition("/")
    if not all(part.replace("-", "").isalnum() for part in name.split("/")):
        return None
    path = RULES / f"{rest}.yaml" if folder == "rules" else GRAMMARS / f"{name}.yaml"
    return path if len(name) < 200 and (path.is_file() or parts_of(path)) else None
