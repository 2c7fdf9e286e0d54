"""The wrong and the missed tuples of each sentence, as text to read."""

import re
from collections.abc import Iterator, Sequence

from oie.scoring.propositions import Proposition
from oie.scoring.results import Result, SentenceResult


def list_mistakes(result: Result, below: float = 0.75) -> Iterator[str]:
    """A paragraph for each sentence with an extraction or a gold fact whose credit is below the limit."""
    for sentence in result.sentences:
        if lines := [*_wrong(sentence, below), *_missed(sentence, below)]:
            heading = f"[{sentence.sent_id}] {sentence.text}" if sentence.sent_id else sentence.text
            yield "\n  ".join([heading, *lines])


def _wrong(sentence: SentenceResult, below: float) -> Iterator[str]:
    wordings = [wording for fact in sentence.gold for wording in fact.wordings]
    for judgement in sentence.judgements:
        if judgement.credit < below:
            predicted = judgement.predicted
            rule = f"  <{predicted.extraction.rule}>" if predicted.extraction else ""
            yield f"{_label('wrong', judgement.credit)}{predicted}{rule}"
            near = wordings if judgement.gold is None else sentence.gold[judgement.gold].wordings
            if near:
                yield f"{_label('  nearest')}{_nearest(near, [predicted])}"


def _missed(sentence: SentenceResult, below: float) -> Iterator[str]:
    predicted = [judgement.predicted for judgement in sentence.judgements]
    for fact in sentence.gold:
        if fact.credit < below and fact.wordings:
            yield f"{_label('missed', fact.credit)}{_nearest(fact.wordings, predicted)}"


def _label(word: str, credit: float = 0) -> str:
    return f"{word} {credit:.0%}".ljust(11) if credit else word.ljust(11)


def _nearest(wordings: Sequence[Proposition], predicted: Sequence[Proposition]) -> Proposition:
    return max(wordings, key=lambda wording: max((_likeness(wording, p) for p in predicted), default=0))


def _likeness(wording: Proposition, predicted: Proposition) -> float:
    """The share of words in common, summed over the slots. Optional words count only where they are used."""
    likeness = 0.0
    for slot, text in zip(wording.elements, predicted.elements, strict=True):
        words = set(text.split())
        allowed = set(re.sub(r"[\[\]]", "", slot).split())
        required = set(re.sub(r"\[[^\[\]]*\]", "", slot).split())
        likeness += len(words & allowed) / (len(words | required) or 1)
    return likeness
