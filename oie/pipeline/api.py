"""The functions that the package `oie` offers."""

from collections.abc import Iterable, Iterator
from os import PathLike

from oie.data import Extraction, OieError, Sentence
from oie.pipeline.extracting import GrammarChoice, Pipeline
from oie.pipeline.inputs import Chunk, file_chunks, list_files, object_chunks
from oie.pipeline.running import Run, Summary
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName, content_suffix
from oie.writing.files import overwritten_input
from oie.writing.formats import format_named, format_with_suffix


def extract(
    source: str | Sentence | Iterable[Sentence],
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    on_error: OnError | None = None,
) -> list[Extraction]:
    """The extractions of a text in CoNLL-U, a sentence, or several sentences in one language.

    Without `lang` the language is recognised. A sentence that is refused raises `InputError`, or goes to
    `on_error` while the others are processed.
    """
    return list(_extractions(Pipeline(grammar, lang), object_chunks(source), on_error))


def extract_file(
    path: PathName,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
    on_error: OnError | None = None,
) -> Iterator[Extraction]:
    """Like `extract`, but streams a file, which may be compressed."""
    return _extractions(Pipeline(grammar, lang), file_chunks(path), on_error)


def apply(
    inputs: PathName | Iterable[PathName],
    output: PathName,
    grammar: GrammarChoice = "facts",
    *,
    lang: str | None = None,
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
    return Run(Pipeline(grammar, lang, min_confidence, asserted_only), format, jobs).to_file(files, output)


def _extractions(
    pipeline: Pipeline, chunks: Iterable[Chunk], on_error: OnError | None
) -> Iterator[Extraction]:
    for _, extractions in without_errors(map(pipeline.results, pipeline.batches(chunks)), on_error):
        yield from extractions
