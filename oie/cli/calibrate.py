"""`oie-rules calibrate`: fit a grammar's confidences to gold data."""

import json
from itertools import chain

import click
import msgspec

from oie.cli.options import existing_file, grammar_option, lang_option
from oie.cli.reporting import reporting
from oie.pipeline.plan import make_plan
from oie.scoring import calibration
from oie.scoring.judging import judge_file
from oie.scoring.metrics import TupleMetric
from oie.writing.files import open_output, refuse_overwriting


@click.command()
@click.option(
    "--data",
    type=(existing_file, existing_file),
    metavar="SENTENCES GOLD",
    multiple=True,
    required=True,
    help="Parsed sentences and their gold. Repeat it for more data, in any language.",
)
@click.option("--metric", required=True, type=click.Choice(["carb", "benchie"]), help="The gold's measure.")
@grammar_option("The grammar to fit.")
@lang_option("The language of all files.  [default: recognised for each]")
@click.option("--asserted-only", is_flag=True, help="The gold has no unasserted facts.")
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="The rule file to write.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as an object.")
def command(
    data: tuple[tuple[str, str], ...],
    metric: TupleMetric,
    grammar: str,
    lang: str | None,
    asserted_only: bool,
    output: str | None,
    as_json: bool,
) -> None:
    """Fit a grammar's confidences to gold data.

    Prints cross-validated figures. The file written holds the weights; include it in a grammar.
    """
    refuse_overwriting(output, [*chain.from_iterable(data), grammar])
    plan = make_plan(grammar, lang=lang, asserted_only=asserted_only, min_confidence=0, entities=False)
    with reporting():
        datasets = [judge_file(plan, sentences, gold, metric) for sentences, gold in data]
    verdicts = calibration.cross_validate(datasets)
    if output:
        with open_output(output) as out:
            out.write(calibration.rule_file(calibration.fit(datasets)).encode())
        click.echo(f"Wrote {output}. To use it, name it last under `include` in a grammar.", err=True)

    qualities = {gold: calibration.assess(found) for (_, gold), found in zip(data, verdicts, strict=True)}
    overall = calibration.assess(list(chain.from_iterable(verdicts)))
    if as_json:
        click.echo(
            json.dumps(msgspec.to_builtins(overall) | {"data": msgspec.to_builtins(qualities)}, indent=2)
        )
    else:
        click.echo(f"Cross-validated by sentence, in {calibration.FOLDS} folds:\n")
        click.echo(calibration.quality_table(qualities | {"all": overall} if len(data) > 1 else qualities))
        click.echo("\n" + calibration.band_table(overall))
