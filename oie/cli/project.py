"""`oie-rules project`: labelled data for one language from its translation."""

import click

from oie.cli.labelled import job, teacher_options
from oie.cli.options import existing_file
from oie.data.numbers import counted
from oie.learning.alignment import format_links
from oie.learning.labelling import Labeller
from oie.learning.parallel_text import Projector, Side, align_sides, read_links
from oie.learning.projection import Method
from oie.writing.files import open_output, refuse_overwriting


@click.command()
@click.argument("source", type=existing_file)
@click.argument("target", type=existing_file)
@teacher_options("clauses")
@click.option(
    "-a",
    "--alignments",
    type=existing_file,
    help="Word links `i-j`, a line for each sentence.  [default: aligned with eflomal]",
)
@click.option("--save-alignments", type=click.Path(dir_okay=False), help="Keep eflomal's links in this file.")
@click.option(
    "--method",
    type=click.Choice(["tree", "plain"]),
    default="tree",
    show_default=True,
    help="Whole phrases of the target's tree, or just the linked words.",
)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False), help="Write this file.")
def command(
    source: str,
    target: str,
    grammar: str,
    lang: str | None,
    alignments: str | None,
    save_alignments: str | None,
    method: Method,
    output: str,
) -> None:
    """Carry the facts of SOURCE over to its translation TARGET.

    Each is CoNLL-U, or raw text with a sentence on each line; both have the same sentences in the same order.
    The result is silver data for TARGET. An output that ends in .jsonl gets extractions.
    """
    if alignments and save_alignments:
        raise click.UsageError("--save-alignments has nothing to save when --alignments is given")
    for written in (output, save_alignments):
        refuse_overwriting(written, [source, target, alignments, grammar])
    with job() as running:
        running.progress("reading", 0, None)
        sides = Side(source, lang), Side(target)
        running.progress("aligning words", 0, None)
        links = read_links(alignments) if alignments else align_sides(*sides)
        if save_alignments:
            with open_output(save_alignments) as out:
                out.writelines(f"{format_links(line)}\n".encode() for line in links)
        projector = Projector(Labeller(grammar, lang), method)
        examples = projector.project(*sides, links, alignments or "eflomal", running.refuse)
        kept = running.write(examples, output)
        if projector.left_out:
            click.echo(
                f"left out {counted(projector.left_out, 'line')} with no sentence or several", err=True
            )
        share = kept / (projector.offered or 1)
        click.echo(f"kept {kept:,} of the source's {projector.offered:,} facts ({share:.1%})", err=True)
