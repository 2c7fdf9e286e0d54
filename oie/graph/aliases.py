"""A user's table of names that stand for the same thing."""

from collections.abc import Mapping

from oie.data import InputError
from oie.reading.decoding import decoded
from oie.reading.documents import NotADocument
from oie.reading.documents.records import RecordFields, table_records
from oie.reading.files import PathName, read_bytes, source_name

Aliases = Mapping[str, str] | PathName
"""From alias to name: a map, or a CSV or TSV file with those two columns."""


def read_aliases(aliases: Aliases | None) -> Mapping[str, str] | None:
    if aliases is None or isinstance(aliases, Mapping):
        return aliases
    source, names = source_name(aliases), dict[str, str]()
    try:
        for row in table_records(decoded(read_bytes(aliases), source), source, RecordFields("alias", "name")):
            if isinstance(row, InputError):
                raise row
            alias, name = str(row.id).casefold(), row.text.strip()
            if not name or row.id == f"{source}:{row.line}":
                raise InputError("each row needs an `alias` and a `name`", source, row.line)
            if names.setdefault(alias, name) != name:
                raise InputError(f"`{row.id}` is already an alias of `{names[alias]}`", source, row.line)
    except NotADocument:
        raise InputError("the table needs a header with the columns `alias` and `name`", source) from None
    return names
