"""`oie-rules review`: a spreadsheet of the facts that most need correcting."""

from pathlib import Path

import click

from oie.cli.labelled import job
from oie.cli.options import existing_file, files_argument, grammar_option, lang_option
from oie.data.numbers import counted
from oie.learning.extractor import load_model
from oie.learning.sheets import SHEET_SUFFIXES, least_certain, write_sheet
from oie.pipeline.extracting import sentence_results
from oie.pipeline.folders import find_files
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import make_plan
from oie.reading.files import content_suffix
from oie.writing.files import open_output


@click.command()
@files_argument
@grammar_option("Whose facts are to be corrected.")
@click.option("-m", "--model", type=existing_file, help="A model, in place of the grammar.")
@lang_option("The language.  [default: recognised]")
@click.option("-n", "--number", type=click.IntRange(1), default=100, show_default=True, help="Of sentences.")
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False), help="A new .csv or .tsv file."
)
def command(
    files: tuple[str, ...], grammar: str, model: str | None, lang: str | None, number: int, output: str
) -> None:
    """Write the least certain sentences with their facts, to correct in a spreadsheet.

    `silver --gold` reads the corrected sheet.
    """
    if content_suffix(output) not in SHEET_SUFFIXES:
        raise click.UsageError("-o must end in .csv or .tsv")
    if Path(output).exists():
        raise click.UsageError(f"{output} exists, and may hold corrections; name another file")
    plan = make_plan(load_model(model) if model else grammar, lang=lang, min_confidence=0, entities=False)
    with job() as running:
        results = sentence_results(plan, file_inputs(find_files(files), plan), running.refuse)
        chosen = least_certain(results, number)
        with open_output(output) as out:
            write_sheet(chosen, out, content_suffix(output))
        click.echo(f"{output}: {counted(len(chosen), 'sentence')} to correct", err=True)
