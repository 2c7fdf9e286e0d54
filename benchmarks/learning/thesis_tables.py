"""python benchmarks/learning/thesis_tables.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator
from functools import partial

from corpus import HELD_OUT, TARGETS, Corpus, benchmark, count_facts, extractions

from oie import Extractor, load_grammar, read_conllu
from oie.learning.alignment import parse_links
from oie.learning.facts import LabelledSentence
from oie.learning.projection import Method
from oie.scoring import ElementsResult, evaluate, paired_t_test
from oie.scoring.elements import ELEMENTS, MATCHES
from oie.scoring.tables import percent, table

T, TD, D, CRF, BASELINE = "biLSTM `T`", "biLSTM `TD`", "biLSTM `D`", "CRF `thesis`, `plain`", "`baseline`"

# Naithani (2018), Tables 4.1 to 4.6: the F1 of first argument, relation and second argument.
PUBLISHED_SYSTEMS = T, TD, D, CRF, BASELINE
PUBLISHED = {
    ("de", "overlap"): [(46, 32, 27), (48, 34, 25), (51, 34, 29), (39, 34, 19), (20, 6, 14)],
    ("de", "exact"): [(30, 10, 6), (32, 12, 7), (39, 14, 8), (33, 17, 4), (10, 6, 0.5)],
    ("es", "overlap"): [(38, 39, 31), (39, 41, 36), (44, 42, 33), (27, 27, 19), (21, 33, 28)],
    ("es", "exact"): [(26, 17, 12), (28, 19, 13), (17.6, 20, 12), (19, 15, 6), (7, 11, 3)],
    ("fr", "overlap"): [(56, 43, 38), (53, 43, 38), (57, 47, 36), (21, 20, 13), (28, 33, 29)],
    ("fr", "exact"): [(41, 18, 11), (40, 17, 12), (42, 21, 12), (14, 10, 3), (10, 8, 2)],
}
# Table 4.7: the tuples whose arguments match and their relations' BLEU, by overlap and then exactly.
PUBLISHED_FRENCH = {T: (82, 11, 22, 41), TD: (58, 14, 35, 51), D: (76, 22, 45, 61), CRF: (26, 4, 20, 70)}


def training_part(corpus: Corpus, lang: str, method: Method) -> list[LabelledSentence]:
    return corpus.projected("europarl", lang, method)[:-HELD_OUT]


def systems(corpus: Corpus, lang: str) -> dict[str, Extractor]:
    tree, plain = (partial(training_part, corpus, lang, method) for method in ("tree", "plain"))
    return {
        BASELINE: load_grammar("baseline", lang),
        "`clauses` rules": load_grammar("clauses", lang),
        CRF: corpus.model("plain", lang, plain, "crf", "thesis"),
        "CRF, `plain`": corpus.model("plain", lang, plain),
        "CRF": corpus.model("tree", lang, tree),
        T: corpus.model("tree", lang, tree, "bilstm", "T"),
        D: corpus.model("tree", lang, tree, "bilstm", "D"),
        TD: corpus.model("tree", lang, tree, "bilstm", "TD"),
    }


def element_tables(corpus: Corpus, lang: str, number: int) -> Iterator[str]:
    test = corpus.projected("europarl", lang, "plain")[-HELD_OUT:]
    gold = [extraction for example in test for extraction in example.extractions()]
    results: dict[str, ElementsResult] = {
        name: evaluate(extractions(system, (example.sentence for example in test)), gold, "elements")
        for name, system in systems(corpus, lang).items()
    }
    for offset, match in enumerate(MATCHES):
        published_f1 = dict(zip(PUBLISHED_SYSTEMS, PUBLISHED[lang, match], strict=True))
        rows = []
        for name, result in results.items():
            scores = [result.of(match, element) for element in ELEMENTS]
            cells = [f"{100 * s.precision:.0f} / {100 * s.recall:.0f} / {percent(s.f1)}" for s in scores]
            p = max(paired_t_test(result, results[BASELINE], match, element) or 0 for element in ELEMENTS)
            published = ", ".join(map(str, published_f1.get(name, ())))
            rows.append([name, *cells, published, "" if name == BASELINE else f"{p:.0e}"])
        yield f"### Table 4.{number + offset}: {lang}, {match} match"
        yield table(["system", "first argument", "relation", "second argument", "published F1", "p"], rows)


def french_table(corpus: Corpus) -> str:
    bench = corpus.data / "bench"
    sentences = list(read_conllu(bench / "carb-pud-fr.conllu"))
    rows = []
    for name, system in systems(corpus, "fr").items():
        result = evaluate(extractions(system, sentences), bench / "carb-pud-fr.gold", "elements")
        cells = [cell for m in MATCHES for cell in (len(result.relations[m]), percent(result.bleu(m)))]
        rows.append([name, *cells, ", ".join(map(str, PUBLISHED_FRENCH.get(name, ())))])
    return table(["system", "overlap: matched", "BLEU", "exact: matched", "BLEU", "published"], rows)


def data_row(corpus: Corpus, lang: str) -> list[str]:
    """The alignment error rate is that of Och and Ney."""
    found = sure = hits = 0
    for links, (_, _, gold) in zip(corpus.links("gold", lang), corpus.gold_links(lang), strict=True):
        certain = parse_links(" ".join(link for link in gold.split() if "-" in link))
        found, sure = found + len(links), sure + len(set(certain))
        hits += len(set(links) & set(certain)) + len(set(links) & set(parse_links(gold)))
    offered = count_facts(corpus.labelled("europarl", "en", "clauses")[:-HELD_OUT])
    kept = (count_facts(training_part(corpus, lang, method)) / offered for method in ("plain", "tree"))
    return [lang, percent(1 - hits / (found + sure)), *map(percent, kept)]


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """Tables 4.1 to 4.7 of Naithani (2018). Each cell is precision / recall / F1."""
    header = ["language", "alignment error rate", "tuples kept by `plain`", "tuples kept by `tree`"]
    yield table(header, [data_row(corpus, lang) for lang in TARGETS])
    for index, lang in enumerate(TARGETS):
        yield from element_tables(corpus, lang, 1 + 2 * index)
    yield "### Table 4.7: French relations"
    yield french_table(corpus)


if __name__ == "__main__":
    main()
