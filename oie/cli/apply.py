"""`oie-rules apply`: extractions from files."""

import gc
import os
import sys
from io import FileIO
from pathlib import Path

import click

from oie.cli.options import existing_file, grammar_option, lang_option, refuse_overwriting
from oie.cli.reporting import reporting
from oie.cli.signals import exit_on_signals
from oie.data import Extractor, OieError
from oie.engine.syntax.shipped import shipped_grammars
from oie.pipeline.extracting import Pipeline
from oie.pipeline.inputs import list_files
from oie.pipeline.running import Run, Summary
from oie.reading.files import STANDARD_INPUT, PathName, content_suffix
from oie.reading.parsers import PARSERS
from oie.writing.formats import FORMATS, FolderWriter, format_with_suffix

_CLOSED_PIPE_STATUS = 141  # as for a program that SIGPIPE ends


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(exists=True, allow_dash=True))
@grammar_option(f"One of {', '.join(shipped_grammars())}; or your own file.  [default: facts]", None)
@click.option(
    "-m",
    "--model",
    type=existing_file,
    help="A model from `oie-rules train`, in place of a grammar.",
)
@lang_option("The language.  [default: recognised in each file]")
@click.option("--parser", type=click.Choice(list(PARSERS)), help="What parses raw text.  [default: spacy]")
@click.option(
    "--parser-model", metavar="NAME|PATH", help="The parser's model.  [default: its own for the language]"
)
@click.option(
    "-f",
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS)),
    metavar="NAME",
    help=f"One of {', '.join(FORMATS)}.  [default: by the extension of -o;"
    " else table on a terminal and jsonl in a pipe]",
)
@click.option(
    "-o", "--output", type=click.Path(allow_dash=True), help="Write this file, completely or not at all."
)
@click.option(
    "--asserted-only/--include-unasserted",
    default=None,
    help="Whether to leave out what is only reported, supposed, asked or the like.  [default: by the format]",
)
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0,
    metavar="0..1",
    help="Leave out less confident extractions.",
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for large input.  [default: all cores]",
)
@click.option(
    "--cluster",
    metavar="ADDRESS",
    help="Run on this Dask scheduler. -o is a folder, and gets a file per input.",
)
@click.option("-q", "--quiet", is_flag=True, help="Print only errors and warnings.")
def command(
    files: tuple[str, ...],
    grammar: str | None,
    model: str | None,
    lang: str | None,
    parser: str | None,
    parser_model: str | None,
    format_name: str | None,
    output: str | None,
    asserted_only: bool | None,
    min_confidence: float,
    jobs: int | None,
    cluster: str | None,
    quiet: bool,
) -> None:
    """Extract facts from text or parsed sentences.

    Each FILE is text or CoNLL-U (which may be compressed), a folder of such files, or `-` for standard input.
    """
    if not files and sys.stdin.isatty():
        raise click.UsageError("name a file, or pipe one in")
    if grammar and model:
        raise click.UsageError("give --grammar or --model, not both")
    inputs = list_files(files or [STANDARD_INPUT])
    output = None if output == "-" else output
    refuse_overwriting(output, [*inputs, grammar, model, parser_model])
    if cluster and (not output or STANDARD_INPUT in inputs):
        raise click.UsageError("--cluster needs files to read, and -o with a folder to write")
    writes_folder = cluster or (format_name and isinstance(FORMATS[format_name].writer, FolderWriter))
    if writes_folder and not output:
        raise click.UsageError(f"{format_name} has several files; name a folder for them with -o")
    if output and not writes_folder and (Path(output).is_dir() or output.endswith(os.sep)):
        raise click.UsageError(f"-o names the folder {output}; name a file")
    format_name = format_name or ("jsonl" if cluster else _default_format(output))
    if asserted_only is None:
        asserted_only = not FORMATS[format_name].unasserted

    _tune_process()
    extractor = _model(model, lang) if model else grammar or "facts"
    pipeline = Pipeline(extractor, lang, min_confidence, asserted_only, parser, parser_model)
    bar = bool(output) or not sys.stdout.isatty()
    with reporting(_total_bytes(inputs), bar=bar, quiet=quiet) as reporter:
        run = Run(pipeline, format_name, jobs, reporter.advance)
        if cluster and output:
            from oie.pipeline.cluster import run_on_cluster

            summary = run_on_cluster(run, inputs, output, cluster)
        else:
            summary = run.to_file(inputs, output) if output else _to_standard_output(run, inputs)
    if not quiet:
        click.echo(summary, err=True)
    gc.freeze()  # Python's last collection would take a tenth of a short run
    sys.exit(1 if summary.refused else 0)


def _model(path: str, lang: str | None) -> Extractor:
    from oie.pipeline.models import load_model

    return load_model(path, lang)


def _default_format(output: str | None) -> str:
    if output is None:
        return "table" if sys.stdout.isatty() else "jsonl"
    suffix = content_suffix(output)
    if suffix and not format_with_suffix(suffix):
        known = ", ".join(suffix for entry in FORMATS.values() for suffix in entry.suffixes)
        raise click.UsageError(f"`{suffix}` names no format; give --format, or use one of {known}")
    return format_with_suffix(suffix) or "jsonl"


def _total_bytes(inputs: list[PathName]) -> int | None:
    paths = list(map(Path, inputs))
    return sum(path.stat().st_size for path in paths) if all(map(Path.is_file, paths)) else None


def _tune_process() -> None:
    # Compiling a grammar and building a graph make many objects and little garbage.
    gc.set_threshold(200_000, 10, 10)
    exit_on_signals()


def _to_standard_output(run: Run, inputs: list[PathName]) -> Summary:
    out = sys.stdout.buffer
    if isinstance(out, FileIO):  # under `python -u`, a write could stop halfway without an error
        out = open(out.fileno(), "wb", closefd=False)  # noqa: SIM115
    try:
        return run.to_stream(inputs, out)
    except OSError as error:
        # Python would try the buffer again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(_CLOSED_PIPE_STATUS)
        raise OieError(f"cannot write the output: {error.strerror}") from None
