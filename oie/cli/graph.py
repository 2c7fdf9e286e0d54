"""`oie-rules graph`: a knowledge graph from saved extractions."""

import sys
from contextlib import nullcontext
from dataclasses import replace
from typing import cast

import click

from oie.cli.options import aliases_option, files_argument, reported_option
from oie.cli.saved import saved_extractions
from oie.graph.aliases import read_aliases
from oie.graph.building import GraphOptions
from oie.reading.files import content_suffix
from oie.writing.files import open_output, refuse_overwriting
from oie.writing.formats import FORMATS, GRAPH_FORMATS, GraphWriter, format_with_suffix


@click.command()
@files_argument
@click.option("-f", "--format", "format_name", type=click.Choice(GRAPH_FORMATS), help="[default: by -o]")
@click.option("-o", "--output", type=click.Path(), help="The file to write, or the folder for neo4j.")
@aliases_option
@reported_option
@click.option(
    "--min-confidence", type=click.FloatRange(0, 1), default=0, metavar="0..1", help="Leave out the rest."
)
def command(
    files: tuple[str, ...],
    format_name: str | None,
    output: str | None,
    aliases: str | None,
    reported: bool,
    min_confidence: float,
) -> None:
    """Build a knowledge graph from saved extractions.

    Each FILE is JSON Lines from `apply`, best with `--grammar events`. You may have filtered it.
    """
    format_name = format_name or format_with_suffix(content_suffix(output or ""))
    if format_name not in GRAPH_FORMATS:
        raise click.UsageError("give --format, or -o with a file that ends in .graphml or .ttl")
    refuse_overwriting(output, [*files, aliases])
    writer = replace(
        cast(GraphWriter, FORMATS[format_name].writer), options=GraphOptions(read_aliases(aliases), reported)
    )
    with saved_extractions(files) as extractions:
        parts = [(found for found in extractions if found.confidence >= min_confidence)]
        if output and writer.is_folder:
            writer.write_folder(parts, output)
        else:
            with open_output(output) if output else nullcontext(sys.stdout.buffer) as out:
                writer.write(parts, out)
