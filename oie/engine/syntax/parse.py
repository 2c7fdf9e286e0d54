"""YAML to plain values that remember their line. Every scalar stays text: `no`, `on` and `3` are words."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

import yaml
from msgspec import Struct

from oie.data import GrammarError
from oie.data.errors import suggestion

MAX_BYTES = 5_000_000
MAX_DEPTH = 40

_FALSE_SPACE = re.compile(r"(^ *|[:,-])\xa0")


class YamlText(NamedTuple):
    name: str
    lines: list[str]


class Place(Struct, frozen=True, gc=False):
    source: YamlText
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}"

    def __repr__(self) -> str:
        return str(self)

    def error(self, cause: str) -> GrammarError:
        """The cause, then the line itself with a caret under the fault."""
        if self.line <= len(self.source.lines):
            start = max(0, self.column - 100)
            shown = self.source.lines[self.line - 1][start : start + 200]
            if any(map(_FALSE_SPACE.search, self.source.lines[max(0, self.line - 2) : self.line])):
                cause += "; this line or the one above has a no-break space, which YAML takes for a letter"
            cause += f"\n    {shown}\n    {' ' * (self.column - start)}^"
        return GrammarError(cause, self.source.name, self.line)


class Text(str):
    __slots__ = ("place",)
    place: Place


class Items(list["Parsed"]):
    place: Place


class Entries(dict[Text, "Parsed"]):
    place: Place


Parsed: TypeAlias = Text | Items | Entries


def beside(original: str, text: str) -> str:
    """The text at the original's place in its file, so that a mistake is reported there."""
    if not isinstance(original, Text):
        return text
    placed = Text(text)
    placed.place = original.place
    return placed


def fault(text: str, cause: str) -> GrammarError:
    """An error that points at `text`, if that came from a rule file."""
    return text.place.error(cause) if isinstance(text, Text) else GrammarError(cause)


def unknown(kind: str, name: str, known: Iterable[str], at: str | None = None) -> GrammarError:
    return fault(name if at is None else at, f"unknown {kind} `{name}`{suggestion(name, known)}")


def parse_file(path: Path) -> Parsed:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise GrammarError(f"cannot be read: {error.strerror}", str(path)) from None
    if len(content) > MAX_BYTES:
        raise GrammarError(f"a rule file may have at most {MAX_BYTES:,} bytes", str(path))
    try:
        return parse_text(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read(), str(path))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise GrammarError("the file is not UTF-8; save it as UTF-8", str(path), line) from None


def parse_text(text: str, name: str) -> Parsed:
    text = unicodedata.normalize("NFC", text)
    source = YamlText(name, text.split("\n"))
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
    events = iter(loader.get_event, None)
    documents = []
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(_value(next(events), events, source, 0))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise GrammarError(f"not YAML: {error.reason}", name, line) from None
    if not documents:
        raise GrammarError("the file is empty; a rule file begins with `rules:` or `extends:`", name)
    if len(documents) > 1:
        raise documents[1].place.error("a second YAML document; remove the `---` above it")
    return documents[0]


def _value(event: yaml.Event, events: Iterator[yaml.Event], source: YamlText, depth: int) -> Parsed:
    assert event.start_mark
    place = Place(source, event.start_mark.line + 1, event.start_mark.column)
    value: Parsed
    if getattr(event, "tag", None):
        raise place.error("YAML tags are not used in rule files; put a text that begins with `!` in quotes")
    if isinstance(event, yaml.ScalarEvent):
        value = Text(event.value)
    elif depth > MAX_DEPTH:
        raise place.error(f"nested more than {MAX_DEPTH} deep; name a part of it under `patterns`")
    elif isinstance(event, yaml.SequenceStartEvent):
        value = Items()
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            value.append(_value(event, events, source, depth + 1))
    elif isinstance(event, yaml.MappingStartEvent):
        value = Entries()
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            key = _value(event, events, source, depth + 1)
            if not isinstance(key, Text):
                raise key.place.error("a key must be text; put a text that begins with `{` in quotes")
            if key in value:
                raise key.place.error(f"the key `{key}` is repeated; keep one, or give it a list")
            value[key] = _value(next(events), events, source, depth + 1)
    else:
        raise place.error("YAML aliases are not used in rule files; name a pattern or a lexicon instead")
    value.place = place
    return value


def _syntax_error(error: yaml.MarkedYAMLError, source: YamlText) -> GrammarError:
    mark = error.problem_mark
    assert mark
    place = Place(source, min(mark.line + 1, len(source.lines)), mark.column)
    cause = f"not YAML: {error.problem}"
    if "\t" in source.lines[place.line - 1]:
        cause += "; indent with spaces, not tabs"
    elif source.lines[place.line - 1].startswith("```"):
        cause += "; remove the Markdown fence"
    elif error.context and error.context_mark:
        cause += f" ({error.context} that begins on line {error.context_mark.line + 1})"
    else:
        cause += "; check the indentation, and put a text that holds `: ` in quotes"
    return place.error(cause)
