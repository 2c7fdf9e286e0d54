"""How far the facts from a treebank's text are those from its gold trees. This needs no labels.

python benchmarks/agreement.py TREEBANK.conllu... --lang en [--by-rule] [--show RULE]
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
from parses import parsed, parsing_options, part_of, spread

import oie
from oie import Sentence
from oie.pipeline.plan import make_plan
from oie.scoring.agreement import Comparison, agreement
from oie.scoring.judging import compare
from oie.scoring.tables import percent, table


def compare_treebank(
    trees: Sequence[Sentence],
    lang: str,
    grammar: str,
    model: str | None,
    min_confidence: float | None,
    cache: Path,
) -> list[Comparison]:
    plan = make_plan(grammar, lang=lang, min_confidence=min_confidence, entities=False)
    return compare(plan, trees, parsed([tree.text for tree in trees], lang, model, cache))


def figures(comparisons: list[Comparison]) -> list[object]:
    counts = agreement(comparisons)
    return [counts.found, counts.wanted, percent(counts.precision), percent(counts.recall)]


def rule_table(comparisons: list[Comparison]) -> str:
    found = Counter(fact.rule for c in comparisons for fact in c.found.values())
    extra = Counter(fact.rule for c in comparisons for fact in c.extra)
    missed = Counter(fact.rule for c in comparisons for fact in c.missed)
    rows = (
        [rule, found[rule], extra[rule], missed[rule], percent(1 - extra[rule] / max(found[rule], 1))]
        for rule, _ in (extra + missed).most_common()
    )
    return table(["rule", "from text", "extra", "missed", "precision"], rows)


class Attachment(NamedTuple):
    head: int | None
    """Where the head starts in the text."""
    label: str
    shown: str


def attachments(sentence: Sentence) -> dict[int, Attachment]:
    """Words are known by where they start, so that two tokenisations can be compared."""
    starts = [start + (sentence.offset or 0) for start in sentence.starts]
    found = {}
    for index, (head, deprel) in enumerate(zip(sentence.heads, sentence.deprels, strict=True)):
        if deprel != "punct" and index + 1 not in sentence.fused:
            label = deprel.partition(":")[0]
            shown = f"{sentence.forms[head - 1] if head else 'ROOT'} -{label}-> {sentence.forms[index]}"
            found[starts[index]] = Attachment(starts[head - 1] if head else None, label, shown)
    return found


def disagreements(comparisons: list[Comparison], rule: str, trees: bool) -> Iterator[str]:
    for c in comparisons:
        if any(rule in ("all", fact.rule) for fact in c.extra + c.missed * (rule != "all")):
            yield f"\n{c.gold[0].text}"
            yield from (f"  text: {fact}  ({fact.rule} {fact.confidence:.2f})" for fact in c.extra)
            yield from (f"  gold: {fact}  ({fact.rule})" for fact in c.missed)
            if trees:
                gold = attachments(c.gold[0])
                yield "  tree: " + "; ".join(
                    f"{edge.shown}, not {gold[place].shown}"
                    for parse, _ in c.parsed
                    for place, edge in attachments(parse).items()
                    if place in gold and gold[place][:2] != edge[:2]
                )


@click.command()
@click.argument("treebanks", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@parsing_options
@click.option("--sentences", type=int, help="At most so many of each treebank, evenly spaced.")
@click.option("--by-rule", is_flag=True, help="Count the disagreements of each rule.")
@click.option("--show", metavar="RULE", help="List the sentences on which this rule, or `all`, disagrees.")
@click.option("--trees", is_flag=True, help="With --show, also the edges that differ.")
def main(
    treebanks: tuple[Path, ...],
    part: str,
    sentences: int | None,
    by_rule: bool,
    show: str | None,
    trees: bool,
    **settings,
) -> None:
    compared = {
        path.name: compare_treebank(spread(part_of(list(oie.read_conllu(path)), part), sentences), **settings)
        for path in treebanks
    }
    compared["all"] = [comparison for comparisons in compared.values() for comparison in comparisons]
    if show:
        click.echo("\n".join(disagreements(compared["all"], show, trees)) + "\n")
    if by_rule:
        click.echo(rule_table(compared["all"]) + "\n")
    rows = ([name, *figures(comparisons)] for name, comparisons in compared.items())
    click.echo(table(["treebank", "from text", "from trees", "precision", "recall"], rows))


if __name__ == "__main__":
    main()
