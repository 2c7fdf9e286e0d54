"""What a document has said of one entity so far."""

from oie.entities.language import ANY
from oie.entities.mentions import Mention

_NAMELESS = ("pronoun", "dropped")


class Referent:
    """The defaults hold until a mention says more."""

    naming: Mention | None = None
    """The mention that gives the fullest name. Pronouns alone give none."""
    is_named = False
    is_lead = False
    """The document opens by saying what it is, as an article does of its subject."""
    is_term = False
    """It is called by a term that the document defines, and by no name."""
    type: str | None = None
    """What its words show it to be."""
    likely_type: str | None = None
    """What the parser most often took it for."""
    kind: str | None = None
    """Narrower than a type: a company, a city."""
    agreement = ANY
    """What its name and its sex allow."""
    latest_agreement = ANY
    legal_form = ""
    legal_forms: frozenset[str] = frozenset()
    """Those that it was named with, the empty one too."""
    votes: dict[str, int] | None = None

    def __init__(self) -> None:
        self.mentions: list[Mention] = []

    def add(self, mention: Mention) -> None:
        mention.referent, mention.is_settled = self, True
        self.latest_agreement = mention.agreement or self.latest_agreement
        self.mentions.append(mention)
        if "defined" in mention.marks and not mention.is_acronym and not (self.is_named and mention.same):
            self._add_term(mention)
        elif mention.sort == "name":
            self._add_name(mention)
        elif mention.sort in _NAMELESS:
            self._add_pronoun(mention)
        elif self.naming is None:
            self.naming = mention
        if "type" in mention.marks or "natural-gender" in mention.marks:
            self.describe(mention)

    def may_agree(self, pronoun: Mention) -> bool:
        return bool((self.latest_agreement & self.agreement or self.latest_agreement) & pronoun.agreement)

    def describe(self, description: Mention) -> None:
        """Learn from `a city` in `Bath is a city`, as from any of its mentions."""
        marks = description.marks
        if "type" in marks and self.type is None:
            self.type = marks["type"]
        if "kind" in marks and self.kind is None and self.type == marks.get("type"):
            self.kind = marks["kind"]
        if "natural-gender" in marks:
            self.agreement = self.agreement & description.agreement or self.agreement

    def _add_term(self, mention: Mention) -> None:
        if not (self.is_term and self.naming) or (
            self.naming.sort == "pronoun" and mention.sort != "pronoun"
        ):
            self.naming = mention
        self.is_term, self.is_named = True, False

    def _add_name(self, mention: Mention) -> None:
        if not ("defined" in mention.marks or mention.uses_term or self.is_term):
            if not (self.is_named and self.naming) or _fullness(mention) > _fullness(self.naming):
                self.naming = mention
            self.is_named = True
        self.naming = self.naming or mention
        if mention.legal_form not in self.legal_forms:
            self.legal_forms |= {mention.legal_form}
            self.legal_form = self.legal_form or mention.legal_form
        self.agreement = self.agreement & mention.agreement or self.agreement
        if type := mention.marks.get("likely-type"):
            self.votes = votes = self.votes or {}
            votes[type] = votes.get(type, 0) + len(mention.words)
            self.likely_type = max(votes, key=votes.__getitem__)

    def _add_pronoun(self, mention: Mention) -> None:
        """`She` settles what the name `Roth` left open. A firm may be both `it` and `they`."""
        if (self.type or self.likely_type or "person") == "person" or "natural-gender" in mention.marks:
            self.agreement = self.agreement & mention.agreement or self.agreement


def _fullness(name: Mention) -> tuple[int, int, bool, bool]:
    """Of equal names, one with a stray indefinite article was probably misparsed."""
    return len(name.words), len(name.name), not name.name.isupper(), "indefinite" not in name.marks
