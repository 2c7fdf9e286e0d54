"""Writes published.md: the published systems' yield in four languages, and `props` against the original.

    python benchmarks/published.py DATA_FOLDER

DATA_FOLDER holds treebanks/LANGUAGE_pud.conllu.gz, bench/carb-en.conllu and peers/carb-en.props.tsv.
"""

from collections import defaultdict
from pathlib import Path

import click

import oie
from oie.scoring import sentence_key
from oie.scoring.tables import percent, table

LANGUAGES = ("en", "de", "es", "fr")
PAGE = """# Published systems

`python benchmarks/published.py DATA_FOLDER` writes this page.

The four PUD treebanks hold translations of the same 1,000 sentences, with gold trees:

{yields}

The original PropS's published output on CaRB's 641 development sentences, against ours on another parser's
trees, in percent. Each distinct predicate of a sentence counts once, in any case. "Within" also takes
`not stop` for `stop`.

{predicates}
"""


@click.command()
@click.argument("data", metavar="DATA_FOLDER", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Compare the languages' yields, and `props` with the original's output."""
    page = PAGE.format(yields=yield_table(data), predicates=predicate_table(data))
    Path(__file__).with_suffix(".md").write_text(page, "utf-8")
    click.echo(page)


def yield_table(data: Path) -> str:
    rows = []
    for grammar in ("atomic", "stanford", "props"):
        english, *others = (
            len(oie.extract(data / "treebanks" / f"{lang}_pud.conllu.gz", grammar, lang=lang, entities=False))
            for lang in LANGUAGES
        )
        rows.append(
            [f"`{grammar}`", f"{english:,}", *(f"{count:,} ({count / english:.0%})" for count in others)]
        )
    return table(["extractions", *LANGUAGES], rows)


def predicate_table(data: Path) -> str:
    theirs, ours = defaultdict(set), defaultdict(set)
    for line in (data / "peers" / "carb-en.props.tsv").read_text("utf-8").splitlines():
        sentence, _, predicate, *_ = line.split("\t")
        theirs[sentence_key(sentence)].add(predicate.lower())
    for extraction in oie.extract_file(data / "bench" / "carb-en.conllu", "props", lang="en"):
        ours[sentence_key(extraction.sentence)].add(extraction.relation.text.lower())

    pairs = [(predicate, ours[key]) for key, predicates in theirs.items() for predicate in predicates]
    same = sum(predicate in found for predicate, found in pairs)
    within = sum(any(f" {predicate} " in f" {text} " for text in found) for predicate, found in pairs)
    return table(
        ["the original's predicates", "found with the same text", "found within ours"],
        [[f"{len(pairs):,}", percent(same / len(pairs)), percent(within / len(pairs))]],
    )


if __name__ == "__main__":
    main()
