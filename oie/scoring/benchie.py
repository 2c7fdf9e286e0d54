"""The BenchIE measure (Gashteovski et al. 2022): an extraction must be an accepted wording of a fact."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from oie.data import InputError
from oie.reading.files import PathName
from oie.scoring.propositions import Proposition, read_rows
from oie.scoring.results import (
    GoldFact,
    Judgement,
    Result,
    Score,
    SentenceResult,
    Tally,
    precision_recall_curve,
    thresholds,
)

_SENTENCE = re.compile(r"sent_id:\s*(\S+)\s*(.*)")
_CLUSTER = re.compile(r"\S+\s*-+>\s*Cluster\s*\d+\s*:?")  # the published files vary the arrow
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


class GoldSentence(Struct):
    text: str
    facts: list[list[Proposition]]
    """Each fact's accepted wordings, with optional words in brackets."""


def read_gold(file: PathName) -> dict[str, GoldSentence]:
    """The sentences by their ids."""
    gold: dict[str, GoldSentence] = {}
    sent_id = None
    for number, cells in read_rows(file):
        line = " ".join(" ".join(cells).split())
        fault = None
        if heading := _SENTENCE.fullmatch(line):
            sent_id = heading[1]
            if sent_id in gold:
                fault = f"the sentence id `{sent_id}` is used twice"
            gold[sent_id] = GoldSentence(heading[2], [])
        elif sent_id is None:
            fault = "BenchIE gold begins with `sent_id:ID`, a tab and the sentence"
        elif _CLUSTER.fullmatch(line):
            gold[sent_id].facts.append([])
        elif len(slots := [slot.strip() for slot in line.split("-->")]) != 3:
            fault = "expected `subject --> relation --> object`, `ID--> Cluster N:` or `sent_id:ID`"
        elif not gold[sent_id].facts:
            fault = f"a wording needs a line `{sent_id}--> Cluster 1:` above it"
        else:
            gold[sent_id].facts[-1].append(Proposition(sent_id, slots[1], (slots[0], slots[2])))
        if fault:
            raise InputError(fault, str(file), number)
    return gold


def score(predicted: Iterable[Proposition], gold: Mapping[str, GoldSentence]) -> Result:
    found = defaultdict(list)
    for proposition in predicted:
        found[proposition.sentence].append(proposition)
    sentences = [_judge(sent_id, found.pop(sent_id, []), wanted) for sent_id, wanted in gold.items()]
    curve = precision_recall_curve(sentences)
    overall = Score(curve[-1].precision, curve[-1].recall) if curve else Score(0, 0)
    return Result(overall, curve, sentences, sum(map(len, found.values())))


def _judge(sent_id: str, predicted: list[Proposition], gold: GoldSentence) -> SentenceResult:
    judgements = []
    for proposition in predicted:
        fact = _first_fact(proposition, gold.facts)
        judgements.append(Judgement(proposition, float(fact is not None), fact))

    tallies = {}
    hit: set[int | None] = set()
    for threshold in thresholds(predicted):
        kept = [judgement.gold for judgement in judgements if judgement.predicted.confidence >= threshold]
        hit = set(kept) - {None}
        tallies[threshold] = Tally(len(hit), len(hit) + kept.count(None), len(hit))
    facts = [GoldFact(wordings, float(index in hit)) for index, wordings in enumerate(gold.facts)]
    return SentenceResult(gold.text, sent_id, judgements, facts, tallies)


def _first_fact(predicted: Proposition, facts: list[list[Proposition]]) -> int | None:
    slots = predicted.elements
    for index, wordings in enumerate(facts):
        if any(all(map(accepts, wording.elements, slots)) for wording in wordings):
            return index
    return None


@lru_cache(maxsize=4096)
def accepts(wording: str, text: str) -> bool:
    """Whether some choice of the wording's bracketed parts spells the text, however wide the spaces.

    It follows every place in the text that the parts so far can reach, and never lists the choices.
    """
    text = " ".join(["", *text.split(), ""])
    places = {1}
    for index, part in enumerate(_OPTIONAL.split(wording + " ")):
        reached = set()
        for place in places:
            rest = part.lstrip() if text[place - 1] == " " else part
            if text.startswith(rest, place):
                reached.add(place + len(rest))
        places = places | reached if index % 2 else reached
        if not places:
            return False
    return len(text) in places
