"""A user's table of names that stand for the same thing."""

from collections.abc import Mapping

from oie.data import InputError
from oie.graph.nodes import folded
from oie.reading.decoding import decoded
from oie.reading.documents import NotADocument
from oie.reading.documents.records import table_rows
from oie.reading.files import PathName, read_bytes, source_name

Aliases = Mapping[str, str] | PathName
"""From alias to name: a map, or a CSV or TSV file with those two columns."""


def read_aliases(aliases: Aliases | None) -> Mapping[str, str] | None:
    if aliases is None or isinstance(aliases, Mapping):
        return aliases
    source, names = source_name(aliases), dict[str, str]()
    try:
        for row in table_rows(decoded(read_bytes(aliases), source), source, "alias"):
            if isinstance(row, InputError):
                raise row
            line, cells = row
            alias, name = (" ".join(cells.get(column, "").split()) for column in ("alias", "name"))
            if not (alias and name):
                raise InputError("each row needs an `alias` and a `name`", source, line)
            if (earlier := names.setdefault(folded(alias), name)) != name:
                raise InputError(f"`{alias}` is already an alias of `{earlier}`", source, line)
    except NotADocument:
        raise InputError("the table needs a header with the columns `alias` and `name`", source) from None
    return names
