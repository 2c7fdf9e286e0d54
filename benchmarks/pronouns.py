"""How well third-person pronouns are resolved from raw text, against documents with gold coreference.

python benchmarks/pronouns.py GOLD.jsonl --lang en [--part test] [--mistakes]

Each line of GOLD has `id`, `text` and `chains`: lists of mentions, each as `[start, end]` in the text.
"""

import json
from collections import Counter, defaultdict
from pathlib import Path

import click
from parses import md_model, part_of

import oie
from oie import Chain, Mention
from oie.data.sentence import Span
from oie.scoring.tables import percent

PRONOUNS = {
    "en": "he him his she her it its they them their",
    "de": "er ihn ihm sie ihnen es sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres",
    "fr": "il elle ils elles lui eux son sa ses leur leurs",
}


def extent(mention: Mention) -> Span:
    offset = mention.offset or 0
    return offset + mention.spans[0][0], offset + mention.spans[-1][1]


def overlap(one: Span, other: Span) -> float:
    starts, ends = zip(one, other, strict=True)
    return max(0, min(ends) - max(starts)) / (max(ends) - min(starts))


def judge(
    text: str, gold: list[list[Span]], chains: list[Chain], pronouns: set[str], show: bool
) -> Counter[str]:
    """A pronoun is right if the gold mention nearest to the one that names its entity is in its chain."""
    number_of = {(start, end): number for number, chain in enumerate(gold) for start, end in chain}
    count: Counter[str] = Counter()
    for chain in gold:
        among = sum(text[start:end].lower() in pronouns for start, end in chain)
        count["wanted"] += among if among < len(chain) else 0
    for naming, *others in (chain.mentions for chain in chains):
        resolved = [extent(each) for each in others if each.text.lower() in pronouns]
        if resolved and naming.text.lower() not in pronouns:
            nearness, nearest = max((overlap(span, extent(naming)), span) for span in number_of)
            for start, end in resolved:
                is_right = nearness > 0 and number_of.get((start, end)) == number_of[nearest]
                count.update(resolved=1, right=is_right)
                if show and not is_right:
                    click.echo(f"{text[max(0, start - 100) : end]!r} => {naming.text}")
    return count


def warn(error: oie.InputError) -> None:
    click.echo(error, err=True)


@click.command(help=__doc__)
@click.argument("gold", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(list(PRONOUNS)), required=True)
@click.option("--part", type=click.Choice(["development", "test", "all"]), default="development")
@click.option("--mistakes", is_flag=True, help="Show each pronoun that is resolved wrongly.")
def main(gold: Path, lang: str, part: str, mistakes: bool) -> None:
    documents = part_of([json.loads(line) for line in gold.read_bytes().splitlines()], part)
    found = defaultdict(list)
    for chain in oie.find_entities(documents, lang=lang, parser_model=md_model(lang), on_error=warn):
        found[chain.mentions[0].document].append(chain)
    count: Counter[str] = Counter()
    for each in documents:
        count += judge(each["text"], each["chains"], found[each["id"]], set(PRONOUNS[lang].split()), mistakes)
    precision, recall = (percent(count["right"] / max(1, count[key])) for key in ("resolved", "wanted"))
    click.echo(
        f"{count['wanted']} pronouns with a noun in their chain: precision {precision}, recall {recall}"
    )


if __name__ == "__main__":
    main()
