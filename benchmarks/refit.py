"""Fits all the shipped confidences again, and writes rules/confidence. Run it after the rules have changed.

python benchmarks/refit.py DATA_FOLDER [--grammar facts]

Only the first two thirds of each file are used, so that the last third can test the result.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
from accuracy import ENCODED, MAIN, examples_of
from agreement import compare_treebank
from audit import texts_in
from msgspec.structs import replace
from pages import ROOT
from parses import CACHE, TRANSFORMER, parsed, part_of, spread

import oie
from oie import Sentence
from oie.data.confidence import Confidence
from oie.scoring import calibration
from oie.scoring.agreement import Comparison
from oie.scoring.parser_weights import fit_parsers


class Treebank(NamedTuple):
    name: str
    sentences: int | None = None
    model: str | None = None


WIKIPEDIA = Treebank("en_wikipedia")
"""Articles from Re-DocRED (MIT), with the transformer's trees in place of gold. The others are CC BY-SA."""
TREEBANKS = [
    *map(Treebank, ["en_pud", "de_pud", "de_gsd", "es_pud", "es_gsd", "fr_pud", "fr_gsd"]),
    *map(Treebank, ["it_pud", "pt_pud", "pt_bosque", "nl_alpino"]),
    Treebank("en_ewt", 7000),
    WIKIPEDIA,
    Treebank("en_pud", None, TRANSFORMER),
    Treebank("en_ewt", 1000, TRANSFORMER),
]
THRESHOLDS = {"facts": 0.5, "clauses": 0.45, "events": 0.5}
"""A whole clause is long, so it is doubted more, but a wrong attachment inside it does no harm."""
FLOOR = 0.8
_SHORTEST = 5
_ARTICLES = 300
_ONE_IN = 8  # so many sentences are learnt again without probabilities, which a user's own `Doc` lacks


def reference_trees(data: Path, treebank: Treebank, cache: Path) -> Sequence[Sentence]:
    if treebank is WIKIPEDIA:
        documents = spread(texts_in(data / "documents" / "links-en.jsonl", "development"), _ARTICLES)
        texts = [sentence.text for document in parsed(documents, "en", None, cache) for sentence in document]
        return [trees[0] for trees in parsed(texts, "en", TRANSFORMER, cache) if len(trees) == 1]
    trees = part_of(list(oie.read_conllu(data / "treebanks" / f"{treebank.name}.conllu.gz")), "development")
    return spread([tree for tree in trees if len(tree) >= _SHORTEST], treebank.sentences)


def comparisons(data: Path, grammar: str, treebank: Treebank, cache: Path) -> Iterator[Comparison]:
    trees = reference_trees(data, treebank, cache)
    compared = compare_treebank(trees, treebank.name[:2], grammar, treebank.model, 0, cache)
    if grammar == "events" and treebank is not WIKIPEDIA:  # these need entity types, which gold trees lack
        compared = [
            Comparison(gold, [(s, [f for f in facts if not f.implicit]) for s, facts in results])
            for gold, results in compared
        ]
    yield from compared
    for gold, results in compared[::_ONE_IN]:
        yield Comparison(gold, [(replace(sentence, misc=()), facts) for sentence, facts in results])


def development_examples(data: Path, grammar: str) -> Iterator[calibration.Dataset]:
    for benchmark, examples in examples_of(data, grammar).items():
        texts = set(texts_in(benchmark.files(data)[0], "development"))
        yield [example for example in examples if example.sentence.text in texts]


def refitted(data: Path, grammar: str, cache: Path) -> Confidence:
    has_gold = grammar in MAIN or grammar in ENCODED
    confidence = calibration.fit(list(development_examples(data, grammar))) if has_gold else Confidence()
    if grammar not in THRESHOLDS:
        return confidence
    languages = dict.fromkeys(treebank.name[:2] for treebank in TREEBANKS)
    patterns = ["spacy/*", *(f"spacy/{lang}_*" for lang in languages), "spacy/*_trf"]
    compared = (each for treebank in TREEBANKS for each in comparisons(data, grammar, treebank, cache))
    parsers = fit_parsers(compared, patterns)
    return replace(confidence, threshold=THRESHOLDS[grammar], floor=FLOOR, parsers=parsers)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--grammar", "grammars", multiple=True, default=[*THRESHOLDS, *ENCODED], help="Only this one.")
@click.option("--cache", type=click.Path(file_okay=False, path_type=Path), default=CACHE)
def main(data: Path, grammars: tuple[str, ...], cache: Path) -> None:
    for grammar in grammars:
        file = ROOT / "rules" / "confidence" / f"{grammar}.yaml"
        file.write_text(calibration.rule_file(refitted(data, grammar, cache)), encoding="utf-8")
        click.echo(f"Wrote {file.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
