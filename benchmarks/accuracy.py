"""Measures the shipped grammars on given trees, for docs/accuracy.md, and accuracy.md and cases.md here.

python benchmarks/accuracy.py DATA_FOLDER
"""

from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click
from cases import check_cases
from msgspec.structs import replace
from pages import ROOT, fill

import oie
from oie.pipeline.plan import make_plan
from oie.scoring import Result, calibration, evaluate
from oie.scoring.judging import judge_file
from oie.scoring.metrics import TupleMetric
from oie.scoring.tables import percent, table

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
        Benchmark("benchie-en", "en"),
        Benchmark("benchie-de", "de"),
        Benchmark("benchie-pud-es", "es", model_labelled=True),
        Benchmark("benchie-pud-fr", "fr", model_labelled=True),
    ],
    "clauses": [
        Benchmark("carb-en", "en"),
        Benchmark("carb-reoie-es", "es"),
        Benchmark("carb-pud-es", "es", model_labelled=True),
        Benchmark("carb-pud-fr", "fr", model_labelled=True),
    ],
}
ENCODED = {"props": Benchmark("carb-en", "en"), "stanford": Benchmark("benchie-en", "en")}

PAGE = """\
# Accuracy in detail

`python benchmarks/accuracy.py DATA_FOLDER` writes this page. [The manual](../docs/accuracy.md) has the main
figures and describes the data. Gold marked † is model-labelled.

## Peers

PredPatt ran on the same trees as our grammars. The other files are the systems' published outputs, from
parsers of their own. All are scored here by `oie-rules evaluate`.

{peers}

## How well rule and shape rank extractions

These are the weights that hold for any tree, before [the floor](../docs/confidence.md#the-model) lifts them.
The figures are cross-validated in ten folds by sentence, with one model for all of a grammar's data. That
holds sentences out from the weights, not from the rules or the choice of features. Precision here is the mean
credit of an extraction, and the calibration error its mean distance from the estimate, in five bands.

{confidence}
"""


@click.command()
@click.argument("data", metavar="DATA_FOLDER", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    try:
        fill("docs/accuracy.md", "From given trees", main_table(data))
        fill("docs/accuracy.md", "Published systems as grammars", encoded_table(data))
        fill("benchmarks/cases.md", "Traps", case_table(data))
        confidence = "\n\n".join(confidence_section(data, grammar) for grammar in MAIN)
        page = PAGE.format(peers=peer_table(data), confidence=confidence)
    except oie.OieError as error:
        raise click.ClickException(str(error)) from None
    (ROOT / "benchmarks" / "accuracy.md").write_text(page, encoding="utf-8")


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
            rows.append([benchmark.label, f"`{grammar}`", *figures(ours), universal, best])
    return table(["data", "grammar", "precision", "recall", "F1", "`universal`", "best peer"], rows)


def encoded_table(data: Path) -> str:
    rows = []
    for grammar in ENCODED:
        benchmark = ENCODED[grammar]
        ours = measure(data, benchmark, grammar, benchmark.lang)
        original = percent(peers(data, benchmark)[SYSTEMS[grammar]].score.f1)
        rows.append([benchmark.label, f"`{grammar}`", *figures(ours), original])
    return table(["data", "grammar", "precision", "recall", "F1", "the original's F1"], rows)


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
