"""From referents to what users see: entities and their chains."""

from collections.abc import Iterable
from typing import cast

from oie import data
from oie.data import Chain, Entity
from oie.data.document import EntityType
from oie.entities.mentions import Mention, SentenceMentions
from oie.entities.referents import Referent

Entities = dict[Referent, Entity]


def name_entities(document: Iterable[SentenceMentions], prefix: str) -> Entities:
    """Numbered in the order of their first mentions. What only pronouns refer to is no entity."""
    entities: Entities = {}
    for referent in [mention.referent for each in document for mention in each.mentions]:
        if referent not in entities and (naming := referent.naming):
            name = naming.name if referent.is_named or referent.is_term else _description(naming)
            entities[referent] = Entity(f"{prefix}{len(entities) + 1}", name, _type(referent, naming))
    return entities


def _description(mention: Mention) -> str:
    name, sentence = mention.name, mention.sentence
    opens_sentence = sentence.lemmas[0].islower() and name.startswith(sentence.forms[0])
    if opens_sentence and name[1:2].islower() and "keeps-capital" not in mention.marks:
        name = name[0].lower() + name[1:]
    owner = mention.linked("owner") if "owned" in mention.marks else None
    if owner and (naming := owner.referent.naming) and naming.sort != "pronoun":  # "You" may be a term
        return mention.language.owned(naming.name, name)
    return name


def _type(referent: Referent, naming: Mention) -> EntityType | None:
    """What has no type is not merged across documents: a description, a defined term, a possible surname."""
    if referent.is_named or naming.sort == "value":
        may_be_surname = len(naming.words) == 1 and "article" not in naming.marks
        type = referent.type or referent.likely_type or (None if may_be_surname else "other")
        return cast("EntityType | None", type)
    return "other" if "concept" in naming.marks and not referent.is_term else None


def chains_of(entities: Entities) -> list[Chain]:
    chains = []
    for referent, entity in entities.items():
        ordered = sorted(
            referent.mentions, key=lambda each: (each is not referent.naming, each.place, each.position)
        )
        chains.append(Chain(entity, tuple(_spelt(each) for each in ordered if not each.is_repeated)))
    return chains


def _spelt(mention: Mention) -> data.Mention:
    sentence = mention.sentence
    text, ids, spans = mention.phrase
    return data.Mention(sentence.document, sentence.sent_id, sentence.offset, spans, text, ids)
