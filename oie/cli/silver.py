"""`oie-rules silver`: labelled data to read, correct and train on."""

import click

from oie.cli.labelled import job, teacher_options
from oie.cli.options import existing_file, files_argument
from oie.learning.labelling import GoldLabeller, Labeller, files_to_label
from oie.reading.conllu import without_errors
from oie.writing.files import refuse_overwriting


@click.command()
@files_argument
@teacher_options("facts")
@click.option(
    "--gold", type=existing_file, help="Take the labels from a corrected sheet or CaRB gold instead."
)
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="Write this file.")
def command(
    files: tuple[str, ...], grammar: str, lang: str | None, gold: str | None, output: str | None
) -> None:
    """Label parsed sentences, for correcting and training.

    The result is CoNLL-U with tags in its last column. An output that ends in .jsonl gets extractions.
    """
    inputs = files_to_label(files)
    refuse_overwriting(output, [*(file.path for file in inputs), gold, grammar])
    with job(bar=bool(output)) as running:
        if gold is None:
            running.write(Labeller(grammar, lang).read(inputs, running.refuse), output)
            return
        reader, labeller = Labeller(grammar, lang), GoldLabeller(gold, running.refuse)
        sentences = without_errors(map(reader.sentences, inputs), running.refuse)
        found = running.write(labeller.label(sentences), output)
        click.echo(f"found the words of {found:,} of the {labeller.offered:,} gold tuples", err=True)
