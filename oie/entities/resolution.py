"""The whole stage for one document."""

from collections.abc import Sequence
from itertools import groupby

from oie.data import Chain, Extraction, Sentence
from oie.engine import Grammar
from oie.entities.arguments import fill_arguments
from oie.entities.discourse import Discourse
from oie.entities.language import language_of, shipped_language
from oie.entities.mentions import SentenceMentions
from oie.entities.reading import read_mentions
from oie.entities.results import chains_of, name_entities


def resolve(
    results: Sequence[tuple[Sentence, list[Extraction]]],
    lang: str,
    rules: Grammar | None = None,
    *,
    across_sentences: bool = True,
    chains: bool = True,
) -> list[Chain]:
    """Fill in `entity` on the arguments of one document's extractions, and return its chains if wanted.

    `rules` take the place of the language's shipped ones.
    Without `across_sentences` each sentence is resolved alone, and its number is part of the ids.
    """
    if not (across_sentences or chains):
        results = [(sentence, extractions) for sentence, extractions in results if extractions]
    read = mentions_in([sentence for sentence, _ in results], lang, rules, phrases=chains)
    size = max(1, len(results)) if across_sentences else 1
    found = []
    for start in range(0, len(results), size):
        first, document = results[start][0], read[start : start + size]
        Discourse(document)
        prefix = f"{first.document or first.source or ''}#{'' if across_sentences else f'{first.number}.'}"
        entities = name_entities(document, prefix)
        for (_, extractions), own in zip(results[start : start + size], document, strict=True):
            if extractions:
                fill_arguments(extractions, own.mentions, entities)
        if chains:
            found += chains_of(entities)
        _release(document)
    return found


def _release(document: list[SentenceMentions]) -> None:
    """Without their cycles the mentions are freed at once, which is far cheaper than collecting them."""
    for each in document:
        for mention in each.mentions:
            mention.links, mention.shares, mention.quotation = (), None, None
            del mention.referent


def mentions_in(
    sentences: Sequence[Sentence], lang: str, rules: Grammar | None = None, *, phrases: bool
) -> list[SentenceMentions]:
    return [
        each
        for own, run in groupby(sentences, lambda sentence: sentence.lang or lang)
        for each in read_mentions(
            list(run), language_of(rules) if rules else shipped_language(own), phrases=phrases
        )
    ]
