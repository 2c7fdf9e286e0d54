"""The public names of some grammars, each with its `doc`."""

from collections.abc import Iterable

from oie.engine.syntax.definitions import Definitions, Entry
from oie.engine.syntax.shipped import place_of

_OPENING = """\
# Glossary

The names that your own rules may rely on. Other names in the shipped files may change between releases.
`oie-rules glossary` writes this page from the rule files.
"""
_KINDS = {
    "mark": "Rules put them on nodes. Test one with `is`, in a stage after the one that sets it.",
    "pattern": "Named tests, for `is`, `not` and `any`. One that binds variables is for `use`.",
    "span": "Choices of words, for the slots of `emit`.",
    "slot": "Whole slots, for `use` in `emit`.",
    "lexicon": "Word lists, for `{in: NAME}`. Each language fills them.",
}


def glossary(grammars: Iterable[Definitions]) -> str:
    """As Markdown. A name that grammars define apart has a row for each meaning."""
    rows: dict[str, set[str]] = {kind: set() for kind in _KINDS}
    for definitions in grammars:
        for (kind, _), entry in definitions.glossary.items():
            if entry.is_public:
                rows[kind].add(_row(entry))
    sections = [
        f"## {kind.capitalize()}s\n\n{use}\n\n| name | meaning | defined in |\n|---|---|---|\n"
        + "".join(sorted(rows[kind]))
        for kind, use in _KINDS.items()
        if rows[kind]
    ]
    return "\n".join([_OPENING, *sections])


def _row(entry: Entry) -> str:
    meaning = " ".join(entry.doc.split()).replace("|", "\\|")
    file = place_of(entry.name).rpartition(":")[0]
    return f"| `{entry.name}` | {meaning} | `{file}` |\n"
