"""A fact as learners see it: sets of words, without the rest of an extraction."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from oie.data import Argument, Extraction, Relation, Sentence, Status
from oie.learning.labels import LABELS, among
from oie.learning.tree import Tree

RELATION = "relation"
SUBJECT = "subject"
OBJECT = "object"
OWN_WORDS = "{}"


class Slot(Struct, frozen=True, gc=False):
    role: str
    ids: tuple[int, ...]
    """In the order of the sentence, until `word_order.arrange` gives a relation its teacher's."""
    wording: str = ""
    """The text, if it is not the words' own spelling. `{}` at either end stands for that, as in `is {}`."""

    @property
    def adds_words(self) -> bool:
        """Whether the wording only puts words beside the sentence's own, and respells none."""
        return bool(self.wording) and (not self.ids or _is_template(self.wording))

    def with_words(self, words: Sequence[int], sentence: Sentence) -> "Slot":
        """A wording that respells the slot gets the new words in front, unless it has them."""
        wording = self.wording
        if wording and not _is_template(wording):
            forms = [sentence.forms[word - 1] for word in words]
            wording = " ".join([*(form for form in forms if form not in wording.split()), wording])
        return Slot(self.role, tuple(sorted({*self.ids, *words})), wording)

    def spell(self, sentence: Sentence) -> tuple[str, tuple[int, ...], tuple[tuple[int, int], ...]]:
        """As `Sentence.spell`."""
        text, ids, spans = sentence.spell(_in_order(self, sentence))
        if _is_template(self.wording):
            return self.wording.replace(OWN_WORDS, text, 1).strip(), ids, spans
        return self.wording or text, ids, spans


class Fact(Struct, frozen=True, gc=False):
    relation: Slot
    arguments: tuple[Slot, ...]
    confidence: float = 1.0

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.relation, *self.arguments

    def texts(self, sentence: Sentence) -> tuple[str, ...]:
        """The relation's text, then each argument's."""
        return tuple(slot.spell(sentence)[0] for slot in self.slots)


class LabelledSentence(Struct):
    sentence: Sentence
    facts: list[Fact]
    complete: bool = True
    """False if facts are known to be missing. Stage 1 would learn from that to overlook relations."""

    @classmethod
    def of(cls, sentence: Sentence, extractions: Iterable[Extraction]) -> "LabelledSentence":
        facts = (
            Fact(
                _slot(RELATION, extraction.relation, sentence),
                tuple(_slot(argument.role, argument, sentence) for argument in extraction.arguments),
            )
            for extraction in extractions
        )
        return cls(sentence, list(dict.fromkeys(facts)))

    def extractions(self, rule: str = "silver") -> list[Extraction]:
        """The facts in the form that writers and scorers take. Whether they are asserted is not known."""
        tree = Tree(self.sentence)
        return [as_extraction(fact, tree, None, rule) for fact in self.facts]


def as_extraction(fact: Fact, tree: Tree, status: Status | None, rule: str) -> Extraction:
    sentence = tree.sentence
    text, ids, spans = fact.relation.spell(sentence)
    verb = tree.verb_of(ids) if ids else None
    relation = Relation(text, ids, spans, verb, _lemma(ids, verb, tree) or text)
    arguments = []
    for slot in fact.arguments:
        text, ids, spans = slot.spell(sentence)
        arguments.append(Argument(slot.role, text, ids, spans, tree.head_of(ids) if ids else None))
    known = status or Status()
    return Extraction(
        source=sentence.source,
        sent_id=sentence.sent_id,
        offset=sentence.offset,
        sentence=sentence.text,
        relation=relation,
        arguments=tuple(arguments),
        negated=known.negated,
        modality=known.modality,
        asserted=None if status is None else not status.context,
        context=known.context,
        implicit=_is_implicit(fact.relation, tree),
        confidence=round(fact.confidence, 3),
        rule=rule,
        document=sentence.document,
    )


def has_added_verb(relation: Slot, tree: Tree) -> bool:
    """Whether no verb of the sentence is behind a relation, as for the `is` of an apposition."""
    return relation.adds_words and not any(tree.tags[word] in LABELS.verb_tags for word in relation.ids)


def _is_implicit(relation: Slot, tree: Tree) -> bool:
    if relation.adds_words or not relation.wording:
        return has_added_verb(relation, tree)
    columns = tree.sentence.forms, tree.sentence.lemmas
    return not any(column[word - 1] in relation.wording for word in relation.ids for column in columns)


def _slot(role: str, found: Relation | Argument, sentence: Sentence) -> Slot:
    slot = Slot(role, tuple(sorted(set(found.ids))))
    own, text = slot.spell(sentence)[0], found.text
    if text == own:
        return slot
    if own and text.endswith(f" {own}"):
        text = text.removesuffix(own) + OWN_WORDS
    elif own and text.startswith(f"{own} "):
        text = OWN_WORDS + text.removeprefix(own)
    return Slot(role, slot.ids, text)


def _is_template(wording: str) -> bool:
    return wording.endswith(f" {OWN_WORDS}") or wording.startswith(f"{OWN_WORDS} ")


def _in_order(slot: Slot, sentence: Sentence) -> Sequence[int]:
    """A relation ends with its argument's preposition, even one before the verb: `hat gewohnt in`."""
    ids = slot.ids
    if slot.role != RELATION or len(ids) < 2 or list(ids) != sorted(ids):
        return ids
    heads, labels, tops = sentence.heads, sentence.deprels, phrase_tops(ids, sentence)
    loose = {
        top
        for top in tops.values()
        if among(labels[top - 1], LABELS.prepositions) and heads[top - 1] not in ids
    }
    return sorted(ids, key=lambda word: tops[word] in loose)


def phrase_tops(relation: Sequence[int], sentence: Sentence) -> dict[int, int]:
    """For each word of a relation, the head of its phrase there. A verb of the relation stands alone."""
    heads, tags = sentence.heads, sentence.upos
    predicates = {heads[word - 1] for word in relation if among(sentence.deprels[word - 1], LABELS.copulas)}
    inner = {word for word in relation if tags[word - 1] not in LABELS.verb_tags} - predicates
    tops = {}
    for word in relation:
        top = word
        while heads[top - 1] in inner:
            top = heads[top - 1]
        tops[word] = top
    return tops


def _lemma(ids: Sequence[int], verb: int | None, tree: Tree) -> str:
    sentence = tree.sentence
    kept = [word for word in ids if word == verb or not tree.has_label(word, LABELS.not_in_lemma)]
    return " ".join(sentence.lemmas[word - 1] for word in sorted(kept, key=lambda word: word != verb))
