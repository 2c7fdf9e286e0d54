"""`oie-rules evaluate`: score files of extractions against gold."""

import json
from typing import Any

import click
import msgspec

from oie.cli.options import existing_file
from oie.data.extras import MissingExtra
from oie.scoring import ElementsResult, Result, evaluate, paired_t_test
from oie.scoring.elements import ELEMENTS, MATCHES
from oie.scoring.metrics import METRICS
from oie.scoring.mistakes import list_mistakes
from oie.scoring.plot import draw_curves
from oie.scoring.tables import percent, table
from oie.writing.files import open_output, refuse_overwriting

Figures = dict[str, Any]

_SHARES = ("precision", "recall", "f1", "auc", "bleu")


@click.command()
@click.argument(
    "predicted", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, allow_dash=True)
)
@click.option("--gold", required=True, type=existing_file, help="The right answers.")
@click.option("--metric", required=True, type=click.Choice(list(METRICS)), help="The measure to take.")
@click.option("--asserted-only", is_flag=True, help="Leave out the unasserted extractions of JSON Lines.")
@click.option("--errors", is_flag=True, help="List the wrong and the missed tuples of each sentence.")
@click.option(
    "--below",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.75,
    show_default=True,
    help="The CaRB credit below which --errors lists a tuple.",
)
@click.option("--rules", is_flag=True, help="Give the precision of each rule (needs JSON Lines).")
@click.option(
    "--curve", type=click.Path(dir_okay=False), metavar="FILE.svg", help="Draw the precision-recall curves."
)
@click.option("--json", "as_json", is_flag=True, help="Print an object, or for several files a list.")
def command(
    predicted: tuple[str, ...],
    gold: str,
    metric: Any,
    asserted_only: bool,
    errors: bool,
    below: float,
    rules: bool,
    curve: str | None,
    as_json: bool,
) -> None:
    """Score extractions against gold tuples.

    Each PREDICTED file is JSON Lines or in the metric's own format (CaRB's for `elements`); `-` is
    standard input.
    """
    if metric == "elements" and (errors or rules or curve):
        raise click.UsageError("--errors, --rules and --curve need --metric carb or benchie")
    refuse_overwriting(curve, [*predicted, gold])
    if curve and not curve.lower().endswith(".svg"):
        raise click.UsageError("--curve draws in SVG; give a name that ends in .svg")
    results: dict[str, Any] = {
        file: evaluate(file, gold, metric, asserted_only=asserted_only) for file in dict.fromkeys(predicted)
    }
    reports = []
    for file, result in results.items():
        if result.unscored:
            click.echo(f"{file}: left out {result.unscored} extractions of sentences without gold", err=True)
        report = {"file": file, **result.figures()}
        if errors:
            report["errors"] = list(list_mistakes(result, below))
        if rules:
            report["rules"] = _rule_figures(file, result)
        reports.append(report)
    if metric == "elements":
        _add_elements(reports, list(results.values()))
    if curve:
        with open_output(curve) as out:
            out.write(draw_curves({file: result.curve for file, result in results.items()}).encode())
    if as_json:
        click.echo(json.dumps(reports if len(predicted) > 1 else reports[0], ensure_ascii=False, indent=2))
    else:
        _print(reports)


def _rule_figures(file: str, result: Result) -> list[Figures]:
    by_rule = result.by_rule()
    if result.extractions and not by_rule:
        click.echo(f"{file}: only JSON Lines names the rules", err=True)
    return [msgspec.structs.asdict(rule) for rule in by_rule]


def _add_elements(reports: list[Figures], results: list[ElementsResult]) -> None:
    for report, result in zip(reports, results, strict=True):
        for match in MATCHES:
            report[match] = {element: result.of(match, element).figures() for element in ELEMENTS}
            report[match]["arguments_matched"] = len(result.relations[match])
    try:
        for report, result in zip(reports, results, strict=True):
            for match in MATCHES:
                report[match]["bleu"] = result.bleu(match)
                for element in ELEMENTS if result is not results[0] else ():
                    report[match][element]["p"] = paired_t_test(result, results[0], match, element)
    except MissingExtra as error:
        click.echo(f"No BLEU or t-test: {error}", err=True)


def _print(reports: list[Figures]) -> None:
    sections: list[str] = []
    for report in reports:
        details = report.get("errors", []) + ([_table(report["rules"])] if report.get("rules") else [])
        sections += [f"# {report['file']}", *details] if details and len(reports) > 1 else details
    parts = [({"file": r["file"], "match": m}, r[m]) for m in MATCHES for r in reports if m in r]
    if parts:
        sections.append(_table([key | {"element": e} | part[e] for key, part in parts for e in ELEMENTS]))
        sections.append(_table([key | part for key, part in parts]))
    click.echo("\n\n".join([*sections, _table(reports)]))


def _table(rows: list[Figures]) -> str:
    names = list(
        {name: None for row in rows for name, value in row.items() if not isinstance(value, list | dict)}
    )
    return table(names, ([_cell(name, row.get(name)) for name in names] for row in rows))


def _cell(name: str, value: Any) -> str:
    if value is None:
        return ""
    if name in _SHARES:
        return percent(value)
    return f"{value:.4g}" if isinstance(value, float) else str(value)
