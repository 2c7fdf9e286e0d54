"""The laws that a grammar declares: a change to a sentence, and what it must do to the extractions."""

from collections.abc import Iterable
from typing import NamedTuple

from oie.data import Extraction, Sentence
from oie.engine import Grammar
from oie.engine.syntax import model
from oie.engine.syntax.shipped import is_shipped
from oie.testing.words import Word, plug, root_of, to_sentence, to_words
from oie.workbench.explain import nodes_of
from oie.workbench.frames import OTHER, SENTENCE, WORD, read_law
from oie.workbench.notation import as_example, quoted
from oie.workbench.search import finder


class BrokenLaw(AssertionError):
    def __init__(self, cause: str, sentence: Sentence, **expected: str) -> None:
        """`expected` is what an example of this sentence would say: `gives` or `never`."""
        super().__init__(cause)
        self.sentence = sentence
        self.expected = expected

    def __reduce__(self) -> tuple[object, ...]:
        return BrokenLaw, (str(self), self.sentence), self.__dict__

    def example(self, grammar: Grammar) -> str:
        """To paste into a rule file."""
        tree, _ = as_example(self.sentence, grammar.definitions.usual_tags)
        return "\n  ".join([tree, *(f"{key}: {quoted(line)}" for key, line in self.expected.items())])


class _Site(NamedTuple):
    """A sentence, and the words of it that a law has matched. The first is the one that changes."""

    sentence: Sentence
    ids: list[int]
    extractions: list[Extraction]
    authors_rules: set[str]

    @property
    def own(self) -> list[Extraction]:
        return list(filter(self._is_own, self.extractions))

    def _is_own(self, extraction: Extraction) -> bool:
        """A relation in the author's own words is so if all its arguments depend on the first word."""
        first, *others = self.ids
        relation = extraction.relation
        if not relation.ids and extraction.rule in self.authors_rules:
            heads = [self.sentence.heads[each.head - 1] for each in extraction.arguments if each.head]
            return len(heads) > 1 and set(heads) == {first}
        return not extraction.implicit and (
            relation.head == first or not set(others).isdisjoint(relation.ids)
        )


class DeclaredLaw:
    def __init__(self, grammar: Grammar, name: str, law: model.Law) -> None:
        self._grammar = grammar
        self._expect = law.expect
        rules = grammar.definitions.rules
        self._authors_rules = {id for id, placed in rules.items() if not is_shipped(placed.path)}
        match, self._frames = read_law(grammar, name, law)
        self._find = finder(grammar, match)

    def __call__(self, sentence: Sentence, other: Sentence) -> bool:
        applied = False
        sites = self._sites(sentence)
        for frame in self._frames:
            for first in sites:
                for second in self._sites(other)[:1] if OTHER in frame.forms else [first]:
                    applied |= self._check(frame, first, second)
        return applied

    def _sites(self, sentence: Sentence) -> list[_Site]:
        sentence = to_sentence(to_words(sentence))  # spelt word by word, as the changed one will be
        matches = self._find(self._grammar.graph(sentence))
        extractions = self._grammar.extract(sentence) if matches else []
        return [
            _Site(
                sentence,
                [int(node.id) for bound in match.values() for node in nodes_of(bound)],
                extractions,
                self._authors_rules,
            )
            for match in matches
        ]

    def _is_listed(self, site: _Site) -> bool:
        """A word of a lexicon, such as a title or a month, means more to the grammar than a name does.

        So does one with a digit, such as a year.
        """
        spellings = {
            column[site.ids[0] - 1].lower() for column in (site.sentence.forms, site.sentence.lemmas)
        }
        if any(map(str.isdigit, "".join(spellings))):
            return True
        return any(words.keys() & spellings for words in self._grammar.definitions.lexicons.values())

    def _check(self, frame: Sentence, before: _Site, other: _Site) -> bool:
        words = to_words(before.sentence)
        matched = [words[id - 1] for id in before.ids]
        words = _changed(words, matched[0], to_words(frame), to_words(other.sentence))
        changed = to_sentence(words)
        after = _Site(
            changed,
            [words.index(word) + 1 for word in matched],
            self._grammar.extract(changed),
            self._authors_rules,
        )
        if self._expect == "renamed":
            return not self._is_listed(before) and _check_renamed(before, after)
        if self._expect == "kept":
            return _check_kept([before, other], after)
        return _check_withdrawn(before, after, may_be_negated=self._expect == "negated")


def _changed(words: list[Word], word: Word, frame: list[Word], other: list[Word]) -> list[Word]:
    forms = [each.form for each in frame]
    if SENTENCE in forms:
        frame = plug(frame, SENTENCE, words)
        return plug(frame, OTHER, other) if OTHER in forms else frame
    if WORD in forms:
        hole, place = root_of(frame), words.index(word)
        for each in frame:
            each.head = word if each.head is hole else each.head
        return words[:place] + [word if each is hole else each for each in frame] + words[place + 1 :]
    # A lemma that differs from its form gets a name of its own, so that both can be put back.
    word.form, word.lemma = forms[0], forms[0] if word.lemma == word.form else forms[0].swapcase()
    return words


def _check_withdrawn(before: _Site, after: _Site, *, may_be_negated: bool) -> bool:
    earlier = _asserted(before.own)
    is_double = any(extraction.negated for extraction in earlier.values())
    for fact, extraction in _asserted(after.own).items():
        if fact in earlier or not may_be_negated:
            raise BrokenLaw(f"`{fact}` ({extraction.rule}) is still asserted", after.sentence, never=fact)
        if not (extraction.negated or is_double):
            raise BrokenLaw(f"`{fact}` ({extraction.rule}) is not marked as negated", after.sentence)
    return bool(earlier)


def _check_kept(parts: list[_Site], after: _Site) -> bool:
    """Only of statements: a condition or a question mark may rightly reach over what is joined to it."""
    if not all(part.own and all(extraction.asserted for extraction in part.own) for part in parts):
        return False
    facts = _asserted(extraction for part in parts for extraction in part.extractions)
    kept = set(map(str.lower, _asserted(after.extractions)))  # only a sentence's first word loses its capital
    for fact in sorted(fact for fact in facts if fact.lower() not in kept):
        raise BrokenLaw(f"`{fact}` ({facts[fact].rule}) is lost", after.sentence, gives=fact)
    return True


def _check_renamed(before: _Site, after: _Site) -> bool:
    old, new = (to_words(site.sentence)[site.ids[0] - 1] for site in (before, after))
    wanted = set(map(str, before.extractions))
    restored = {
        line.replace(new.form, old.form).replace(new.lemma, old.lemma): line
        for line in map(str, after.extractions)
    }
    for line in sorted(restored.keys() - wanted):
        raise BrokenLaw(f"`{line}` is not given for `{old.form}`", after.sentence, never=restored[line])
    for line in sorted(wanted - restored.keys()):
        cause = f"`{line}` is not given for `{new.form}`"
        raise BrokenLaw(cause, after.sentence, gives=line.replace(old.form, new.form))
    return bool(wanted)


def _asserted(extractions: Iterable[Extraction]) -> dict[str, Extraction]:
    return {str(extraction): extraction for extraction in extractions if extraction.asserted}
