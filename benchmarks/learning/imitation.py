"""python benchmarks/learning/imitation.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial

from corpus import HELD_OUT, TARGETS, Corpus, benchmark, count_facts, extractions

from oie import Extraction, Extractor, load_grammar, read_conllu
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import LabelledSentence
from oie.learning.scheme import count_held
from oie.scoring import Score, evaluate
from oie.scoring.tables import percent, table

LANGUAGES = ("en", *TARGETS)
PUPIL_SENTENCES = 2000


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


def small_model(corpus: Corpus, variant: str | None, lang: str = "en") -> ModelExtractor:
    """Trained on Europarl alone."""
    return corpus.model("clauses", lang, partial(europarl_part, corpus, lang, "clauses"), "crf", variant)


def row(corpus: Corpus, extractor: ModelExtractor, lang: str) -> list[object]:
    test = corpus.labelled("europarl", lang, "clauses")[-HELD_OUT:]
    lost = 1 - sum(map(count_held, test)) / count_facts(test)
    figures = exact_tuples(extractor.in_language(lang), test).figures().values()
    model = extractor.model
    trained = f"{model.training['sentences']:,} {extractor.lang}", model.training["cpu_seconds"]
    return [f"`{model.variant}`", *trained, lang, percent(lost), *map(percent, figures)]


def pupil_of_facts(corpus: Corpus) -> str:
    """With the last third of BenchIE apart, by which nothing was chosen."""
    examples = corpus.labelled("news", "en", "facts")[:PUPIL_SENTENCES]
    pupil = corpus.model("facts", "en", partial(list, examples))
    bench = corpus.data / "bench" / "benchie-en"
    sentences = list(read_conllu(f"{bench}.conllu"))
    rows = []
    for name, extractor in {"`facts`": load_grammar("facts", "en"), "its pupil": pupil}.items():
        result = evaluate(extractions(extractor, sentences), f"{bench}.gold", "benchie")
        last = result.sentences[len(result.sentences) * 2 // 3 :]
        right = sum(fact.credit for sentence in last for fact in sentence.gold)
        wrong = sum(not one.credit for sentence in last for one in sentence.judgements)
        score = Score(right / (right + wrong), right / sum(len(sentence.gold) for sentence in last))
        rows.append([name, percent(result.score.f1), percent(score.f1)])
    lost = percent(1 - sum(map(count_held, examples)) / count_facts(examples))
    about = f"Trained on {PUPIL_SENTENCES:,} news sentences, of whose facts the scheme cannot hold {lost}%:"
    return f"{about}\n\n" + table(["BenchIE, English", "F1", "F1, last third"], rows)


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """How exactly a CRF reproduces the grammar that taught it, without seeing that grammar's results."""
    yield pupil_of_facts(corpus)
    yield "Tuples of `clauses` with the same text in every slot, on the last 1,000 sentences of Europarl:"
    header = ["CRF", "trained on", "CPU s", "tested on", "not held", "precision", "recall", "F1"]
    yield table(header, [row(corpus, small_model(corpus, None, lang), lang) for lang in LANGUAGES])


if __name__ == "__main__":
    main()
