"""Measures the shipped grammars on text that spaCy parses, for raw_text.md and docs/accuracy.md.

python benchmarks/raw_text.py DATA_FOLDER
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from accuracy import MAIN, Benchmark
from agreement import attachments, compare_treebank
from msgspec.structs import replace
from pages import fill
from parses import CACHE, TRANSFORMER, parsed, part_of, spread

import oie
from oie import Sentence
from oie.pipeline.plan import make_plan, shipped_grammar
from oie.scoring import evaluate
from oie.scoring.agreement import Comparison, agreement
from oie.scoring.judging import results_of
from oie.scoring.tables import percent, table

TREEBANKS = {
    ("en", None): ["en_pud", "en_ewt"],
    ("en", TRANSFORMER): ["en_pud", "en_ewt"],
    ("de", None): ["de_pud", "de_gsd"],
    ("es", None): ["es_pud", "es_gsd"],
    ("fr", None): ["fr_pud", "fr_gsd"],
}
_MOST_SENTENCES = 1000


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--cache", type=click.Path(file_okay=False, path_type=Path), default=CACHE)
def main(data: Path, cache: Path) -> None:
    facts, trees = [], []
    for (lang, model), names in TREEBANKS.items():
        for name in names:
            gold = spread(part_of(treebank(data, name), "test"), _MOST_SENTENCES)
            compared = compare_treebank(gold, lang, "facts", model, 0, cache)
            kept = [each.above(shipped_grammar("facts", lang).min_confidence) for each in compared]
            shares = [
                f"{percent(c.precision)} / {percent(c.recall)}" for c in map(agreement, (kept, compared))
            ]
            facts.append([name, "`trf`" if model else "`md`", *shares])
            trees.append([*facts[-1][:2], *edge_agreement(map(trees_of, compared))])
    trees.append(["en_ewt", "UD v1", *edge_agreement(converted_v1(data))])
    fill(
        "benchmarks/raw_text.md", "Agreement", table(["treebank", "model", "by default", "all facts"], facts)
    )
    fill(
        "benchmarks/raw_text.md",
        "Converted trees",
        table(["treebank", "from", "heads", "heads and labels"], trees),
    )

    rows = [
        [benchmark.name, f"`{grammar}`"]
        + [f1(data, benchmark, grammar, None, least, cache) for least in (None, 0)]
        + [f1(data, benchmark, grammar, TRANSFORMER, None, cache) if benchmark.lang == "en" else ""]
        for grammar, benchmarks in MAIN.items()
        for benchmark in benchmarks
        if not benchmark.model_labelled
    ]
    fill(
        "docs/accuracy.md", "From text", table(["data", "grammar", "`md`", "`md`, all facts", "`trf`"], rows)
    )


def treebank(data: Path, name: str) -> list[Sentence]:
    return list(oie.read_conllu(data / "treebanks" / f"{name}.conllu.gz"))


def f1(
    data: Path, benchmark: Benchmark, grammar: str, model: str | None, least: float | None, cache: Path
) -> str:
    trees, gold = benchmark.files(data)
    sentences = list(oie.read_conllu(trees))
    plan = make_plan(grammar, lang=benchmark.lang, min_confidence=least, entities=False)
    parses = parsed([sentence.text for sentence in sentences], benchmark.lang, model, cache)
    extractions = [
        replace(extraction, sent_id=sentence.sent_id, sentence=sentence.text)
        for sentence, parse in zip(sentences, parses, strict=True)
        for _, found in results_of(plan, parse)
        for extraction in found
    ]
    return percent(evaluate(extractions, gold, benchmark.metric).score.f1)


def trees_of(comparison: Comparison) -> tuple[Sentence, list[Sentence]]:
    return comparison.gold[0], [sentence for sentence, _ in comparison.parsed]


def edge_agreement(pairs: Iterable[tuple[Sentence, list[Sentence]]]) -> list[str]:
    """The shares of words with the same head, and with the same head and label."""
    words = heads = labels = 0
    for given, parses in pairs:
        found = {place: edge for parse in parses for place, edge in attachments(parse).items()}
        for place, wanted in attachments(given).items():
            words += 1
            if place in found and found[place].head == wanted.head:
                heads += 1
                labels += found[place].label == wanted.label
    return [percent(heads / words), percent(labels / words)]


def converted_v1(data: Path) -> Iterator[tuple[Sentence, list[Sentence]]]:
    modern = {tuple(sentence.forms): sentence for sentence in treebank(data, "en_ewt")}
    for sentence, _ in results_of(make_plan(lang="en", entities=False), treebank(data, "en_ewt_ud-v1")):
        if given := modern.get(tuple(sentence.forms)):
            yield given, [replace(sentence, starts=given.starts, fused=given.fused)]


if __name__ == "__main__":
    main()
