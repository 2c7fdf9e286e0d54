"""The functions that the package `oie` offers."""

from collections.abc import Iterable, Iterator
from itertools import chain
from os import PathLike
from typing import TYPE_CHECKING

from oie.data import Extraction, OieError
from oie.pipeline.extracting import GrammarChoice, Pipeline
from oie.pipeline.inputs import Chunk, Source, file_chunks, inputs_in, list_files
from oie.pipeline.running import Run, Summary
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName, content_suffix
from oie.writing.files import overwritten_input
from oie.writing.formats import Result, format_named, format_with_suffix

if TYPE_CHECKING:
    from networkx import MultiDiGraph


def extract(
    source: Source,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    parser: str | None = None,
    parser_model: str | None = None,
    min_confidence: float = 0,
    asserted_only: bool = False,
    on_error: OnError | None = None,
) -> list[Extraction]:
    """The extractions of a text (raw or CoNLL-U), a sentence, another library's parse, or several of these.

    Without `lang` the language is recognised. A sentence that is refused raises `InputError`, or goes to
    `on_error` while the others are processed.
    """
    pipeline = Pipeline(grammar, lang, min_confidence, asserted_only, parser, parser_model)
    results = _results(pipeline, inputs_in(source, pipeline.text_parser), on_error)
    return [extraction for _, extractions in results for extraction in extractions]


def extract_file(
    path: PathName,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    parser: str | None = None,
    parser_model: str | None = None,
    min_confidence: float = 0,
    asserted_only: bool = False,
    on_error: OnError | None = None,
) -> Iterator[Extraction]:
    """Like `extract`, but streams a file, which may be compressed, or a folder of files."""
    pipeline = Pipeline(grammar, lang, min_confidence, asserted_only, parser, parser_model)
    inputs = (file_chunks(file, parser=pipeline.text_parser) for file in list_files([path]))
    return (
        extraction for _, extractions in _results(pipeline, inputs, on_error) for extraction in extractions
    )


def knowledge_graph(
    source: Source,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    parser: str | None = None,
    parser_model: str | None = None,
    min_confidence: float = 0,
    on_error: OnError | None = None,
) -> "MultiDiGraph":
    """What `source` asserts, as a networkx graph. It takes what `extract` takes."""
    from oie.writing.graph import build_graph
    from oie.writing.mentions import SentenceFacts, facts_of

    pipeline = Pipeline(grammar, lang, min_confidence, parser=parser, parser_model=parser_model)

    def sentences() -> Iterator[SentenceFacts]:
        for chunks in inputs_in(source, pipeline.text_parser):
            for number, result in enumerate(_results(pipeline, [chunks], on_error)):
                yield facts_of(*result, opens_document=number == 0)

    return build_graph(sentences())


def sentence_graphs(
    source: Source,
    grammar: GrammarChoice = "props",
    *,
    lang: str | None = None,
    parser: str | None = None,
    parser_model: str | None = None,
    on_error: OnError | None = None,
) -> "list[MultiDiGraph]":
    """For each sentence, the graph into which the grammar converts it. It takes what `extract` takes."""
    from oie.writing.sentence_graphs import to_networkx

    pipeline = Pipeline(grammar, lang, parser=parser, parser_model=parser_model)
    batches = chain.from_iterable(map(pipeline.batches, inputs_in(source, pipeline.text_parser)))
    return [to_networkx(graph) for _, graph in without_errors(map(pipeline.graphs, batches), on_error)]


def apply(
    inputs: PathName | Iterable[PathName],
    output: PathName,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    parser: str | None = None,
    parser_model: str | None = None,
    format: str | None = None,
    min_confidence: float = 0,
    asserted_only: bool | None = None,
    jobs: int | None = None,
) -> Summary:
    """What `oie-rules apply INPUTS -o OUTPUT` does. Refused input is counted and logged."""
    files = list_files([inputs] if isinstance(inputs, str | PathLike) else inputs)
    if overwritten_input(output, files):
        raise OieError("the output would overwrite an input", str(output))
    format = format or format_with_suffix(content_suffix(output))
    if format is None:
        raise OieError("the extension names no format; choose one with `format`", str(output))
    if asserted_only is None:
        asserted_only = not format_named(format).unasserted
    pipeline = Pipeline(grammar, lang, min_confidence, asserted_only, parser, parser_model)
    return Run(pipeline, format, jobs).to_file(files, output)


def _results(
    pipeline: Pipeline, inputs: Iterable[Iterable[Chunk]], on_error: OnError | None
) -> Iterator[Result]:
    batches = chain.from_iterable(map(pipeline.batches, inputs))
    return without_errors(map(pipeline.results, batches), on_error)
