"""python benchmarks/learning/imitation.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial

from corpus import HELD_OUT, TARGETS, Corpus, benchmark, count_facts

from oie import Extraction, Extractor
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import LabelledSentence
from oie.learning.scheme import count_held
from oie.scoring import Score
from oie.scoring.tables import percent, table

LANGUAGES = ("en", *TARGETS)


def exact_tuples(extractor: Extractor, examples: list[LabelledSentence]) -> Score:
    """A tuple counts if every slot has the teacher's text."""
    found = {(n, *slots(one)) for n, e in enumerate(examples) for one in extractor.extract(e.sentence)}
    wanted = {(n, *slots(one)) for n, e in enumerate(examples) for one in e.extractions()}
    return Score(len(found & wanted) / len(found), len(found & wanted) / len(wanted))


def slots(extraction: Extraction) -> list[str]:
    return [slot.text for slot in (extraction.relation, *extraction.arguments)]


def europarl_part(corpus: Corpus, lang: str, grammar: str) -> list[LabelledSentence]:
    return corpus.labelled("europarl", lang, grammar)[:-HELD_OUT]


def training_part(corpus: Corpus, lang: str, grammar: str) -> list[LabelledSentence]:
    return europarl_part(corpus, lang, grammar) + corpus.labelled("news", lang, grammar)


def full_model(corpus: Corpus, lang: str) -> ModelExtractor:
    return corpus.model("clauses-all", lang, partial(training_part, corpus, lang, "clauses"))


def small_model(corpus: Corpus, variant: str | None) -> ModelExtractor:
    """Trained on the English of Europarl alone."""
    return corpus.model("clauses", "en", partial(europarl_part, corpus, "en", "clauses"), "crf", variant)


def row(corpus: Corpus, extractor: ModelExtractor, lang: str) -> list[object]:
    test = corpus.labelled("europarl", lang, "clauses")[-HELD_OUT:]
    lost = 1 - sum(map(count_held, test)) / count_facts(test)
    figures = exact_tuples(extractor.in_language(lang), test).figures().values()
    model = extractor.model
    trained = f"{model.training['sentences']:,} {extractor.lang}", model.training["cpu_seconds"]
    return [f"`{model.variant}`", *trained, lang, percent(lost), *map(percent, figures)]


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """How exactly models reproduce the grammar that taught them."""
    header = ["CRF", "trained on", "CPU s", "tested on", "not held", "precision", "recall", "F1"]
    rows = [row(corpus, full_model(corpus, lang), lang) for lang in LANGUAGES]
    rows += [row(corpus, small_model(corpus, variant), "en") for variant in (None, "thesis")]
    rows += [row(corpus, small_model(corpus, "delexicalised"), lang) for lang in LANGUAGES]
    yield table(header, rows)


if __name__ == "__main__":
    main()
