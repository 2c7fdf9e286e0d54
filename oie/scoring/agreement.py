"""The facts from a parser's tree held against those from the gold tree of the same text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from oie.data import Argument, Extraction, Relation, Sentence
from oie.data.confidence import Confidence
from oie.data.cues import Cues
from oie.data.results import Result

# How often a fact is true that the gold tree does not give, by a model's reading of such facts in English.
REWORDED = 0.55
"""The gold tree has one that joins the same words, with more or fewer words around them."""
REQUOTED = 0.8
"""The same where the object is a clause, which is given whole: it mostly differs in where it ends."""
UNSUPPORTED = 0.2
IN_A_ROW = 0.15
"""Added to any of these if the fact is an unbroken stretch of the sentence, which a wrong tree harms less."""

Wording = tuple[str, ...]
Slots = Sequence[Relation | Argument]

_WORD = re.compile(r"[^\W_]+")


class Comparison(NamedTuple):
    gold: Result
    parsed: list[Result]
    """The parser may see several sentences in the text."""

    @property
    def wanted(self) -> dict[Wording, Extraction]:
        return _asserted([self.gold])

    @property
    def found(self) -> dict[Wording, Extraction]:
        return _asserted(self.parsed)

    @property
    def extra(self) -> list[Extraction]:
        wanted = self.wanted
        return [fact for wording, fact in self.found.items() if wording not in wanted]

    @property
    def missed(self) -> list[Extraction]:
        found = self.found
        return [fact for wording, fact in self.wanted.items() if wording not in found]

    def above(self, threshold: float, confidence: Confidence | None = None) -> "Comparison":
        """Without the parser's facts that fall below the threshold, by their own confidence or a new one."""
        parsed = []
        for sentence, facts in self.parsed:
            estimates = [fact.confidence for fact in facts]
            if confidence:
                trust = confidence.trust(facts, sentence) or [1] * len(facts)
                estimates = list(map(confidence.estimate, facts, repeat(sentence), trust))
            parsed.append((sentence, [f for f, e in zip(facts, estimates, strict=True) if e >= threshold]))
        return Comparison(self.gold, parsed)

    def credits(self) -> Iterator[tuple[Sentence, Extraction, float]]:
        """Each of the parser's facts, with the probability that it is true, going by the gold tree."""
        tree, wanted = self.gold
        wordings = {(_wording(fact), fact.asserted) for fact in wanted}
        for sentence, facts in self.parsed:
            cues = Cues(sentence)
            for fact in facts:
                if (_wording(fact), fact.asserted) in wordings:
                    yield sentence, fact, 1
                else:
                    credit = UNSUPPORTED
                    if any(_is_alike(fact, sentence, other, tree) for other in wanted):
                        credit = REQUOTED if _ends_in_clause(fact, sentence) else REWORDED
                    yield sentence, fact, credit if cues.has_gaps(fact) else credit + IN_A_ROW


class Agreement(NamedTuple):
    """Counts of asserted facts: from the parser's trees, from the gold trees, and from both."""

    found: int
    wanted: int
    both: int

    @property
    def precision(self) -> float:
        return self.both / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.both / max(self.wanted, 1)


def agreement(comparisons: Iterable[Comparison]) -> Agreement:
    pairs = [(comparison.found.keys(), comparison.wanted.keys()) for comparison in comparisons]
    return Agreement(
        sum(len(found) for found, _ in pairs),
        sum(len(wanted) for _, wanted in pairs),
        sum(len(found & wanted) for found, wanted in pairs),
    )


def _wording(fact: Extraction) -> Wording:
    slots: Slots = [fact.relation, *fact.arguments]
    return tuple(" ".join(_WORD.findall(slot.text.casefold())) for slot in slots)


def _asserted(results: list[Result]) -> dict[Wording, Extraction]:
    return {_wording(fact): fact for _, facts in results for fact in facts if fact.asserted}


def _is_alike(fact: Extraction, parse: Sentence, gold: Extraction, tree: Sentence) -> bool:
    """Whether they have one status, and relation, subject and object hold each other's heads.

    The fact's further arguments must be among the gold one's, which may have more.
    """
    shift = (parse.offset or 0) - (tree.offset or 0)
    ours, theirs = _parts(fact), _parts(gold)
    objects = [argument for argument in theirs[-1] if len(theirs[-1]) == 1 or argument.role == "object"]
    return (
        (fact.asserted, fact.negated) == (gold.asserted, gold.negated)
        and all(map(_heads_within, ours, repeat(parse), repeat(shift), theirs))
        and all(map(_heads_within, (*theirs[:2], objects), repeat(tree), repeat(-shift), ours))
    )


def _ends_in_clause(fact: Extraction, sentence: Sentence) -> bool:
    heads = (argument.head for argument in fact.arguments[1:][-1:])
    return any(head and sentence.deprels[head - 1].startswith(("ccomp", "csubj")) for head in heads)


def _parts(fact: Extraction) -> tuple[Slots, Sequence[Argument], Sequence[Argument]]:
    return [fact.relation], fact.arguments[:1], fact.arguments[1:]


def _heads_within(slots: Slots, sentence: Sentence, shift: int, others: Slots) -> bool:
    """`shift` turns a place in the sentence into one in that of the other slots."""
    spans = [span for other in others for span in other.spans]
    return all(
        any(start <= sentence.starts[slot.head - 1] + shift < end for start, end in spans)
        for slot in slots
        if slot.head
    )
