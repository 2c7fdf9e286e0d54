"""Going through a document sentence by sentence, and finding what each mention refers to."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from oie.entities.mentions import Mention
from oie.entities.names import Names
from oie.entities.referents import Referent

CERTAINTY = 0.7
"""An anaphor is resolved only if one referent is at least so likely."""

_SENTENCES_BACK = 4
_MOST_CANDIDATES = 60
_MOST_RIVALS = 4
"""A description is compared with the latest so many referents of its noun, and of its type."""
_DISTANCES = [f"distance={count}" for count in range(_SENTENCES_BACK + 1)]
_NONE = ("none",)


class Candidate(NamedTuple):
    antecedent: Mention | None
    """None stands for there being no antecedent."""
    pair: tuple[str, ...]
    odds: float


class Discourse:
    def __init__(self, *, has_given_chains: bool = False, explains: bool = False) -> None:
        self._has_given_chains = has_given_chains
        self.weighed: dict[Mention, tuple[list[Candidate], dict[Referent, float]]] | None = (
            {} if explains else None
        )
        self._place = 0
        self._recent: deque[list[Mention]] = deque(maxlen=_SENTENCES_BACK + 1)
        self._names = Names()
        self._terms: dict[str, Referent] = {}
        self._same: dict[object, Referent] = {}
        """The referents of mentions that are one whenever they read the same."""
        self._called: defaultdict[str, dict[Referent, None]] = defaultdict(dict)
        """By noun, and named ones by type too; the latest last."""
        self._topic: dict[str | None, Referent] = {}

    def read(self, mentions: list[Mention]) -> None:
        """Give each mention of the next sentence its `referent`."""
        self._place += 1
        done: list[Mention] = []
        self._recent.append(done)
        # Names come first, since `his` may precede its name, and last what merely repeats another mention.
        waiting = []
        for mention in mentions:
            mention.place = self._place
            if mention.sort == "name" and not (mention.links and mention.linked("same-entity")):
                self._settle(mention, done)
        for mention in mentions:
            if not hasattr(mention, "referent"):
                same = mention.linked("same-entity") if mention.links else None
                if same and not hasattr(same, "referent"):
                    waiting.append(mention)
                else:
                    self._settle(mention, done)
        for mention in waiting:
            self._settle(mention, done)
        for mention in mentions:
            for label, other in mention.links:
                if label == "described-as":
                    mention.referent.describe(other)
                    self._call(mention.referent, other.noun)

    def _settle(self, mention: Mention, done: list[Mention]) -> None:
        referent = self._referent(mention) or Referent()
        referent.add(mention)
        done.append(mention)
        marks = mention.marks
        if "defined" in marks:
            self._terms[marks.get("term", mention.name)] = referent
        if mention.sort == "description":
            if "predicative" not in marks:
                self._call(referent, mention.noun)
        elif "noun" in marks:
            self._call(referent, marks["noun"])
        if referent.is_named:
            type = referent.type or referent.likely_type
            self._call(referent, f"type={type}")
            if len(referent.mentions) >= len(self._topic.setdefault(type, referent).mentions):
                self._topic[type] = referent

    def _call(self, referent: Referent, noun: str) -> None:
        called = self._called[noun]
        called.pop(referent, None)
        called[referent] = None
        if len(called) > _MOST_RIVALS:
            del called[next(iter(called))]

    def _referent(self, mention: Mention) -> Referent | None:
        marks = mention.marks
        if mention.given:
            key = "given", mention.given
            if key not in self._same:
                self._same[key] = Referent()
            return self._same[key]
        if mention.links and (same := mention.linked("same-entity")) and hasattr(same, "referent"):
            return same.referent
        if self._terms and (defined := self._terms.get(marks.get("term", mention.name))):
            marks["term-use"] = "yes"
            return defined
        if mention.sort == "name":
            return self._names.referent(mention)
        if "anaphor" in marks:
            return None if self._has_given_chains and mention.sort != "dropped" else self._antecedent(mention)
        owner = getattr(mention.linked("owner"), "referent", None) if mention.links else None
        if owner or "constant" in marks:
            return self._same.setdefault((mention.sort, owner, mention.words), Referent())
        return None

    def _antecedent(self, anaphor: Mention) -> Referent | None:
        """A candidate's share is its odds over those of all. The mentions of one referent add up."""
        odds, traits = anaphor.language.odds, anaphor.traits
        pairs = self._described(anaphor) if anaphor.sort == "description" else self._agreeing(anaphor)
        candidates = [Candidate(each, pair, odds[traits, each.traits, pair]) for each, pair in pairs]
        if not candidates and self.weighed is None:
            return None
        candidates.append(Candidate(None, _NONE, odds[traits, frozenset(), _NONE]))
        total = sum(candidate.odds for candidate in candidates)
        shares: defaultdict[Referent, float] = defaultdict(float)
        barred = self._barred(anaphor)
        for antecedent, _, own in candidates:
            if antecedent and antecedent.shares:
                for referent, share in antecedent.shares.items():
                    if referent not in barred and self._may_agree(referent, anaphor):
                        shares[referent] += share * own / total
            elif antecedent:
                shares[antecedent.referent] += own / total
        if self.weighed is not None:
            self.weighed[anaphor] = candidates, shares
        best = max(shares, key=shares.__getitem__, default=None)
        if best and shares[best] >= CERTAINTY:
            if anaphor.sort != "description":
                anaphor.agreement = anaphor.agreement & best.mentions[-1].agreement or anaphor.agreement
            return best
        if anaphor.sort != "description":
            anaphor.shares = {referent: share for referent, share in shares.items() if share > 0.1}
        return None

    def _may_agree(self, referent: Referent, anaphor: Mention) -> bool:
        return bool(_agreement(referent.mentions[-1]) & anaphor.agreement)

    def _barred(self, anaphor: Mention) -> list[Referent]:
        return [
            other.referent
            for label, other in anaphor.links
            if label == "other-entity" and hasattr(other, "referent")
        ]

    def _agreeing(self, pronoun: Mention) -> Iterator[tuple[Mention, tuple[str, ...]]]:
        """The recent mentions that a pronoun agrees with, nearest first, each with the traits of the pair."""
        wanted, barred, left = pronoun.agreement, self._barred(pronoun), _MOST_CANDIDATES
        nearest = True
        for mentions in reversed(self._recent):
            for each in sorted(mentions[-_MOST_CANDIDATES:], key=lambda each: -each.position):
                if not each.agreement & wanted or each.referent in barred:
                    continue
                if not (agreement := _agreement(each)) & wanted:
                    continue
                pair = self._pair(pronoun, each)
                if agreement & ~wanted:
                    pair += ("unsure-agreement",)
                if nearest and "follows" not in pair:
                    pair += ("nearest",)
                    nearest = False
                yield each, pair
                if not (left := left - 1):
                    return

    def _described(self, description: Mention) -> Iterator[tuple[Mention, tuple[str, ...]]]:
        """The last mentions of what was called by this noun before, or is named and of the noun's type."""
        marks, barred = description.marks, self._barred(description)
        same_noun = self._called.get(description.noun, {})
        same_type = self._called.get(f"type={marks['type']}", {}) if "classifying" in marks else {}
        for referent in same_noun | same_type:
            if referent in barred or not referent.naming:
                continue
            if referent in same_noun:
                fit: tuple[str, ...] = ("same-noun",)
            elif referent.kind and referent.kind != marks.get("kind"):
                continue
            else:
                fit = ("same-kind",) if referent.kind else ()
            latest = referent.mentions[-3:]
            if not referent.is_named and not description.agreement & referent.naming.agreement:
                continue
            if len(description.words) > 1 and not set(description.words) <= set(referent.naming.words):
                fit += ("more-words",)
            for each in latest:
                if each.place == latest[-1].place:
                    yield each, self._pair(description, each) + fit

    def _pair(self, anaphor: Mention, antecedent: Mention) -> tuple[str, ...]:
        referent, distance = antecedent.referent, anaphor.place - antecedent.place
        pair = [_DISTANCES[distance] if distance <= _SENTENCES_BACK else "distance=far"]
        if not distance:
            if antecedent.position > anaphor.position:
                pair.append("follows")
            pair += [label for label, other in anaphor.links if other is antecedent]
        if referent.type:
            pair.append(f"type={referent.type}")
        elif referent.likely_type:
            pair.append(f"likely-type={referent.likely_type}")
        if referent.is_named:
            pair.append("named")
        if (count := len(referent.mentions)) > 1:
            pair.append("mentions=several" if count < 5 else "mentions=many")
            if self._topic.get(referent.type or referent.likely_type) is referent:
                pair.append("topic")
        if antecedent.label == anaphor.label and antecedent.governor == anaphor.governor:
            pair.append("same-governor")
        return tuple(pair)


def _agreement(mention: Mention) -> int:
    """Narrowed by what is known of its referent, unless the grammar of its own noun says otherwise."""
    return mention.agreement & mention.referent.agreement or mention.agreement
