"""Fits all the shipped confidences again, and writes rules/confidence. Run it after the rules have changed.

python benchmarks/refit.py DATA_FOLDER [--grammar facts] [--no-transformer]

Only the first two thirds of each treebank are used, so that the last third can test the result.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
from accuracy import ENCODED, MAIN, ROOT, examples_of
from agreement import compare_treebank
from msgspec.structs import replace
from parses import CACHE, part_of, spread

import oie
from oie.data.confidence import Confidence
from oie.scoring import calibration
from oie.scoring.agreement import Comparison
from oie.scoring.parser_weights import fit_parsers


class Treebank(NamedTuple):
    name: str
    sentences: int | None = None
    model: str | None = None


# All are under CC BY-SA.
TREEBANKS = [
    *map(Treebank, ["en_pud", "de_pud", "de_gsd", "es_pud", "es_gsd", "fr_pud", "fr_gsd"]),
    *map(Treebank, ["pt_pud", "pt_bosque", "nl_alpino"]),
    Treebank("en_ewt", 5000),
    Treebank("en_pud", None, "en_core_web_trf"),
    Treebank("en_ewt", 1000, "en_core_web_trf"),
]
OWN_GRAMMARS = ("facts", "clauses", "events")
THRESHOLD = 0.5
FLOOR = 0.8
_SHORTEST = 5
_ONE_IN = 8  # so many sentences are learnt again without probabilities, which a user's own `Doc` lacks


def comparisons(data: Path, grammar: str, treebank: Treebank, cache: Path) -> Iterator[Comparison]:
    trees = part_of(list(oie.read_conllu(data / "treebanks" / f"{treebank.name}.conllu.gz")), "development")
    trees = spread([tree for tree in trees if len(tree) >= _SHORTEST], treebank.sentences)
    compared = compare_treebank(trees, treebank.name[:2], grammar, treebank.model, 0, cache)
    yield from compared
    for gold, parsed in compared[::_ONE_IN]:
        yield Comparison(gold, [(replace(sentence, misc=()), facts) for sentence, facts in parsed])


def refitted(data: Path, grammar: str, treebanks: list[Treebank], cache: Path) -> Confidence:
    has_gold = grammar in MAIN or grammar in ENCODED
    confidence = calibration.fit(list(examples_of(data, grammar).values())) if has_gold else Confidence()
    if grammar not in OWN_GRAMMARS:
        return confidence
    languages = dict.fromkeys(treebank.name[:2] for treebank in treebanks)
    patterns = ["spacy/*", *(f"spacy/{lang}_*" for lang in languages), "spacy/*_trf"]
    compared = (each for treebank in treebanks for each in comparisons(data, grammar, treebank, cache))
    return replace(confidence, threshold=THRESHOLD, floor=FLOOR, parsers=fit_parsers(compared, patterns))


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--grammar", "grammars", multiple=True, default=[*OWN_GRAMMARS, *ENCODED], help="Only this one."
)
@click.option("--no-transformer", is_flag=True, help="Do without en_core_web_trf, for a trial.")
@click.option("--cache", type=click.Path(file_okay=False, path_type=Path), default=CACHE)
def main(data: Path, grammars: tuple[str, ...], no_transformer: bool, cache: Path) -> None:
    treebanks = [
        treebank
        for treebank in TREEBANKS
        if (ROOT / "grammars" / treebank.name[:2]).exists() and not (treebank.model and no_transformer)
    ]
    for grammar in grammars:
        file = ROOT / "rules" / "confidence" / f"{grammar}.yaml"
        file.write_text(calibration.rule_file(refitted(data, grammar, treebanks, cache)), encoding="utf-8")
        click.echo(f"Wrote {file.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
