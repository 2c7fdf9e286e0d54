"""spaCy, Stanza and UDPipe behind one interface."""

from collections.abc import Callable

from oie.data import OieError
from oie.data.errors import suggestion
from oie.reading.parsers.base import LoadedParser, ParserError
from oie.reading.parsers.spacy import SpacyParser
from oie.reading.parsers.stanza import StanzaParser
from oie.reading.parsers.udpipe import UDPipeParser

__all__ = ["PARSERS", "LoadedParser", "ParserError", "can_fork", "forget_parsers", "load_parser"]

PARSERS: dict[str, Callable[[str | None, str | None], LoadedParser]] = {
    "spacy": SpacyParser,
    "stanza": StanzaParser,
    "udpipe": UDPipeParser,
}

_loaded: dict[tuple[str, str | None, str | None], LoadedParser] = {}


def load_parser(name: str, model: str | None, lang: str | None) -> LoadedParser:
    """`model` is a name or a path. Without one, the parser's best model for the language is taken."""
    if name not in PARSERS:
        raise OieError(f"unknown parser `{name}`{suggestion(name, PARSERS)}")
    key = name, model, None if model and name != "stanza" else lang  # only Stanza's names span languages
    if key not in _loaded:
        _loaded[key] = PARSERS[name](*key[1:])
    return _loaded[key]


def can_fork() -> bool:
    """Whether workers may be forked from this process, with the parsers that it has loaded."""
    return all(parser.can_fork for parser in _loaded.values())


def forget_parsers() -> None:
    _loaded.clear()
