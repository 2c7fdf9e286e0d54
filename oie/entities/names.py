"""Which names of a document are variants of one another."""

from oie.entities.mentions import Mention
from oie.entities.referents import Referent

Name = tuple[str, ...]

_MOST_NAMESAKES = 20
"""A name is compared with the latest so many that share a word with it, which keeps a book linear."""
_IMPERSONAL = ("place", "organisation")


class Names:
    def __init__(self) -> None:
        self._bearers: dict[Name, tuple[Referent, ...]] = {}
        self._with_word: dict[str, tuple[tuple[Name, Referent], ...]] = {}
        self._with_initials: dict[str, Referent | None] = {}

    @property
    def referents(self) -> list[Referent]:
        return list(dict.fromkeys(each for bearers in self._bearers.values() for each in bearers))

    def referent(self, mention: Mention) -> Referent:
        """The one with this name, else the only one with another form of it, else a new one."""
        name = mention.words
        if len(name) > 1 and self._is_unheard_of(name):
            self._register(mention, referent := Referent())
            return referent
        known = [each for each in self._bearers.get(name, ()) if _may_be(each, mention)]
        if (mention.legal_form or any(each.legal_form for each in known)) and self._begins_another_body(name):
            # Beside a `Mozilla Foundation`, plain `Mozilla` need not be the `Mozilla Corporation`.
            known = [each for each in known if mention.legal_form in each.legal_forms]
            if not known:
                self._register(mention, referent := Referent())
                return referent
        own = [each for each in known if each.naming and each.naming.words == name]
        if own and not (len(name) == 1 and "titled" in mention.marks):
            return own[-1]
        found = self._longer(mention) or known or self._shorter(mention) or self._spelt_out(mention)
        if len(found) > 1:
            found = _usual(found) or own[-1:]
        referent = found[0] if found else Referent()
        if referent not in known and not (found and "titled" in mention.marks and len(name) == 1):
            self._register(mention, referent)
        return referent

    def spelt_as(self, noun: Mention) -> Referent | None:
        """A name that the parser took for a common noun this time."""
        if not noun.name[0].isupper() or "keeps-capital" in noun.marks:
            return None
        bearers = self._bearers.get(noun.words) or [
            each for each in self._longer(noun) if each.type == "person"
        ]
        return bearers[0] if len(bearers) == 1 else None

    def _is_unheard_of(self, name: Name) -> bool:
        """Most names are, and need no comparing."""
        return name[-1] not in self._with_word and name[-1:] not in self._bearers

    def _begins_another_body(self, name: Name) -> bool:
        return any(
            other[:-1] == name and referent.type == "organisation" and referent.kind != "company"
            for other, referent in self._with_word.get(name[-1], ())
        )

    def _longer(self, short: Mention) -> list[Referent]:
        """`Penrose` after `Agatha Penrose`, and `Norvik` after `Norvik Steel`."""
        return list(
            dict.fromkeys(
                referent
                for name, referent in self._with_word.get(short.words[-1], ())
                if _may_be(referent, short) and _shortens(short, name, referent)
            )
        )

    def _shorter(self, long: Mention) -> list[Referent]:
        """`Curie` in a heading, before `Marie Curie`."""
        if len(long.words) == 1 or (long.marks.get("type") or long.marks.get("likely-type")) != "person":
            return []
        return [
            referent
            for name in dict.fromkeys([long.words[-1:], (long.words[0], long.words[-1])])
            for referent in self._bearers.get(name, ())
            if referent.naming
            and referent.naming.words == name
            and (len(name) == 1 or len(referent.mentions) == 1)  # else a relative with a middle name
            and _may_be(referent, long)
            and ((referent.type or referent.likely_type) not in _IMPERSONAL or _heads(referent, long))
        ]

    def _spelt_out(self, acronym: Mention) -> list[Referent]:
        """`NSC` after `Norvik Steel Corporation`, if no other name has these initials."""
        referent = self._with_initials.get(acronym.name.replace(".", ""))
        return [referent] if referent and "kind" not in acronym.marks else []

    def _register(self, mention: Mention, referent: Referent) -> None:
        name = mention.words
        self._bearers[name] = (*self._bearers.get(name, ())[-_MOST_NAMESAKES:], referent)
        if len(name) > 1:
            for word in name:
                self._with_word[word] = (*self._with_word.get(word, ())[-_MOST_NAMESAKES:], (name, referent))
            capitals = [word[0] for word in mention.name.split() if word[0].isupper()]
            for initials in {"".join(capitals), "".join(capitals[: len(name)])}:
                if len(initials) > 2 and mention.marks.get("type") != "person":
                    is_taken = self._with_initials.get(initials, referent) is not referent
                    self._with_initials[initials] = None if is_taken else referent


def _heads(referent: Referent, mention: Mention) -> bool:
    """Whether it was named only in the heading just above, where a parser can but guess at its type."""
    first, *others = referent.mentions
    return not others and first.place + 1 == mention.place and first.sentence.text[-1].isalnum()


def _usual(namesakes: list[Referent]) -> list[Referent]:
    """In a life of Marie Curie, `Curie` goes on meaning her once her husband has been named."""
    if leads := [each for each in namesakes if each.is_lead]:
        return leads
    first, second, *_ = sorted(namesakes, key=lambda each: -len(each.mentions))
    return [first] if len(first.mentions) >= 3 * len(second.mentions) else []


def _may_be(referent: Referent, mention: Mention) -> bool:
    """`Mrs Dray` is not `Martin Dray`, and `Acme Ltd` is not `Acme Inc.`"""
    type, legal_form = mention.marks.get("type"), mention.legal_form
    return not (
        (legal_form and referent.legal_form and legal_form != referent.legal_form)
        or (type and referent.type and type != referent.type)
        or (type == "person" and not referent.agreement & mention.agreement)
    )


def _shortens(short: Mention, name: Name, bearer: Referent) -> bool:
    words, marks = short.words, short.marks
    if len(words) >= len(name) or "locative" in marks:
        return False
    type = bearer.type or bearer.likely_type
    if "article" in marks and words == name[-1:] and type == "organisation":
        # `the Bee` after `the Sacramento Bee`
        return bearer.naming is not None and "article" in bearer.naming.marks
    if bearer.type == "organisation":
        # `Oxford` is seldom `Oxford University`, and `Chopin` never the `Chopin Institute`.
        is_body = bearer.kind == "company" or marks.get("likely-type") == "organisation"
        return is_body and words in (name[: len(words)], name[1:]) and marks.get("type") != "place"
    if type in ("person", None) and "article" not in marks:
        rest, is_person = iter(name), bearer.type == "person"
        return all(word in rest for word in words) and (is_person or words == name[-len(words) :])
    return False
