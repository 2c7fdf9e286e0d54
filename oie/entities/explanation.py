"""Why each pronoun was or was not resolved, and whether an example's claims hold."""

from collections.abc import Iterator, Sequence

from oie.data import Sentence
from oie.engine import Grammar
from oie.engine.syntax.parse import fault
from oie.entities.discourse import Candidate, Discourse
from oie.entities.language import Language
from oie.entities.mentions import Mention
from oie.entities.reading import read_mentions
from oie.entities.resolution import mentions_in
from oie.entities.results import Entities, name_entities

_CANDIDATES_SHOWN = 3
_UNRESOLVED = "?"


def explain(sentences: Sequence[Sentence], lang: str) -> list[list[str]]:
    """For each sentence of one document, lines on its pronouns and on what else points back."""
    document = mentions_in(sentences, lang, phrases=True)
    discourse = Discourse(document, explains=True)
    entities = name_entities(document, "")
    return [
        [line for each in own.mentions for line in _reasons(each, discourse, entities)] for own in document
    ]


def _reasons(mention: Mention, discourse: Discourse, entities: Entities) -> Iterator[str]:
    entity, naming = entities.get(mention.referent), mention.referent.naming
    is_resolved = entity and naming is not mention
    heading = (
        f"{_text(mention)} = {entity.name}" if entity and is_resolved else f"{_text(mention)} is unresolved"
    )
    if mention in discourse.weighings:
        candidates, shares, needed = discourse.weighings[mention]
        if len(candidates) > 1:
            likeliest = max(shares.values(), default=0)
            yield f"{heading}: the likeliest entity has {likeliest:.0%}, and {needed:.0%} is needed"
            yield from _weights(mention, candidates)
        elif mention.sort != "description":
            yield f"{heading}: nothing nearby agrees with it"
    elif is_resolved and (reason := _reason_for_certainty(mention)):
        yield f"{heading}: {reason}"
    elif "non-referring" in mention.marks:
        yield f"{heading}: it refers to nothing"
    elif mention.sort == "pronoun":
        yield f"{heading}: nothing says whom it stands for"


def _reason_for_certainty(mention: Mention) -> str | None:
    if mention.given:
        return "the input says so"
    if mention.same:
        return f"a rule links it to {_text(mention.same)}"
    if "term" in mention.marks and mention.quotation:
        return "that is who speaks"
    if mention.uses_term:
        return "the document defines it so"
    naming = mention.referent.naming
    is_variant = mention.referent.is_named and naming and naming.name != mention.name
    return "it is a form of that name" if is_variant else None


def _weights(anaphor: Mention, candidates: list[Candidate]) -> Iterator[str]:
    total = sum(odds for *_, odds in candidates)
    for antecedent, holding, odds in sorted(candidates, key=lambda each: -each[2])[:_CANDIDATES_SHOWN]:
        what = (
            f"{_text(antecedent)} in sentence {antecedent.sentence.sent_id}"
            if antecedent
            else "no antecedent"
        )
        weights = (f"{name} {weight:+g}" for name, weight in anaphor.language.preferences.weights(holding))
        yield f"  {odds / total:4.0%} {what}: {', '.join(weights)}"


def _text(mention: Mention) -> str:
    if mention.sort == "dropped":
        return f"the subject of `{mention.sentence.forms[mention.head - 1]}`"
    return f"`{' '.join(mention.phrase[0].split())}`"


def unmet(grammar: Grammar, sentences: Sequence[Sentence], claims: Sequence[str]) -> list[str]:
    """What is wrong with claims such as `She = Ada Roth`, `It = ?` and `Bath = Bath (place)`.

    A claim speaks of the last mention with this text, or of the dropped subject of this verb.
    """
    document = read_mentions(sentences, Language(grammar), phrases=True)
    Discourse(document)
    entities = name_entities(document, "")
    readings = {}
    for mention in (mention for own in document for mention in own.mentions):
        entity = entities.get(mention.referent)
        text = mention.phrase[0] or mention.sentence.forms[mention.head - 1]
        readings[text] = (
            [entity.name, f"{entity.name} ({entity.type or 'no type'})"] if entity else [_UNRESOLVED]
        )
    problems = []
    for claim in claims:
        text, is_claim, wanted = claim.removeprefix("not ").partition(" = ")
        if not is_claim:
            raise fault(claim, "write `mention = name`, with `?` for the name of what has no entity")
        found = readings.get(text, [_UNRESOLVED])
        if not any(text in sentence.text for sentence in sentences):
            raise fault(claim, f"no sentence of the example has the words `{text}`")
        if (wanted in found) == claim.startswith("not "):
            problems += [f"missing: {claim}", f"given:   {text} = {found[-1]}"]
    return problems
