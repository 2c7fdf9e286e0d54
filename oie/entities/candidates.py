"""The earlier mentions that an anaphor may point to, each with what is true of the two as a pair."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from oie.entities.mentions import Mention
from oie.entities.referents import Referent

Pair = tuple[str, ...]

_FARTHEST = 4
_DISTANCES = [*(f"distance={count}" for count in range(_FARTHEST + 1)), "distance=far"]
_SENTENCES_KEPT = 10
_MOST_CANDIDATES = 40
_ENOUGH_CANDIDATES = 5
"""So many within two sentences outweigh all that lie further back."""
_CROWD = 8
"""Mentions in the present sentence and the one before."""
_OPENING = 3
"""Sentences, among which may be a title."""
_POSITION = attrgetter("position")
_UNSURE = "type=?"
_MOST_RIVALS = 4
"""A description is compared with the latest so many referents of its noun, and of its type."""


class Candidates:
    """Each list in here is bounded, so a mention costs the same on any page of a book."""

    def __init__(self) -> None:
        self._recent: deque[list[Mention]] = deque(maxlen=_SENTENCES_KEPT)
        self._called: defaultdict[str, dict[Referent, None]] = defaultdict(dict)
        """By noun, and named ones by type too; the latest last."""
        self._lead: Referent | None = None
        self._topics: dict[str | None, Referent] = {}
        """For each type, the named referent with most mentions."""

    @property
    def is_crowded(self) -> bool:
        return sum(map(len, islice(self._recent, 2))) >= _CROWD

    def begin_sentence(self) -> None:
        self._recent.appendleft([])

    def add(self, mention: Mention) -> None:
        referent, marks = mention.referent, mention.marks
        if mention.agreement:
            self._recent[0].append(mention)
        if mention.sort == "description":
            if "predicative" not in marks:
                self.call(referent, mention.noun)
        elif "noun" in marks:
            self.call(referent, marks["noun"])
        if referent.is_named:
            self.call_by_type(referent)
            if "introduced" in marks and mention.place < _OPENING and not self._lead:
                self._lead, referent.is_lead = referent, True

    def call_by_type(self, referent: Referent) -> None:
        if referent.is_named:
            type = referent.type or referent.likely_type
            self.call(referent, f"type={type}")
            if not referent.type and type != "person":
                self.call(referent, _UNSURE)
            if len(referent.mentions) > len(self._topics.setdefault(type, referent).mentions):
                self._topics[type] = referent

    def call(self, referent: Referent, noun: str) -> None:
        called = self._called[noun]
        called.pop(referent, None)
        called[referent] = None
        if len(called) > _MOST_RIVALS:
            del called[next(each for each in called if not each.is_lead)]

    def agreeing(self, pronoun: Mention, barred: list[Referent]) -> Iterator[tuple[Mention, Pair]]:
        """Nearest first. A heading adds no distance, nor does a quotation for a pronoun outside it."""
        wanted, left, distance, is_first = pronoun.agreement, _MOST_CANDIDATES, 0, True
        earliest = pronoun.place + 1
        for mentions in self._recent:
            earliest -= 1
            fitting = [each for each in mentions[-_MOST_CANDIDATES:] if each.agreement & wanted]
            fitting.sort(key=_POSITION, reverse=True)
            for each in fitting:
                if not (agreement := each.narrowed_agreement) & wanted or each.referent in barred:
                    continue
                pair = self._pair(pronoun, each, distance)
                if agreement & ~wanted:
                    pair.append("unsure-agreement")
                if is_first and "follows" not in pair:
                    pair.append("nearest")
                    is_first = False
                yield each, tuple(pair)
                if not (left := left - 1):
                    return
            distance += not distance or any(
                "subject" in each.marks and (pronoun.quotation or not each.quotation) for each in mentions
            )
            if distance > _FARTHEST or (distance > 2 and _MOST_CANDIDATES - left >= _ENOUGH_CANDIDATES):
                break
        for topic in dict.fromkeys([self._topics.get("person"), self._lead]):
            if topic and topic not in barred:
                last = topic.mentions[-1]
                if last.place < earliest and last.narrowed_agreement & wanted:
                    yield last, tuple(self._pair(pronoun, last, _FARTHEST + 1))

    def may_describe(self, description: Mention) -> bool:
        """A quick way out for most descriptions."""
        return description.noun in self._called or "classifying" in description.marks

    def described(self, description: Mention, barred: list[Referent]) -> Iterator[tuple[Mention, Pair]]:
        """The last mentions of what was called by this noun before, or is named and of the noun's type."""
        marks = description.marks
        same_noun = self._called.get(description.noun, {})
        type = marks.get("type")
        named = self._called[f"type={type}"] | self._called[_UNSURE] if "classifying" in marks else {}
        if named:
            yield from self._doubtful_subjects(description)
        for referent in same_noun | named:
            naming = referent.naming
            if referent in barred or not naming or not description.number & naming.number:
                continue
            if referent in same_noun:
                fit = ["same-noun"]
            elif referent.kind not in (None, marks.get("kind")) or referent.type not in (None, type):
                continue
            elif referent.kind:
                fit = ["same-kind"]
            else:
                fit = [] if (referent.type or referent.likely_type) == type else ["other-type"]
            if len(description.words) > 1:
                if not set(description.words) <= set(naming.words):  # the south wing is not the north wing
                    continue
                fit.append("same-words")
            latest = referent.mentions[-3:]
            for each in latest:
                if each.place == latest[-1].place:
                    distance = min(description.place - each.place, _FARTHEST + 1)
                    yield each, tuple(self._pair(description, each, distance) + fit)

    def _doubtful_subjects(self, description: Mention) -> Iterator[tuple[Mention, Pair]]:
        """`The company` may go on with an `it` that was left unresolved, rather than with another name."""
        for each in self._recent[1] if len(self._recent) > 1 else ():
            if each.shares and "subject" in each.marks and each.agreement & description.number:
                yield each, (*self._pair(description, each, 1), "same-kind")

    def _pair(self, anaphor: Mention, antecedent: Mention, distance: int) -> list[str]:
        referent = antecedent.referent
        pair = [_DISTANCES[distance]]
        if not distance:
            if antecedent.position > anaphor.position:
                pair.append("follows")
            for label, other in anaphor.links:
                if other is antecedent:
                    pair.append(label)
        if referent.type:
            pair.append(f"type={referent.type}")
        elif referent.likely_type:
            pair.append(f"likely-type={referent.likely_type}")
        if referent.is_named:
            pair += ("named", "lead") if referent.is_lead else ("named",)
        if (count := len(referent.mentions)) > 1:
            pair.append("mentions=several" if count < 5 else "mentions=many")
            if self._topics.get(referent.type or referent.likely_type) is referent:
                pair.append("topic")
        if anaphor.quotation is not antecedent.quotation:
            pair.append("into-quotation" if antecedent.quotation else "out-of-quotation")
        if antecedent.label == anaphor.label and antecedent.governor == anaphor.governor:
            pair.append("same-governor")
        return pair
