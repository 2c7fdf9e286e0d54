"""What `facts` loses when spaCy parses the text, and how well the conversions agree with UD trees.

python benchmarks/raw_text.py DATA_FOLDER
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from accuracy import MAIN
from cases import check_cases
from msgspec.structs import replace

import oie
from oie import Extraction, Sentence
from oie.pipeline.extracting import sentence_results
from oie.pipeline.inputs import inputs_in
from oie.pipeline.plan import make_plan
from oie.scoring import evaluate
from oie.scoring.tables import percent, table

Edge = tuple[int, int | None, str]


class FromText:
    """An extractor that looks only at a sentence's text."""

    def __init__(self, lang: str, asserted_only: bool = False) -> None:
        self.plan = make_plan("facts", lang=lang, entities=False, asserted_only=asserted_only)

    def results(self, sentence: Sentence) -> Iterator[tuple[Sentence, list[Extraction]]]:
        return sentence_results(self.plan, inputs_in(sentence.text, self.plan))

    def extract(self, sentence: Sentence) -> list[Extraction]:
        found = (extraction for _, extractions in self.results(sentence) for extraction in extractions)
        return [replace(extraction, sent_id=sentence.sent_id, sentence=sentence.text) for extraction in found]


def edges(sentence: Sentence) -> set[Edge]:
    """Words are known by where they start, so that two tokenisations can be compared."""
    starts = [None, *(start + (sentence.offset or 0) for start in sentence.starts)]
    return {
        (starts[word], starts[head], label.partition(":")[0])
        for word, (head, label) in enumerate(zip(sentence.heads, sentence.deprels, strict=True), 1)
        if label != "punct" and word not in sentence.fused
    }


def agreement(pairs: Iterable[tuple[Sentence, list[Sentence]]]) -> list[str]:
    """The shares of words with the same head, and with the same head and label."""
    words = heads = labels = 0
    for given, parsed in pairs:
        wanted, found = edges(given), set().union(*map(edges, parsed))
        words += len(wanted)
        heads += len({edge[:2] for edge in wanted} & {edge[:2] for edge in found})
        labels += len(wanted & found)
    return [percent(heads / words), percent(labels / words)]


def converted_v1(data: Path) -> Iterator[tuple[Sentence, list[Sentence]]]:
    modern = {tuple(s.forms): s for s in oie.read_conllu(data / "treebanks" / "en_ewt.conllu.gz")}
    plan = make_plan(lang="en", entities=False)
    for sentence, _ in sentence_results(plan, inputs_in(data / "treebanks" / "en_ewt_ud-v1.conllu.gz", plan)):
        if given := modern.get(tuple(sentence.forms)):
            yield given, [replace(sentence, starts=given.starts, fused=given.fused)]


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
def main(data: Path) -> None:
    rows = []
    for benchmark in MAIN["facts"]:
        lang, (trees, gold) = benchmark.lang, benchmark.files(data)
        sentences = list(oie.read_conllu(trees))
        from_text = FromText(lang, benchmark.model_labelled)
        given = oie.extract(sentences, lang=lang)
        given = [extraction for extraction in given if extraction.asserted or not benchmark.model_labelled]
        raw = [extraction for sentence in sentences for extraction in from_text.extract(sentence)]
        scores = [percent(evaluate(found, gold, "benchie").score.f1) for found in (given, raw)]
        cases = check_cases(oie.read_conllu(data / "cases" / f"{lang}.conllu"), from_text)
        treebank = oie.read_conllu(data / "treebanks" / f"{lang}_pud.conllu.gz")
        parses = ((s, [parsed for parsed, _ in from_text.results(s)]) for s in treebank)
        passed = ["{}/{}".format(*cases[kind]) for kind in ("never", "gives")]
        rows.append([benchmark.name, *scores, *passed, *agreement(parses)])
    click.echo(table(["data", "F1, given trees", "F1, spaCy", "never", "gives", "heads", "labels"], rows))
    click.echo("UD v1 to v2 on English EWT: heads {}, labels {}".format(*agreement(converted_v1(data))))


if __name__ == "__main__":
    main()
