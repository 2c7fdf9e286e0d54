"""Other ways to say a typed relation: the events of a corpus that join the pairs which the relation joins."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from operator import contains
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from oie.data import Argument, Extraction, OieError
from oie.engine import Grammar, load_grammar
from oie.engine.syntax.validate import listed

ANY_WORDING = "any-wording"
"""The rule of `rules/relations/wordings`, which gives every event."""

Pair = tuple[str, str]


class EventWording(NamedTuple):
    action: str
    sources: Pair
    """The participants that would fill the relation's two roles."""


class Candidate(NamedTuple):
    wording: EventWording
    known_pairs: int
    """How many of the relation's pairs it joins."""
    all_pairs: int
    example: str


class Findings(NamedTuple):
    relation: str
    roles: Pair
    pairs: int
    candidates: list[Candidate]


def with_all_events(grammar: Grammar) -> Grammar:
    """The same grammar, giving every event too."""
    if not grammar.definitions.relations:
        raise OieError("this grammar has no `relations`; see docs/relations.md", str(grammar.path))
    with TemporaryDirectory() as folder:
        path = Path(folder, grammar.path.name)
        files = {"extends": str(grammar.path), "include": "rules/relations/wordings"}
        path.write_text(json.dumps(files, ensure_ascii=False), "utf-8")
        return load_grammar(path)


def find_wordings(grammar: Grammar, extractions: Iterable[Extraction]) -> Iterator[Findings]:
    """For each relation, by its first two roles. The grammar is one from `with_all_events`."""
    roles_of = {
        rule: (names[0], names[1])
        for rule, roles in grammar.definitions.typed_roles.items()
        if len(names := list(roles)) > 1
    }
    relations = {name: roles_of[name] for name in grammar.definitions.relations if name in roles_of}
    known: dict[str, set[Pair]] = defaultdict(set)
    joined: dict[EventWording, dict[Pair, str]] = defaultdict(dict)
    for extraction in extractions:
        if not extraction.asserted or extraction.negated or extraction.modality:
            continue
        named = [argument for argument in extraction.arguments if argument.entity]
        if extraction.rule == ANY_WORDING:
            for first, second in permutations(named, 2):
                wording = EventWording(extraction.relation.lemma, (first.role, second.role))
                joined[wording].setdefault((_key(first), _key(second)), extraction.sentence)
        elif extraction.rule in roles_of:
            keys = {argument.role: _key(argument) for argument in named}
            one, other = roles_of[extraction.rule]
            if one in keys and other in keys:
                known[extraction.relation.lemma].add((keys[one], keys[other]))
    for name, roles in relations.items():
        candidates = [
            Candidate(wording, len(shared), len(pairs), pairs[min(shared)])
            for wording, pairs in joined.items()
            if (shared := known[name] & pairs.keys()) and not _is_listed(grammar, name, roles, wording)
        ]
        candidates.sort(key=lambda each: (-each.known_pairs, each.all_pairs, each.wording))
        yield Findings(name, roles, len(known[name]), candidates)


def _key(argument: Argument) -> str:
    assert argument.entity
    return argument.entity.name.casefold()


def _is_listed(grammar: Grammar, name: str, roles: Pair, wording: EventWording) -> bool:
    relation = grammar.definitions.relations[name]
    for words, sources in [(relation.words, {}), *((each.words, each.from_) for each in relation.also)]:
        allowed = [listed(sources.get(role, relation.roles[role].from_)) for role in roles]
        if wording.action.lower() in map(str.lower, listed(words)) and all(
            map(contains, allowed, wording.sources)
        ):
            return True
    return False
