"""python benchmarks/learning/imitation.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial

from corpus import HELD_OUT, TARGETS, Corpus, benchmark, count_facts

from oie import Extraction, Extractor
from oie.learning.facts import Example
from oie.learning.scheme import count_held
from oie.pipeline.models import ModelExtractor
from oie.scoring import Score
from oie.scoring.tables import percent, table


def exact_tuples(extractor: Extractor, examples: list[Example]) -> Score:
    """A tuple counts if every slot has the teacher's text."""
    found = {(n, *slots(one)) for n, e in enumerate(examples) for one in extractor.extract(e.sentence)}
    wanted = {(n, *slots(one)) for n, e in enumerate(examples) for one in e.extractions()}
    return Score(len(found & wanted) / len(found), len(found & wanted) / len(wanted))


def slots(extraction: Extraction) -> list[str]:
    return [slot.text for slot in (extraction.relation, *extraction.arguments)]


def training_part(corpus: Corpus, lang: str, grammar: str) -> list[Example]:
    return corpus.labelled("europarl", lang, grammar)[:-HELD_OUT] + corpus.labelled("news", lang, grammar)


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """How exactly models reproduce the grammar that taught them."""
    rows = []

    def add(grammar: str, lang: str, label: str, model: ModelExtractor) -> None:
        test = corpus.labelled("europarl", lang, grammar)[-HELD_OUT:]
        lost = 1 - sum(map(count_held, test)) / count_facts(test)
        figures = exact_tuples(model, test).figures().values()
        seconds = model.model.training["cpu_seconds"]
        rows.append([f"`{grammar}`", lang, label, percent(lost), *map(percent, figures), seconds])

    for lang in ("en", *TARGETS):
        examples = partial(training_part, corpus, lang, "clauses")
        add("clauses", lang, "CRF", corpus.model("clauses", lang, examples))
    english = partial(training_part, corpus, "en", "clauses")
    for lang in ("en", *TARGETS):
        model = corpus.model("clauses", "en", english, "crf", "delexicalised").in_language(lang)
        add("clauses", lang, "CRF, `delexicalised`, trained on English", model)
    add("clauses", "en", "CRF, `thesis`", corpus.model("clauses", "en", english, "crf", "thesis"))
    add("clauses", "en", "biLSTM `TD`", corpus.model("clauses", "en", english, "bilstm", "TD"))
    add("facts", "en", "CRF", corpus.model("facts", "en", partial(training_part, corpus, "en", "facts")))
    yield table(["teacher", "text", "model", "not held", "precision", "recall", "F1", "training s"], rows)


if __name__ == "__main__":
    main()
