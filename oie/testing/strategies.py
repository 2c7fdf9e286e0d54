"""Hypothesis strategies for trees."""

from typing import TYPE_CHECKING

from oie.data import Sentence
from oie.data.extras import extra
from oie.engine import Grammar, load_grammar
from oie.testing.generation import MAX_WORDS, Generator

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def trees(grammar: Grammar | None = None, *, max_words: int = MAX_WORDS) -> "SearchStrategy[Sentence]":
    """Well-formed UD trees, with invented words and those of the grammar's examples."""
    with extra("testing"):
        from hypothesis.strategies import randoms
    generator = Generator(grammar or load_grammar("rules/base"))
    return randoms().map(lambda random: generator.tree(random, max_words))


def firing_trees(grammar: Grammar, rule: str) -> "SearchStrategy[Sentence]":
    """Trees in which this rule fires."""
    with extra("testing"):
        from hypothesis import reject
        from hypothesis.strategies import randoms
    generator = Generator(grammar)
    return randoms().map(lambda random: generator.firing_tree(random, rule) or reject())
