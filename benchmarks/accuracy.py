"""Measures the shipped grammars and writes docs/accuracy.md.

python benchmarks/accuracy.py DATA_FOLDER [--refit]
"""

from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click
from cases import check_cases
from msgspec.structs import replace

import oie
from oie.pipeline.plan import make_plan
from oie.scoring import Result, calibration, evaluate
from oie.scoring.judging import judge_file
from oie.scoring.metrics import TupleMetric
from oie.scoring.tables import percent, table

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", "de", "es", "fr")
SYSTEMS = {
    name.lower(): name
    for name in (
        "ClausIE",
        "MinIE",
        "Multi2OIE",
        "OpenIE4",
        "OpenIE5",
        "OpenIE6",
        "PredPatt",
        "PropS",
        "Stanford",
    )
}


class Benchmark(NamedTuple):
    name: str
    lang: str
    goal: int
    model_labelled: bool = False
    """Such gold holds asserted facts only."""

    @property
    def metric(self) -> TupleMetric:
        return "carb" if self.name.startswith("carb") else "benchie"

    @property
    def label(self) -> str:
        return f"{self.name} †" if self.model_labelled else self.name

    def files(self, data: Path) -> tuple[Path, Path]:
        return data / "bench" / f"{self.name}.conllu", data / "bench" / f"{self.name}.gold"


MAIN = {
    "facts": [
        Benchmark("benchie-en", "en", 66),
        Benchmark("benchie-de", "de", 45),
        Benchmark("benchie-pud-es", "es", 72, model_labelled=True),
        Benchmark("benchie-pud-fr", "fr", 75, model_labelled=True),
    ],
    "clauses": [
        Benchmark("carb-en", "en", 63),
        Benchmark("carb-reoie-es", "es", 62),
        Benchmark("carb-pud-es", "es", 82, model_labelled=True),
        Benchmark("carb-pud-fr", "fr", 82, model_labelled=True),
    ],
}
ENCODED = {"props": Benchmark("carb-en", "en", 42), "stanford": Benchmark("benchie-en", "en", 35)}

PAGE = """\
# Accuracy

`python benchmarks/accuracy.py DATA_FOLDER` writes this page; `--refit` first fits the shipped confidences again.
[evaluation.md](evaluation.md) defines the measures. Figures are percentages.

**These are the data that the rules were developed on**, and that the confidences were fitted on. Expect lower
figures on other text. Gold marked † is model-labelled. It holds asserted facts only, so our unasserted
extractions are left out there; the peers do not mark theirs.

## `facts` and `clauses`

{main}

The `universal` column is the F1 of the same grammar without any language's words. CaRB's figures are those of
the best confidence threshold, for the peers too.

## Published systems as grammars

{encoded}

## Peers

PredPatt ran on the same trees as our grammars. The other files are the systems' published outputs, from parsers of
their own. All are scored here by `oie-rules evaluate`.

{peers}

## False facts

Each model-labelled case is a sentence with facts that must come out (`gives`) and false ones that must not
(`never`). Only asserted extractions count. Long, unsplit extractions pass `never` without saying anything, so read
these figures together with those above.

{cases}

## Confidence

The figures are cross-validated in ten folds by sentence, with one model for all of a grammar's data (see
[confidence.md](confidence.md)). That holds sentences out from the weights, not from the rules or the choice of
features. Precision here is the mean credit of an extraction, and the calibration error its mean distance from
the confidence, in five bands.

{confidence}

## The data

| data | sentences | source | licence |
|---|---|---|---|
| benchie-en, benchie-de | 157 each | BenchIE's annotators (Gashteovski et al. 2022), github.com/gkiril/benchie, sentences 1 to 158 without 104 | CC BY 4.0 |
| carb-en | 641 | CaRB's crowd workers (Bhardwaj, Aggarwal and Mausam 2019), github.com/dair-iitd/CaRB, development set | MIT |
| carb-reoie-es | 298 | every second sentence of Re-OIE2016, machine-translated and noisy, github.com/youngbin-ro/Multi2OIE | MIT |
| the `pud` sets † | 80 each | sentences and gold trees of the PUD treebanks, by the Universal Dependencies contributors; model-labelled tuples | CC BY-SA 3.0 |

benchie-en's sentences are among carb-en's. All trees but PUD's come from a biaffine parser on XLM-R, with a
labelled attachment score of 92.7 (en), 84.6 (de), 89.2 (es) and 91.8 (fr) on held-back treebank sentences.

The data is not part of this repository. `DATA_FOLDER` holds `bench/NAME.conllu` and `bench/NAME.gold`,
`peers/NAME.SYSTEM.tsv` and `cases/LANGUAGE.conllu`.
"""  # noqa: E501


