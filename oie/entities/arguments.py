"""Which mention an argument is, whatever grammar or model made it."""

from itertools import takewhile

from msgspec.structs import replace

from oie.data import Argument, Extraction
from oie.data.extraction import MentionKind
from oie.entities.mentions import Mention
from oie.entities.results import Entities

_KINDS: dict[str, MentionKind] = {
    "name": "name",
    "description": "description",
    "value": "description",
    "group": "description",
    "pronoun": "pronoun",
    "dropped": "dropped",
}

ByWord = dict[int | None, list[Mention]]


def fill_arguments(extractions: list[Extraction], mentions: list[Mention], entities: Entities) -> None:
    """Those of one sentence."""
    by_word = _by_word(mentions)
    for extraction in extractions:
        arguments = list(extraction.arguments)
        found = [_mention_of(argument, extraction, by_word) for argument in arguments]
        for place, mention in enumerate(found):
            if mention:
                argument = arguments[place]
                arguments[place] = replace(
                    argument,
                    entity=None if _only_describes(mention, found) else entities.get(mention.referent),
                    preposition=argument.preposition or _preposition(argument, mention),
                    kind="name" if mention.uses_term and mention.sort != "pronoun" else _KINDS[mention.sort],
                )
        extraction.arguments = tuple(arguments)


def _by_word(mentions: list[Mention]) -> ByWord:
    """A grammar may take any word of a name for its head."""
    by_word: ByWord = {}
    for mention in mentions:
        for word in {mention.head, *mention.name_ids} if mention.name_ids else (mention.head,):
            by_word.setdefault(word, []).append(mention)
    return by_word


def _mention_of(argument: Argument, extraction: Extraction, by_word: ByWord) -> Mention | None:
    """It must hold the whole of a name or a value, and nothing that makes it a clause or a coordination."""
    ids = argument.ids
    if not ids:
        return None if argument.text else _dropped_subject(extraction, by_word)
    for mention in by_word.get(argument.head, ()):
        name, beyond = mention.name_ids, mention.beyond
        if mention.sort == "dropped" or (name and not (name[0] in ids and name[-1] in ids)):
            continue
        if not (beyond and any(beyond >> word - 1 & 1 for word in ids)):
            return mention
    return None


def _dropped_subject(extraction: Extraction, by_word: ByWord) -> Mention | None:
    """It is anchored at its predicate: a word of the relation or, after a copula, of another argument."""
    relation = extraction.relation
    for word in (relation.head, *relation.ids):
        for mention in by_word.get(word, ()):
            if mention.sort == "dropped":
                return mention
    for argument in extraction.arguments:
        for mention in by_word.get(argument.head, ()):
            if mention.sort == "dropped" and int(mention.position) + 1 in relation.ids:
                return mention
    return None


def _only_describes(mention: Mention, arguments: list[Mention | None]) -> bool:
    """`Lane; is; the mayor` would say nothing if both were Lane."""
    if mention.sort == "description" and len(mention.referent.mentions) > 1:
        for other in arguments:
            if other and other.referent is mention.referent and other.sort != "description":
                return True
    return False


def _preposition(argument: Argument, mention: Mention) -> str | None:
    sentence, labels = mention.sentence, mention.language.preposition_labels
    if not (argument.ids and sentence.deprels[argument.ids[0] - 1] in labels):
        return None
    return sentence.spell(list(takewhile(lambda word: sentence.deprels[word - 1] in labels, argument.ids)))[0]
