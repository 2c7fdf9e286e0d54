"""Terms that mean one thing throughout a document, because it defines them or writes them with a capital."""

from oie.entities.mentions import Mention
from oie.entities.names import Names
from oie.entities.referents import Referent

_ESTABLISHED = 3
"""So many uses fix a term's meaning, and so many mentions make a firm the one that a document is about."""


class Terms:
    def __init__(self) -> None:
        self._defined: dict[str, Referent] = {}
        self._capitalised: dict[str, tuple[Referent, int]] = {}
        """`the Company`: what it last stood for, and how many times in a row."""

    def note(self, mention: Mention) -> None:
        """Learn from a mention that has its referent."""
        if "defined" in mention.marks:
            self._defined[_key(mention)] = mention.referent
        elif "term-like" in mention.marks:
            last, uses = self._capitalised.get(mention.name, (None, 0))
            self._capitalised[mention.name] = mention.referent, uses + 1 if last is mention.referent else 1

    def defined(self, mention: Mention) -> Referent | None:
        return self._defined.get(_key(mention)) if self._defined else None

    def last_meaning(self, mention: Mention, *, established: bool) -> Referent | None:
        last, uses = self._capitalised.get(mention.name, (None, 0))
        return last if uses >= _ESTABLISHED or not established else None

    def name_the_undefined(self, names: Names) -> None:
        """An excerpt may lack the definition of `the Company`. It is the firm that outweighs any other."""
        for term, uses in self._capitalised.values():
            if term.kind and not term.is_named and uses >= _ESTABLISHED:
                firms = [each for each in names.referents if each.kind == term.kind]
                *_, rival, most = sorted([0, 0, *(len(each.mentions) for each in firms)])
                if most >= _ESTABLISHED * max(1, rival):
                    firm = max(firms, key=lambda each: len(each.mentions))
                    for mention in term.mentions:
                        mention.uses_term = "term-like" in mention.marks
                        firm.add(mention)


def _key(mention: Mention) -> str:
    return mention.marks.get("term", mention.name)