@click.command()
@click.argument("data", metavar="DATA_FOLDER", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Measure the shipped grammars and write docs/accuracy.md."""
    try:
        page = PAGE.format(
            main=main_table(data),
            encoded=encoded_table(data),
            peers=peer_table(data),
            cases=case_table(data),
            confidence="\n\n".join(confidence_section(data, grammar) for grammar in MAIN),
        )
    except oie.OieError as error:
        raise click.ClickException(str(error)) from None
    (ROOT / "docs" / "accuracy.md").write_text(page, encoding="utf-8")
    click.echo(page)


def measure(data: Path, benchmark: Benchmark, grammar: str, lang: str) -> Result:
    sentences, gold = benchmark.files(data)
    extractions = oie.extract_file(sentences, oie.load_grammar(grammar, lang))
    return evaluate(extractions, gold, benchmark.metric, asserted_only=benchmark.model_labelled)


@cache
def peers(data: Path, benchmark: Benchmark) -> dict[str, Result]:
    """The best first."""
    results = {}
    for file in sorted((data / "peers").glob(f"{benchmark.name}.*.tsv")):
        system = file.suffixes[0].removeprefix(".")
        results[SYSTEMS.get(system, system)] = evaluate(file, benchmark.files(data)[1], benchmark.metric)
    if not results:
        raise oie.InputError(f"no peer's output for {benchmark.name}", str(data / "peers"))
    return dict(sorted(results.items(), key=lambda item: -item[1].score.f1))


def figures(result: Result) -> list[str]:
    return [percent(figure) for figure in result.score.figures().values()]


def main_table(data: Path) -> str:
    rows = []
    for grammar, benchmarks in MAIN.items():
        for benchmark in benchmarks:
            ours = measure(data, benchmark, grammar, benchmark.lang)
            universal = percent(measure(data, benchmark, grammar, "universal").score.f1)
            peer, result = next(iter(peers(data, benchmark).items()))
            best = f"{percent(result.score.f1)} {peer}"
            rows.append([benchmark.label, f"`{grammar}`", *figures(ours), benchmark.goal, universal, best])
    return table(["data", "grammar", "precision", "recall", "F1", "goal", "`universal`", "best peer"], rows)


def encoded_table(data: Path) -> str:
    rows = []
    for grammar in ENCODED:
        benchmark = ENCODED[grammar]
        ours = measure(data, benchmark, grammar, benchmark.lang)
        original = percent(peers(data, benchmark)[SYSTEMS[grammar]].score.f1)
        rows.append([benchmark.label, f"`{grammar}`", *figures(ours), benchmark.goal, original])
    return table(["data", "grammar", "precision", "recall", "F1", "goal", "the original's F1"], rows)


def peer_table(data: Path) -> str:
    rows = (
        [benchmark.label, peer, *figures(result)]
        for benchmark in chain.from_iterable(MAIN.values())
        for peer, result in peers(data, benchmark).items()
    )
    return table(["data", "system", "precision", "recall", "F1"], rows)


def case_table(data: Path) -> str:
    rows = []
    for grammar in [*MAIN, "stanford"]:
        counts = [
            check_cases(oie.read_conllu(data / "cases" / f"{lang}.conllu"), oie.load_grammar(grammar, lang))
            for lang in LANGUAGES
        ]
        for kind in ("gives", "never"):
            passed, total = zip(*(count[kind] for count in counts), strict=True)
            cells = map("{} of {}".format, passed, total)
            rows.append([f"`{grammar}`", f"`{kind}`", *cells, percent(sum(passed) / sum(total))])
    return table(["grammar", "items", *LANGUAGES, "passed"], rows)


def examples_of(data: Path, grammar: str) -> dict[Benchmark, list[calibration.JudgedExtraction]]:
    datasets = {}
    for benchmark in MAIN.get(grammar) or [ENCODED[grammar]]:
        plan = make_plan(
            grammar,
            lang=benchmark.lang,
            min_confidence=0,
            entities=False,
            asserted_only=benchmark.model_labelled,
        )
        datasets[benchmark] = judge_file(plan, *benchmark.files(data), benchmark.metric)
    return datasets


def confidence_section(data: Path, grammar: str) -> str:
    datasets = examples_of(data, grammar)
    verdicts = dict(zip(datasets, calibration.cross_validate(list(datasets.values())), strict=True))
    qualities = {benchmark.label: calibration.assess(found) for benchmark, found in verdicts.items()}
    overall = calibration.assess(list(chain.from_iterable(verdicts.values())))
    parts = [f"### `{grammar}`", calibration.quality_table(qualities), calibration.band_table(overall)]

    held_out = []
    for benchmark, examples in datasets.items():
        if benchmark.metric == "carb":
            pairs = zip(examples, verdicts[benchmark], strict=True)
            extractions = [
                replace(example.extraction, confidence=estimate) for example, (estimate, _) in pairs
            ]
            result = evaluate(extractions, benchmark.files(data)[1], "carb")
            held_out.append([benchmark.label, percent(result.score.f1), percent(result.curve[-1].f1)])
    if held_out:
        parts.append(
            table(["data", "best F1, cross-validated confidences", "F1 with no threshold"], held_out)
        )
    return "\n\n".join(parts)


if __name__ == "__main__":
    main()
