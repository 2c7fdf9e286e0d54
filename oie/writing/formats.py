"""The table of output formats, and the shapes that a format can have."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import chain, starmap
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, BinaryIO, Generic, NamedTuple, Protocol, TypeGuard, TypeVar

from oie.data import Document, Extraction, OieError, Sentence
from oie.data.errors import UsageError, suggestion
from oie.data.results import DocumentResult
from oie.data.sentence_graph import SentenceGraph
from oie.graph.building import GraphOptions, KnowledgeGraph
from oie.writing.files import open_output

Item = TypeVar("Item")


class Writer(Protocol):
    def render(self, documents: Iterable[Any]) -> Any:
        """One batch's part of the output. This may run in a worker, so the part can be pickled."""

    def write(self, parts: Iterable[Any], out: BinaryIO) -> None:
        """Takes all the parts, in the order of the input."""


@dataclass(frozen=True)
class StreamWriter(Generic[Item]):
    """Writes each item by itself, so memory stays flat."""

    text: Callable[[Item], bytes]
    header: str = ""
    footer: str = ""

    def render(self, documents: Iterable[Item]) -> bytes:
        return b"".join(map(self.text, documents))

    def write(self, parts: Iterable[bytes], out: BinaryIO) -> None:
        out.write(self.header.encode())
        for part in parts:
            out.write(part)
            out.flush()
        out.write(self.footer.encode())


class SentenceGraphWriter(StreamWriter[SentenceGraph]):
    """Is given each sentence's graph in place of extractions."""


class TextWriter(StreamWriter[Document]):
    """Is given each document as it was read, so nothing is parsed."""


def by_sentence(
    lines: Callable[[Sentence, list[Extraction]], str | bytes], header: str = "", footer: str = ""
) -> StreamWriter[DocumentResult]:
    def text(document: DocumentResult) -> bytes:
        texts = starmap(lines, document.results)
        return b"".join([text.encode() if isinstance(text, str) else text for text in texts])

    return StreamWriter(text, header, footer)


@dataclass(frozen=True)
class GraphWriter:
    """Builds one knowledge graph of all the input. Several `files` go into a folder."""

    files: dict[str, Callable[[KnowledgeGraph, BinaryIO], None]]
    options: GraphOptions = field(default_factory=GraphOptions)

    @property
    def is_folder(self) -> bool:
        return len(self.files) > 1

    def render(self, documents: Iterable[DocumentResult]) -> list[Extraction]:
        return [one for document in documents for _, found in document.results for one in found]

    def write(self, parts: Iterable[Iterable[Extraction]], out: BinaryIO) -> None:
        if self.is_folder:
            raise UsageError("this format has several files; name a folder with the option `output`")
        (write,) = self.files.values()
        write(KnowledgeGraph(chain.from_iterable(parts), self.options), out)

    def write_folder(self, parts: Iterable[Iterable[Extraction]], folder: str | PathLike[str]) -> None:
        graph = KnowledgeGraph(chain.from_iterable(parts), self.options)
        with suppress(OSError):  # opening the files will name the cause
            Path(folder).mkdir(exist_ok=True)
        with ExitStack() as stack:  # none replaces an earlier file until all are written
            for name, write in self.files.items():
                write(graph, stack.enter_context(open_output(Path(folder, name))))


def writes_folder(writer: Writer) -> TypeGuard[GraphWriter]:
    return isinstance(writer, GraphWriter) and writer.is_folder


class Format(NamedTuple):
    location: str
    """The `Writer`, as `module:name` within this package. It is imported only when used."""
    suffixes: Sequence[str] = ()
    unasserted: bool = False
    """Whether it writes unasserted extractions by default."""
    entities: bool = False
    """Whether it shows them, so that they are worth finding."""
    chains: bool = False
    """Whether it shows each of their mentions."""
    grammar: str = "facts"
    """The default."""

    @property
    def writer(self) -> Writer:
        writer: Writer = resolve_name(f"oie.writing.{self.location}")
        return writer


FORMATS = {
    "table": Format("table:TABLE", [".txt"], unasserted=True, entities=True),
    "jsonl": Format("jsonl:JSONL", [".jsonl", ".ndjson"], unasserted=True, entities=True),
    "entities": Format("jsonl:ENTITIES", unasserted=True, entities=True, chains=True),
    "text": Format("jsonl:TEXT"),
    "tsv": Format("spreadsheets:TSV", [".tsv"], unasserted=True, entities=True),
    "csv": Format("spreadsheets:CSV", [".csv"], unasserted=True, entities=True),
    "html": Format("html:HTML", [".html", ".htm"], unasserted=True, entities=True),
    "conllu": Format("conllu:CONLLU", [".conllu"], unasserted=True, entities=True, chains=True),
    "graphml": Format("graph_formats:GRAPHML", [".graphml"], entities=True, grammar="events"),
    "turtle": Format("turtle:TURTLE", [".ttl"], entities=True, grammar="events"),
    "neo4j": Format("graph_formats:NEO4J", entities=True, grammar="events"),
    "props": Format("published:PROPS", [".props"]),
    "ollie": Format("published:OLLIE", [".ollie"]),
    "reverb": Format("published:REVERB", [".reverb"]),
    "graph-json": Format("sentence_graphs:JSON", unasserted=True),
    "dot": Format("sentence_graphs:DOT", [".dot", ".gv"], unasserted=True),
    "carb": Format("benchmarks:CARB", [".carb"], unasserted=True),
    "benchie": Format("benchmarks:BENCHIE", [".benchie"], unasserted=True),
}
GRAPH_FORMATS = ("graphml", "turtle", "neo4j")


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise OieError(f"unknown format `{name}`{suggestion(name, FORMATS)}")
    return FORMATS[name]


def format_with_suffix(suffix: str) -> str | None:
    return next((name for name, entry in FORMATS.items() if suffix in entry.suffixes), None)
