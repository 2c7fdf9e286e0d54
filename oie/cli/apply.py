"""`oie-rules apply`: extractions from files."""

import os
import sys
from io import FileIO
from pathlib import Path
from typing import Unpack

import click

from oie.cli.options import aliases_option, existing_file, grammar_option, lang_option, reported_option
from oie.cli.reporting import reporting
from oie.cli.signals import exit_on_signals
from oie.data import OieError
from oie.engine.syntax.shipped import shipped_grammars
from oie.pipeline.folders import InputFile, find_files
from oie.pipeline.plan import GrammarChoice, Options
from oie.pipeline.preparing import prepare_run
from oie.pipeline.running import Run
from oie.pipeline.summary import Summary
from oie.reading.files import STANDARD_INPUT
from oie.reading.parsers import PARSERS
from oie.writing.formats import FORMATS

_CLOSED_PIPE_STATUS = 141  # as for a program that SIGPIPE ends


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(exists=True, allow_dash=True))
@grammar_option(
    f"One of {', '.join(shipped_grammars())}; or your own file.  [default: facts; events for a graph]", None
)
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
@click.option("--id-field", metavar="NAME", default="id", show_default=True, help="Holds a record's id.")
@click.option(
    "--text-field", metavar="NAME", default="text", show_default=True, help="Holds a record's text."
)
@click.option(
    "--entities/--no-entities", default=True, help="Whether to resolve names and pronouns.  [default: yes]"
)
@click.option("--entity-rules", type=existing_file, help="Your own rules for names and pronouns.")
@click.option("--across-sentences", is_flag=True, help="Take each CoNLL-U file for one document.")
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
    metavar="0..1",
    help="Leave out less confident extractions.  [default: those that are probably false]",
)
@aliases_option
@reported_option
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
    format_name: str | None,
    output: str | None,
    aliases: str | None,
    reported: bool,
    jobs: int | None,
    cluster: str | None,
    quiet: bool,
    **options: Unpack[Options],
) -> None:
    """Extract facts from documents or parsed sentences.

    Each FILE is text, Markdown, HTML, Word, PDF, records (JSON Lines, CSV, TSV) or CoNLL-U; a folder of
    such files; or `-` for standard input.
    """
    if not files and sys.stdin.isatty():
        raise click.UsageError("name a file, or pipe one in")
    if grammar and model:
        raise click.UsageError("give --grammar or --model, not both")
    output = None if output == "-" else output
    if cluster and (not output or not files or STANDARD_INPUT in files):
        raise click.UsageError("--cluster needs files to read, and -o with a folder to write")
    if not (output or format_name) and sys.stdout.isatty():
        format_name = "table"

    exit_on_signals()
    inputs = find_files(files or [STANDARD_INPUT])
    extractor = _model(model) if model else grammar
    run = prepare_run(
        inputs,
        output,
        extractor,
        format_name,
        jobs,
        options,
        aliases=aliases,
        reported=reported,
        to_folder=bool(cluster),
    )
    bar = bool(output) or not sys.stdout.isatty()
    with reporting(_total_bytes(inputs), bar=bar, quiet=quiet) as reporter:
        run.on_progress = reporter.advance
        if cluster and output:
            from oie.pipeline.cluster import run_on_cluster

            summary = run_on_cluster(run, inputs, output, cluster)
        else:
            summary = run.to_file(inputs, output) if output else _to_standard_output(run, inputs)
    if not quiet:
        click.echo(summary, err=True)
    sys.exit(1 if summary.refused else 0)


def _model(path: str) -> GrammarChoice:
    from oie.learning.extractor import load_model

    return load_model(path)


def _total_bytes(inputs: list[InputFile]) -> int | None:
    paths = [Path(file.path) for file in inputs if file.may_be_read]
    return sum(path.stat().st_size for path in paths) if all(map(Path.is_file, paths)) else None


def _to_standard_output(run: Run, inputs: list[InputFile]) -> Summary:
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
