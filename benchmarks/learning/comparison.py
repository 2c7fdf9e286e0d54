"""python benchmarks/learning/comparison.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial
from time import process_time

from corpus import Corpus, benchmark, extractions
from thesis_tables import training_part

from oie import Extractor, load_grammar, read_conllu
from oie.scoring import evaluate
from oie.scoring.tables import percent, table

LANGUAGES = ("es", "fr")
ROUNDS = 3


def column(corpus: Corpus, lang: str) -> dict[str, tuple[float, float]]:
    """Each system's F1, and its words a CPU second."""
    projected = partial(training_part, corpus, lang, "tree")
    systems: dict[str, Extractor] = {
        "`clauses` rules": load_grammar("clauses", lang),
        "CRF": corpus.model("tree", lang, projected),
    }
    systems |= {f"biLSTM `{v}`": corpus.model("tree", lang, projected, "bilstm", v) for v in ("TD", "D", "T")}
    name = corpus.data / "bench" / f"carb-pud-{lang}"
    sentences = list(read_conllu(f"{name}.conllu"))
    figures = {}
    for label, system in systems.items():
        seconds = []
        for _ in range(ROUNDS):
            start = process_time()
            found = extractions(system, sentences)
            seconds.append(process_time() - start)
        score = evaluate(found, f"{name}.gold", "carb", asserted_only=True).score
        figures[label] = score.f1, sum(map(len, sentences)) / min(seconds)
    return figures


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """The rules beside models that were trained by projection alone, on gold that no teacher labelled."""
    columns = [column(corpus, lang) for lang in LANGUAGES]
    rows = (
        [name, *(percent(one[name][0]) for one in columns), int(round(speed, -3))]
        for name, (_, speed) in columns[-1].items()
    )
    yield table(["system", *(f"carb-pud-{lang}" for lang in LANGUAGES), "words a CPU second"], rows)


if __name__ == "__main__":
    main()
