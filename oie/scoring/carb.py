"""The CaRB measure (Bhardwaj, Aggarwal and Mausam 2019): tuples earn credit for the words that they share."""

from collections import defaultdict
from collections.abc import Iterable

from oie.scoring.propositions import Proposition, sentence_key
from oie.scoring.results import (
    GoldFact,
    Judgement,
    Result,
    Score,
    SentenceResult,
    Tally,
    area_under,
    precision_recall_curve,
    ratio,
    thresholds,
)

# These words belong to the measure's definition, whatever the language of the text.
_FORMS_OF_BE = frozenset(["be", "is", "am", "are", "was", "were", "been", "being"])
_VERBS_OF_SAYING = ("said", "told", "added", "adds", "says")

Slots = list[list[str]]
"""The words of the relation, the first argument and all other arguments, as far as the tuple has them."""


def score(predicted: Iterable[Proposition], gold: Iterable[Proposition]) -> Result:
    found = by_sentence(predicted)
    sentences = [_judge(found.pop(key, []), wanted) for key, wanted in by_sentence(gold).items()]
    curve = precision_recall_curve(sentences)
    best = max(reversed(curve), key=lambda point: point.f1) if curve else Score(0, 0)
    return Result(best, curve, sentences, sum(map(len, found.values())), area_under(curve))


def by_sentence(propositions: Iterable[Proposition]) -> dict[str, list[Proposition]]:
    grouped = defaultdict(list)
    text, key = "", ""
    for proposition in propositions:
        if proposition.sentence != text:
            text, key = proposition.sentence, sentence_key(proposition.sentence)
        grouped[key].append(proposition)
    return grouped


def _judge(predicted: list[Proposition], gold: list[Proposition]) -> SentenceResult:
    slots = [_slots(proposition) for proposition in predicted]
    scores = [_scores_against(wanted, slots) for wanted in gold]
    best_first = sorted((-pair[0], g, p) for g, row in enumerate(scores) for p, pair in enumerate(row))

    tallies = {}
    partner: dict[int, int] = {}
    recalls = [0.0] * len(gold)
    for threshold in thresholds(predicted):
        kept = {p for p, proposition in enumerate(predicted) if proposition.confidence >= threshold}
        partner = one_to_one((g, p) for _, g, p in best_first if p in kept)
        recalls = [max(row[p][1] for p in kept) for row in scores]
        tallies[threshold] = Tally(sum(scores[g][p][0] for p, g in partner.items()), len(kept), sum(recalls))

    judgements = []
    for p, proposition in enumerate(predicted):
        credit = scores[partner[p]][p][0] if p in partner else 0.0
        judgements.append(Judgement(proposition, credit, partner[p] if credit else None))
    facts = [GoldFact([wanted], recall) for wanted, recall in zip(gold, recalls, strict=True)]
    return SentenceResult(gold[0].sentence, None, judgements, facts, tallies)


def one_to_one(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """The gold index for each predicted one, taking the (gold, predicted) pairs greedily in their order."""
    partner: dict[int, int] = {}
    taken = set()
    for gold, predicted in pairs:
        if predicted not in partner and gold not in taken:
            partner[predicted] = gold
            taken.add(gold)
    return partner


def _slots(proposition: Proposition) -> Slots:
    first, relation, rest = proposition.elements
    return [relation.split(), first.split(), rest.split()][: 1 + len(proposition.arguments)]


def _scores_against(gold: Proposition, predicted: list[Slots]) -> list[tuple[float, float]]:
    wanted = _slots(gold)
    if any(verb in gold.relation for verb in _VERBS_OF_SAYING):
        return [
            max(_compare(slots, wanted), _compare([slots[0], *slots[:0:-1]], wanted)) for slots in predicted
        ]
    return [_compare(slots, wanted) for slots in predicted]


def _compare(predicted: Slots, gold: Slots) -> tuple[float, float]:
    """The precision and recall of one pair."""
    if len(predicted) < len(gold):
        return 0.0, 0.0
    spare = _left_over(predicted[0], gold[0])
    shared = len(predicted[0]) - len(spare) + ("be" in spare and not _FORMS_OF_BE.isdisjoint(gold[0]))
    if not shared:
        return 0.0, 0.0
    for words, wanted in zip(predicted[1:], gold[1:], strict=False):
        shared += len(words) - len(_left_over(words, wanted))
    return ratio(shared, sum(map(len, predicted[: len(gold)]))), ratio(shared, sum(map(len, gold)))


def _left_over(words: list[str], wanted: list[str]) -> list[str]:
    spare = words.copy()
    for word in wanted:
        if word in spare:
            spare.remove(word)
    return spare
