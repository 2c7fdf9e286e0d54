"""Going through a document sentence by sentence, and finding what each mention refers to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from oie.entities.candidates import Candidates
from oie.entities.mentions import Mention, SentenceMentions
from oie.entities.names import Names
from oie.entities.preferences import Holding
from oie.entities.quotations import find_quotations
from oie.entities.referents import Referent
from oie.entities.terms import Terms

_NEGLIGIBLE = 0.05


Candidate = tuple[Mention | None, Holding, float]
"""An antecedent, or None for there being none, with the preferences that hold for it and its odds."""


class Weighing(NamedTuple):
    candidates: list[Candidate]
    shares: dict[Referent, float]
    needed: float


class Discourse:
    """Making one gives each mention of the document its `referent`."""

    def __init__(self, document: Sequence[SentenceMentions], *, explains: bool = False) -> None:
        self.weighings: dict[Mention, Weighing] = {}
        self._explains = explains
        self._has_given_chains = any(each.has_given_chains for each in document)
        self._candidates = Candidates()
        self._names = Names()
        self._terms = Terms()
        self._constants: defaultdict[object, Referent] = defaultdict(Referent)
        """The referents of mentions that are one whenever they read the same."""
        self._speaking: list[tuple[Mention, Mention]] = []
        find_quotations(document)
        for place, each in enumerate(document):
            if place and each.sentence.offset is not None:
                _note_repeated(document[place - 1], each)
            self._read(each.mentions, place)
        self._terms.name_the_undefined(self._names)
        for first_person, speaker in self._speaking:
            speaker.referent.add(first_person)

    def _read(self, mentions: list[Mention], place: int) -> None:
        """Names come first, since `his` may precede its name, and last what repeats a later mention."""
        self._candidates.begin_sentence()
        others, repeating = [], []
        for mention in mentions:
            mention.place = place
            if mention.sort == "name" and not mention.same:
                self._settle(mention)
            else:
                others.append(mention)
        for mention in others:
            if mention.same and not mention.same.is_settled:
                repeating.append(mention)
            elif not mention.is_settled:
                self._settle_subject_first(mention)
        for mention in sorted(repeating, key=lambda each: bool(each.same and each.same.same)):
            self._settle(mention)
        for mention in mentions:
            for label, other in mention.links:
                if label == "described-as":
                    mention.referent.describe(other)
                    self._candidates.call(mention.referent, other.noun)
                    self._candidates.call_by_type(mention.referent)

    def _settle_subject_first(self, mention: Mention) -> None:
        """A pronoun that is the subject has first choice, even if the object stands before it."""
        for label, other in mention.links:
            is_subject = label == "other-entity" and "subject" in other.marks and other.sort != "description"
            if is_subject and not (other.is_settled or other.same):
                self._settle(other)
        self._settle(mention)

    def _settle(self, mention: Mention) -> None:
        (self._referent(mention) or Referent()).add(mention)
        self._candidates.add(mention)
        if "defined" in mention.marks or "term-like" in mention.marks:
            self._terms.note(mention)

    def _referent(self, mention: Mention) -> Referent | None:
        marks = mention.marks
        if mention.given:
            return self._constants[mention.given]
        if mention.same and mention.same.is_settled:
            mention.shares = mention.same.shares
            return mention.same.referent
        if "term" in marks and mention.quotation and "defined" not in marks:
            if marks["term"] == "i" and mention.quotation.speaker:
                self._speaking.append((mention, mention.quotation.speaker))
            return None
        if defined := self._terms.defined(mention):
            mention.uses_term = True
            return defined
        if mention.sort == "name":
            return self._names.referent(mention)
        if "term-like" in marks:
            return (
                self._terms.last_meaning(mention, established=True)
                or self._antecedent(mention)
                or self._terms.last_meaning(mention, established=False)
            )
        if "anaphor" in marks:
            if mention.sort == "description" and not self._candidates.may_describe(mention):
                return None
            return None if self._has_given_chains and mention.sort != "dropped" else self._antecedent(mention)
        if "concept" in marks and (named := self._names.spelt_as(mention)):
            return named
        if "owned" in marks and (owner := mention.linked("owner")) and owner.is_settled:
            return self._constants[owner.referent, mention.words]
        return self._constants[mention.sort, mention.words] if "constant" in marks else None

    def _antecedent(self, anaphor: Mention) -> Referent | None:
        """A candidate's share is its odds over those of all. The mentions of one referent add up."""
        barred = _barred(anaphor)
        find = self._candidates.described if anaphor.sort == "description" else self._candidates.agreeing
        pairs = list(find(anaphor, barred))
        if not (pairs or self._explains):
            return None
        preferences = anaphor.language.preferences
        own, of_pair, odds = preferences.of_anaphor[anaphor.profile], preferences.of_pair, preferences.odds
        candidates: list[Candidate] = [
            (each, holding := own & each.as_antecedent & of_pair[pair], odds[holding]) for each, pair in pairs
        ]
        none = ("none", "crowded") if self._candidates.is_crowded else ("none",)
        candidates.append(
            (None, holding := own & preferences.of_no_antecedent & of_pair[none], odds[holding])
        )
        total = sum([each[2] for each in candidates])
        shares: defaultdict[Referent, float] = defaultdict(float)
        for antecedent, _, its_odds in candidates:
            if antecedent and antecedent.shares:  # its own doubt is handed on
                for referent, share in antecedent.shares.items():
                    if referent not in barred and referent.may_agree(anaphor):
                        shares[referent] += share * its_odds / total
            elif antecedent:
                shares[antecedent.referent] += its_odds / total
        best = max(shares, key=shares.__getitem__, default=None)
        is_thing = best and not best.is_named and best.type != "person"
        case = "thing-in-crowd" if is_thing and "crowded" in none else "pronoun"
        needed = anaphor.language.certainty["description" if anaphor.sort == "description" else case]
        if self._explains:
            self.weighings[anaphor] = Weighing(candidates, shares, needed)
        if best and shares[best] >= needed:
            if anaphor.sort != "description":
                anaphor.agreement = anaphor.agreement & best.latest_agreement or anaphor.agreement
            return best
        if anaphor.sort != "description":
            anaphor.shares = {referent: share for referent, share in shares.items() if share > _NEGLIGIBLE}
        return None


def _note_repeated(previous: SentenceMentions, item: SentenceMentions) -> None:
    """The items of a list all begin with the words of its lead-in."""
    if previous.sentence.offset == item.sentence.offset:
        earlier = {_identity(each): each for each in previous.mentions}
        for mention in item.mentions:
            if same := earlier.get(_identity(mention)):
                mention.same, mention.is_repeated = same, True


def _identity(mention: Mention) -> tuple[int, str, str]:
    return mention.sentence.starts[mention.head - 1], mention.sort, mention.name


def _barred(anaphor: Mention) -> list[Referent]:
    """Those that a rule rules out. Nor does anyone speak of themselves as `he` or `she`."""
    others = [other for label, other in anaphor.links if label == "other-entity"]
    if anaphor.quotation and anaphor.quotation.speaker:
        others.append(anaphor.quotation.speaker)
    return [other.referent for other in others if other.is_settled]
