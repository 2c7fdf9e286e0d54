"""From referents to what users see: entities on arguments, and chains."""

from collections.abc import Iterable
from itertools import takewhile
from typing import cast

from msgspec.structs import replace

from oie import data
from oie.data import Argument, Chain, Entity, Extraction, Sentence
from oie.data.document import EntityType
from oie.data.extraction import MentionKind
from oie.entities.mentions import Mention, SentenceMentions
from oie.entities.referents import Referent

Entities = dict[Referent, Entity]

_KINDS: dict[str, MentionKind] = {
    "name": "name",
    "description": "description",
    "value": "description",
    "group": "description",
    "pronoun": "pronoun",
    "dropped": "dropped",
}


def name_entities(document: Iterable[SentenceMentions], prefix: str) -> Entities:
    """Numbered in the order of their first mentions. What only pronouns refer to is no entity."""
    entities: Entities = {}
    for referent in (mention.referent for each in document for mention in each.mentions):
        if referent not in entities and (naming := referent.naming):
            name = naming.name if referent.is_named or referent.is_term else _description(naming)
            entities[referent] = Entity(f"{prefix}{len(entities) + 1}", name, _type(referent, naming))
    return entities


def _description(mention: Mention) -> str:
    name, sentence = mention.name, mention.sentence
    if sentence.text.startswith(name) and sentence.lemmas[0].islower() and name[1:2].islower():
        name = name if "keeps-capital" in mention.marks else name[0].lower() + name[1:]
    if mention.links and (owner := mention.linked("owner")) and (naming := owner.referent.naming):
        return mention.language.owned(naming.name, name)
    return name


def _type(referent: Referent, naming: Mention) -> EntityType | None:
    """A mere description has no type, which is how a graph knows not to merge it with others."""
    if referent.is_named or naming.sort == "value":
        is_lone = len(naming.words) == 1 and not naming.legal_form and not naming.sentence.misc
        return cast(
            EntityType | None, referent.type or referent.likely_type or (None if is_lone else "other")
        )
    return "other" if "concept" in naming.marks and not referent.is_term else None


def fill_arguments(extractions: list[Extraction], mentions: list[Mention], entities: Entities) -> None:
    at: dict[int | None, list[Mention]] = {}
    for mention in mentions:
        at.setdefault(mention.head, []).append(mention)
    for extraction in extractions:
        found = [_mention_of(argument, extraction, at) for argument in extraction.arguments]
        # `Lane; is; the mayor` would say nothing if both were Lane.
        named = [each.referent for each in found if each and each.sort != "description"]
        extraction.arguments = tuple(
            _filled(argument, mention, entities, named) if mention else argument
            for argument, mention in zip(extraction.arguments, found, strict=True)
        )


def _filled(argument: Argument, mention: Mention, entities: Entities, named: list[Referent]) -> Argument:
    is_repeated = mention.sort == "description" and mention.referent in named
    preposition = argument.preposition
    if mention.preposition and preposition is None:
        leading = list(takewhile(lambda word: mention.preposition >> word - 1 & 1, argument.ids))
        preposition = mention.sentence.spell(leading)[0] or None
    return replace(
        argument,
        entity=None if is_repeated else entities.get(mention.referent),
        preposition=preposition,
        kind="name" if mention.uses_term and mention.sort != "pronoun" else _KINDS[mention.sort],
    )


def _mention_of(
    argument: Argument, extraction: Extraction, at: dict[int | None, list[Mention]]
) -> Mention | None:
    if not argument.ids:
        return None if argument.text else _dropped_subject(extraction, at)
    for mention in at.get(argument.head, ()):
        if mention.sort != "dropped" and not (
            mention.beyond and any(mention.beyond >> word - 1 & 1 for word in argument.ids)
        ):
            return mention
    return None


def _dropped_subject(extraction: Extraction, at: dict[int | None, list[Mention]]) -> Mention | None:
    relation = extraction.relation
    for word in (relation.head, *relation.ids):
        for mention in at.get(word, ()):
            if mention.sort == "dropped":
                return mention
    return None


def chains_of(entities: Entities) -> list[Chain]:
    chains = []
    for referent, entity in entities.items():
        ordered = sorted(
            referent.mentions, key=lambda each: (each is not referent.naming, each.place, each.position)
        )
        chains.append(Chain(entity, tuple(map(spelt, ordered))))
    return chains


def spelt(mention: Mention) -> data.Mention:
    sentence: Sentence = mention.sentence
    text, ids, spans = mention.phrase
    return data.Mention(sentence.document, sentence.sent_id, sentence.offset, spans, text, ids)
