"""python benchmarks/learning/combination.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial

from corpus import Corpus, benchmark, extractions
from imitation import full_model
from msgspec.structs import replace

from oie import Extraction, Sentence, load_grammar, read_conllu
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import GoldLabeller
from oie.scoring import evaluate
from oie.scoring.tables import percent, table

FOLDS = 3
SILVER_SENTENCES = 1000
"""Beside gold. With many more, the gold would hardly count."""
SETS = {"en": "carb-en", "es": "carb-pud-es", "fr": "carb-pud-fr"}


def cross_validated(
    corpus: Corpus, name: str, lang: str, sentences: list[Sentence], silver: list[LabelledSentence]
) -> list[Extraction]:
    """Each sentence is tagged by a model that saw the gold of the other folds."""
    labeller = GoldLabeller(corpus.data / "bench" / f"{SETS[lang]}.gold")
    found = []
    for fold in range(FOLDS):
        gold = list(labeller.label(one for n, one in enumerate(sentences) if n % FOLDS != fold))
        model = corpus.model(f"{name}-{fold}", lang, partial(list, silver + gold))
        found += extractions(model, sentences[fold::FOLDS])
    return found


def verb(extraction: Extraction) -> tuple[str, int | None]:
    return extraction.sent_id, extraction.relation.head


def filling_gaps(rules: list[Extraction], model: list[Extraction]) -> list[Extraction]:
    """The rules, and the model for the relations that they say nothing about."""
    covered = {(one.sent_id, word) for one in rules for word in one.relation.ids or [None]}
    return rules + [one for one in model if verb(one) not in covered]


def voting(rules: list[Extraction], model: list[Extraction]) -> list[Extraction]:
    """The rules, at half the confidence where the model does not find the same relation."""
    seen = {(one.sent_id, word) for one in model for word in one.relation.ids or [None]}
    return [one if verb(one) in seen else replace(one, confidence=one.confidence / 2) for one in rules]


def column(corpus: Corpus, lang: str) -> dict[str, str]:
    bench = corpus.data / "bench"
    sentences = list(read_conllu(bench / f"{SETS[lang]}.conllu"))
    rules = extractions(load_grammar("clauses", lang), sentences)
    taught = full_model(corpus, lang)
    silver = corpus.labelled("news", lang, "clauses")[:SILVER_SENTENCES]
    mixed = cross_validated(corpus, "silver-gold", lang, sentences, silver)
    found = {
        "`clauses` rules": rules,
        "CRF on silver data": extractions(taught, sentences),
        "CRF on gold": cross_validated(corpus, "gold", lang, sentences, []),
        "CRF on silver data and gold": mixed,
        "rules, and that CRF for relations that they miss": filling_gaps(rules, mixed),
        "rules, with that CRF's vote in the confidence": voting(rules, mixed),
    }
    gold = bench / f"{SETS[lang]}.gold"
    # The PUD gold holds asserted facts only.
    results = {name: evaluate(one, gold, "carb", asserted_only=lang != "en") for name, one in found.items()}
    return {name: percent(result.score.f1) for name, result in results.items()}


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """CaRB F1 of rules and CRF together, and of silver data with gold, cross-validated."""
    columns = [column(corpus, lang) for lang in SETS]
    yield table(["system", *SETS.values()], ([n, *(c.get(n, "") for c in columns)] for n in columns[-1]))


if __name__ == "__main__":
    main()
