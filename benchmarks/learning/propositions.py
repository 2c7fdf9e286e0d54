"""python benchmarks/learning/propositions.py DATA_FOLDER CACHE_FOLDER"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from corpus import HELD_OUT, Corpus, benchmark
from imitation import training_part

from oie import Extraction, Extractor
from oie.learning.facts import LabelledSentence
from oie.scoring.tables import percent, table


def as_words(propositions: Iterable[Extraction]) -> list[str]:
    """The sequence that the thesis scores: each predicate, role, separator and word is one item."""
    words = []
    for one in propositions:
        words += [*one.relation.text.split(), ":("]
        for number, argument in enumerate(one.arguments):
            words += [*["::"] * bool(number), argument.role, *argument.text.split()]
        words.append(");")
    return words


def items(propositions: list[Extraction]) -> dict[str, Counter[object]]:
    """What each measure but the word precision counts, as bags."""
    bags: dict[str, Counter[object]] = {
        "soft precision": Counter(as_words(propositions)),
        "exact propositions": Counter(tuple(as_words([one])) for one in propositions),
        "predicates": Counter(one.relation.text for one in propositions),
    }
    for one in propositions:
        for argument in one.arguments:
            kind, mark, _ = argument.role.partition("_")
            name = f"`{kind}_*`" if mark and kind in ("prep", "conj") else f"`{argument.role}`"
            bags.setdefault(name, Counter())[one.relation.text, argument.role, argument.text] += 1
    return bags


def measures(extractor: Extractor, examples: list[LabelledSentence]) -> str:
    right, found, wanted = Counter[str](), Counter[str](), Counter[str]()
    for example in examples:
        ours, theirs = extractor.extract(example.sentence), example.extractions()
        right["word precision"] += sum(map(str.__eq__, as_words(ours), as_words(theirs)))
        found["word precision"] += len(as_words(ours))
        wanted["word precision"] += len(as_words(theirs))
        teacher = items(theirs)
        wanted.update({name: bag.total() for name, bag in teacher.items()})
        for name, bag in items(ours).items():
            right[name] += (bag & teacher.get(name, Counter())).total()
            found[name] += bag.total()
    rows = (
        [name, found[name], percent(right[name] / found[name]), percent(right[name] / (wanted[name] or 1))]
        for name in sorted(found, key=lambda name: -found[name] if name.startswith("`") else -float("inf"))
    )
    return table(["measure", "written", "precision", "recall"], rows)


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """How the sequence model imitates German `props`, by the measures of Anthofer (2017, section 4.5)."""
    model = corpus.model("props", "de", partial(training_part, corpus, "de", "props"), "seq2seq")
    yield measures(model, corpus.labelled("europarl", "de", "props")[-HELD_OUT:])
    yield str(model.model.training)


if __name__ == "__main__":
    main()
