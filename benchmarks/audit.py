"""The share of asserted facts that a reader, who sees only sentence and fact, calls true and readable.

python benchmarks/audit.py draw DOCUMENTS... --lang en --seed 1 -o sheet.txt
python benchmarks/audit.py score sheet.txt [--failures]

A document is a `.jsonl` record's `text`, the text of a CoNLL-U sentence, or any other file as plain text.
The reader puts `y` or `n` into each pair of brackets; a cause may follow the `n`: `[n wrong subject]`.
"""

import json
import random
import re
from collections import Counter
from math import sqrt
from pathlib import Path

import click
from parses import parsed, parsing_options, part_of

import oie
from oie import Extraction
from oie.pipeline.plan import make_plan
from oie.scoring.judging import results_of
from oie.scoring.tables import percent, table

_VERDICT = re.compile(r"^\d+ \[([^\]]*)\] (.*)", re.MULTILINE)


def texts_in(path: Path, part: str) -> list[str]:
    if ".conllu" in path.suffixes:
        return [sentence.text for sentence in part_of(list(oie.read_conllu(path)), part)]
    with path.open(encoding="utf-8") as file:
        lines = part_of(file.readlines(), part)
    return [json.loads(line)["text"] for line in lines] if path.suffix == ".jsonl" else ["".join(lines)]


def shown(fact: Extraction, names: bool, roles: bool) -> str:
    slots = [
        (f"{a.role}: " if roles and place else "")
        + a.text
        + (f" <{a.entity.name}>" if names and a.entity and a.entity.name not in a.text else "")
        for place, a in enumerate(fact.arguments)
    ]
    notes = ["negated"] * fact.negated + [fact.modality or ""] if roles else []
    return "; ".join([*slots[:1], fact.relation.text, *slots[1:]]) + "".join(f" ({n})" for n in notes if n)


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@parsing_options
@click.option("--facts", default=200, show_default=True, help="How many to draw.")
@click.option("--documents", type=int, help="Draw from only so many documents of each file.")
@click.option("--seed", default=1, show_default=True)
@click.option("--names", is_flag=True, help="Show each entity's name, and the two sentences before.")
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def draw(
    files: tuple[Path, ...],
    lang: str,
    grammar: str,
    model: str | None,
    min_confidence: float | None,
    part: str,
    cache: Path,
    facts: int,
    documents: int | None,
    seed: int,
    names: bool,
    output: Path,
) -> None:
    """Write a sheet to fill in, and beside it a key with each fact's rule and confidence."""
    chance = random.Random(seed)
    texts = []
    for file in files:
        inside = texts_in(file, part)
        texts += chance.sample(inside, min(documents or len(inside), len(inside)))
    plan = make_plan(grammar, lang=lang, min_confidence=min_confidence, asserted_only=True, entities=names)
    results = [results_of(plan, sentences) for sentences in parsed(texts, lang, model, cache)]
    pool = [
        (" ".join(s.text for s, _ in document[max(0, place - 2 * names) : place + 1]), fact)
        for document in results
        for place, (_, extractions) in enumerate(document)
        for fact in extractions
    ]
    drawn = chance.sample(pool, min(facts, len(pool)))
    entries = (
        f"{' '.join(text.split())}\n{number} [] {shown(fact, names, grammar == 'events')}\n"
        for number, (text, fact) in enumerate(drawn, 1)
    )
    output.write_text("\n".join(entries), "utf-8")
    key = {
        "sentences": sum(map(len, results)),
        "facts": len(pool),
        "drawn": [[fact.rule, fact.confidence] for _, fact in drawn],
    }
    output.with_suffix(".key.json").write_text(json.dumps(key), "utf-8")
    click.echo(f"{len(drawn)} of {len(pool)} facts from {key['sentences']} sentences")


@main.command()
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--false", "false", metavar="NUMBERS", help="The failures, as `3,17`; all others are true.")
@click.option("--failures", is_flag=True, help="List them, with rule and confidence, and count their causes.")
def score(sheet: Path, false: str | None, failures: bool) -> None:
    """Print the share of true facts, its 95% margin, and the true facts per sentence."""
    key = json.loads(sheet.with_suffix(".key.json").read_text("utf-8"))
    entries = _VERDICT.findall(sheet.read_text("utf-8"))
    if false is not None:
        entries = [
            ("n" if str(n) in false.split(",") else "y", fact) for n, (_, fact) in enumerate(entries, 1)
        ]
    if blank := [n for n, (verdict, _) in enumerate(entries, 1) if not verdict.startswith(("y", "n"))]:
        raise click.ClickException(f"no `y` or `n` for {len(blank)} facts, the first being number {blank[0]}")
    failed = [
        [verdict[1:].strip(), *about, fact]
        for (verdict, fact), about in zip(entries, key["drawn"], strict=True)
        if verdict.startswith("n")
    ]
    if failures and failed:
        click.echo(table(["cause", "rule", "confidence", "fact"], sorted(failed)) + "\n")
        click.echo(table(["cause", "facts"], Counter(row[0] for row in failed).most_common()) + "\n")
    share = 1 - len(failed) / len(entries)
    margin = 1.96 * sqrt(share * (1 - share) / len(entries))
    row = [len(entries), percent(share), percent(margin), f"{share * key['facts'] / key['sentences']:.2f}"]
    click.echo(table(["facts", "true", "margin", "true facts per sentence"], [row]))


if __name__ == "__main__":
    main()
