"""`oie-rules calibrate`: fit a grammar's confidences to gold extractions, or to a parser."""

import glob
import json
from collections import defaultdict
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import chain

import click
import msgspec
from msgspec.structs import replace

from oie.cli.options import existing_file, grammar_option, lang_option
from oie.cli.reporting import reporting
from oie.data import InputError, Sentence
from oie.data.confidence import Confidence
from oie.engine import UNIVERSAL, Grammar
from oie.pipeline.plan import Plan, make_plan
from oie.reading import read_conllu
from oie.reading.parsers import PARSERS
from oie.scoring import calibration
from oie.scoring.judging import compare, judge_file, parse_texts
from oie.scoring.metrics import TupleMetric
from oie.scoring.parser_weights import fit_parsers, held_out_table
from oie.writing.files import open_output, refuse_overwriting

_Weights = dict[str, dict[str, float]]


@click.command()
@click.option(
    "--data",
    type=(existing_file, existing_file),
    metavar="SENTENCES GOLD",
    multiple=True,
    help="Parsed sentences and their gold extractions. Repeat it for more data, in any language.",
)
@click.option("--metric", type=click.Choice(["carb", "benchie"]), help="The measure of that gold.")
@click.option("--asserted-only", is_flag=True, help="That gold has no unasserted facts.")
@click.option(
    "--treebank", type=existing_file, help="Gold trees, from which to learn when a parser is wrong."
)
@click.option("--parser", type=click.Choice(list(PARSERS)), help="What parses their text.  [default: spacy]")
@click.option("--parser-model", metavar="NAME|PATH", help="The parser's model.")
@click.option("--parsed", type=existing_file, help="Instead: their sentences as your own parser gave them.")
@grammar_option("The grammar to fit.")
@lang_option("The language of all files.  [default: with --data, recognised for each]")
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="The rule file to write.")
@click.option("--json", "as_json", is_flag=True, help="With --data, print the figures as an object.")
def command(
    data: tuple[tuple[str, str], ...],
    metric: TupleMetric | None,
    asserted_only: bool,
    treebank: str | None,
    parser: str | None,
    parser_model: str | None,
    parsed: str | None,
    grammar: str,
    lang: str | None,
    output: str | None,
    as_json: bool,
) -> None:
    """Fit a grammar's confidences to gold extractions, or to a parser.

    Prints figures on sentences that were held out. The file written holds the weights; include it in a
    grammar.
    """
    if bool(data) == bool(treebank):
        raise click.UsageError("Give either '--data' or '--treebank'.")
    if not (metric if data else lang):
        raise click.UsageError(f"Missing option '{'--metric' if data else '--lang'}'.")
    refuse_overwriting(output, [*chain.from_iterable(data), grammar, *filter(None, [treebank, parsed])])
    plan = make_plan(
        grammar,
        lang=lang,
        parser=parser,
        parser_model=parser_model,
        asserted_only=asserted_only,
        min_confidence=0,
        entities=False,
    )
    with reporting():
        if treebank:
            confidence, figures = _fit_to_parser(plan, treebank, parsed)
        else:
            confidence, figures = _fit_to_gold(plan, data, metric or "carb", as_json)
    if output:
        with open_output(output) as out:
            out.write(calibration.rule_file(confidence).encode())
        click.echo(f"Wrote {output}. To use it, name it last under `include` in a grammar.", err=True)
    click.echo(figures)


def _fit_to_gold(
    plan: Plan, data: Sequence[tuple[str, str]], metric: TupleMetric, as_json: bool
) -> tuple[Confidence, str]:
    datasets = [judge_file(plan, sentences, gold, metric) for sentences, gold in data]
    verdicts = calibration.cross_validate(datasets)
    qualities = {gold: calibration.assess(found) for (_, gold), found in zip(data, verdicts, strict=True)}
    overall = calibration.assess(list(chain.from_iterable(verdicts)))
    if as_json:
        parts = [
            json.dumps(msgspec.to_builtins(overall) | {"data": msgspec.to_builtins(qualities)}, indent=2)
        ]
    else:
        parts = [
            f"Cross-validated by sentence, in {calibration.FOLDS} folds:",
            calibration.quality_table(qualities | {"all": overall} if len(data) > 1 else qualities),
            calibration.band_table(overall),
        ]
    return calibration.fit(datasets), "\n\n".join(parts)


def _fit_to_parser(plan: Plan, treebank: str, parsed: str | None) -> tuple[Confidence, str]:
    """The grammar keeps its other weights, and if the parser has a name, those for other parsers."""
    trees = list(read_conllu(treebank))
    parses = _read_parses(parsed, trees) if parsed else parse_texts([t.text for t in trees], plan.parser)
    names = {sentence.parser for sentences in parses for sentence in sentences}
    patterns = ["*"] if None in names else sorted(glob.escape(str(name)) for name in names)
    grammar = plan.extractor.in_language(plan.lang or UNIVERSAL)
    base = grammar.definitions.confidence if isinstance(grammar, Grammar) else Confidence()
    comparisons = compare(plan, trees, parses)
    figures = held_out_table(comparisons, patterns, base)
    heading = "Agreement with the gold trees on the last fifth, with weights from the rest:"
    fitted = fit_parsers(comparisons, patterns)
    parsers = fitted if None in names else _beside(base.parsers, fitted)
    return replace(base, parsers=parsers), f"{heading}\n\n{figures}"


def _beside(inherited: _Weights, fitted: _Weights) -> _Weights:
    """The weights of all patterns that fit a parser add up, so its own make up for those of wider ones."""
    parsers = dict(inherited)
    for name, weights in fitted.items():
        own = defaultdict(float, weights)
        for pattern, wider in inherited.items():
            for cue, weight in wider.items() if pattern != name and fnmatchcase(name, pattern) else ():
                own[cue] -= weight
        parsers[name] = {cue: round(weight, 2) for cue, weight in sorted(own.items()) if round(weight, 2)}
    return parsers


def _read_parses(path: str, trees: list[Sentence]) -> list[list[Sentence]]:
    parses = list(read_conllu(path))
    for tree, parse in zip(trees, parses, strict=False):
        if "".join(tree.text.split()) != "".join(parse.text.split()):
            raise InputError(f"this is not the treebank's sentence {tree.number}", path, parse.line)
    if len(parses) != len(trees):
        raise InputError(f"it has {len(parses)} sentences, but the treebank has {len(trees)}", path)
    return [[replace(parse, offset=None)] for parse in parses]
