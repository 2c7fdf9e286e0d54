"""python benchmarks/learning/house_style.py DATA_FOLDER CACHE_FOLDER"""

from collections.abc import Iterator, Sequence

from corpus import Corpus, benchmark, extractions

from oie import Extraction, Sentence, load_grammar, read_conllu
from oie.learning.extractor import ModelExtractor
from oie.learning.labelling import GoldLabeller
from oie.learning.learners import fit
from oie.learning.start import Start
from oie.scoring import carb, read_carb_gold, sentence_key
from oie.scoring.propositions import read_carb
from oie.scoring.tables import percent, table

FOLDS = 5
CLAUSES = load_grammar("clauses", "en")


class Gold:
    def __init__(self, corpus: Corpus, name: str) -> None:
        folder = corpus.data / "bench"
        self.sentences = list(read_conllu(next(folder.glob(f"{name}.conllu*"))))
        self.labeller = GoldLabeller(folder / f"{name}.gold")
        self.tuples = read_carb_gold(folder / f"{name}.gold")

    def model(self, sentences: Sequence[Sentence], starts_from_grammar: bool) -> ModelExtractor:
        start = Start(CLAUSES) if starts_from_grammar else None
        return ModelExtractor(fit(self.labeller.label(sentences), start=start), "en")

    def scores(self, found: list[Extraction], tested: Sequence[Sentence]) -> list[str]:
        """On those sentences, and on the last third of the set, by which nothing was chosen."""
        scores = []
        for sentences in (tested, self.sentences[len(self.sentences) * 2 // 3 :]):
            keys = {sentence_key(sentence.text) for sentence in sentences}
            wanted = [one for one in self.tuples if sentence_key(one.sentence) in keys]
            scores.append(percent(carb.score(read_carb(found), wanted).score.f1))
        return scores


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """How well a CRF learns the style of people's labels, alone and starting from `clauses`."""
    lsoie = Gold(corpus, "carb-lsoie-en")
    half = len(lsoie.sentences) // 2
    test = lsoie.sentences[half:]
    rows = [["LSOIE", "`clauses`", *lsoie.scores(extractions(CLAUSES, test), test)]]
    for size in (300, half):
        for starts in (False, True):
            found = extractions(lsoie.model(lsoie.sentences[:size], starts), test)
            name = f"CRF{' from `clauses`' * starts}, {size:,} sentences"
            rows.append(["LSOIE", name, *lsoie.scores(found, test)])

    gold = Gold(corpus, "carb-en")
    rows.append(["CaRB", "`clauses`", *gold.scores(extractions(CLAUSES, gold.sentences), gold.sentences)])
    found = []
    for fold in range(FOLDS):
        others = [sentence for number, sentence in enumerate(gold.sentences) if number % FOLDS != fold]
        found += extractions(gold.model(others, True), gold.sentences[fold::FOLDS])
    rows.append(["CaRB", f"CRF from `clauses`, {FOLDS} folds", *gold.scores(found, gold.sentences)])
    yield table(["gold", "extractor", "F1", "F1, last third"], rows)


if __name__ == "__main__":
    main()
