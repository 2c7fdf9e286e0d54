"""Trying a grammar's laws on many trees, and shrinking a tree that breaks one."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from oie.data import OieError, Sentence
from oie.engine import Grammar
from oie.testing.declared import BrokenLaw
from oie.testing.generation import Generator
from oie.testing.laws import Law, laws_of
from oie.testing.words import simpler


class Verdict(NamedTuple):
    law: str
    trees: int
    """Those that it applied to."""
    broken: BrokenLaw | None


def try_laws(grammar: Grammar, count: int = 300, seed: int = 0) -> Iterator[Verdict]:
    """On the grammar's examples and `count` further trees."""
    random = Random(seed)
    trees = [tree for tree in Generator(grammar).sample(random, count) if not grammar.unknown_labels(tree)]
    pairs = list(zip(trees, random.sample(trees, len(trees)), strict=True))
    for name, law in laws_of(grammar).items():
        applied, broken = 0, None
        for pair in pairs:
            outcome = _outcome(law, *pair)
            if isinstance(outcome, BrokenLaw):
                broken = _shrunk(law, pair, outcome)
                break
            applied += outcome
        yield Verdict(name, applied, broken)


def _outcome(law: Law, sentence: Sentence, other: Sentence) -> bool | BrokenLaw:
    with suppress(OieError):  # that is for the law `ends` to report
        try:
            return law(sentence, other)
        except BrokenLaw as broken:
            return broken
    return False


def _shrunk(law: Law, pair: tuple[Sentence, Sentence], broken: BrokenLaw) -> BrokenLaw:
    while True:
        first, second = pair
        for smaller in [
            *((tree, second) for tree in simpler(first)),
            *((first, tree) for tree in simpler(second)),
        ]:
            if isinstance(outcome := _outcome(law, *smaller), BrokenLaw):
                pair, broken = smaller, outcome
                break
        else:
            return broken
