"""Running a spaCy pipeline quickly, and learning how sure its parser is, which it does not tell by itself."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from spacy.util import minibatch
from thinc.api import Model, NumpyOps
from threadpoolctl import ThreadpoolController

from oie.reading.objects import HEAD_PROBABILITIES

_LEFT_ARC, _RIGHT_ARC, _OTHER_MOVES = "L", "R", "SD"  # a sentence break, `B`, is mostly forbidden anyway

_Step = tuple[list[Any], Any]
"""The states that are not final, and for each the scores of all moves."""


class Pipeline:
    def __init__(self, nlp: Any) -> None:
        self._nlp = nlp
        self._threads = ThreadpoolController()
        for name, component in nlp.pipeline:
            if isinstance(getattr(component, "model", None), Model):
                _multiply_with_numpy(component.model)
            if nlp.pipe_factories[name] == "lemmatizer":
                _index_lemmas(component.lookups.get_table("lemma_index", {}))

    def annotated(self, docs: Iterable[Any], batch_size: int) -> list[Any]:
        """As `nlp.pipe`, but each `Doc` has the probabilities."""
        # The matrices are small: a process for each core does better than threads.
        with self._threads.limit(limits=1, user_api="blas"):
            return [doc for batch in minibatch(docs, batch_size) for doc in self._annotated(batch)]

    def _annotated(self, batch: list[Any]) -> list[Any]:
        for name, component in self._nlp.pipeline:
            factory = self._nlp.pipe_factories[name]
            if factory in ("parser", "ner") and component.cfg["beam_width"] == 1:
                states = component.moves.init_batch(batch)
                steps = _greedy_search(component, batch, states)
                if factory == "parser":
                    _note_probabilities(component.moves, batch, states, steps)
                for _ in steps:
                    pass
                component.set_annotations(batch, states)
            elif hasattr(component, "pipe"):
                batch = list(component.pipe(batch, batch_size=len(batch)))
            else:
                batch = list(map(component, batch))
        return batch


def _multiply_with_numpy(model: Any) -> None:
    """That is up to three times as fast as BLIS, which spaCy would use."""
    ops = NumpyOps(use_blis=False)
    for layer in model.walk():
        if layer.ops.name == ops.name:
            layer.ops = ops


def _index_lemmas(by_tag: Any) -> None:
    """The lemmatiser would search a list of all lemmas for each new word."""
    for tag, lemmas in list(by_tag.items()):
        by_tag[tag] = frozenset(lemmas)


def _greedy_search(component: Any, docs: list[Any], states: list[Any]) -> Iterator[_Step]:
    """spaCy's own search shows no scores, and always multiplies with BLIS."""
    if unfinished := [state for state in states if not state.is_final()]:
        model = component.model.predict(docs)
        while unfinished:
            scores = component.model.ops.to_numpy(model.predict(unfinished))
            yield unfinished, scores
            unfinished = component.transition_states(unfinished, scores)
        model.clear_memory()


def _note_probabilities(moves: Any, docs: list[Any], states: list[Any], steps: Iterable[_Step]) -> None:
    """A word gets the lowest probability of a move that decided on it."""
    lowest = {}
    for state, doc in zip(states, docs, strict=True):
        lowest[id(state)] = doc.user_data[HEAD_PROBABILITIES] = [1.0] * len(doc)
    initials = [moves.get_class_name(move)[0] for move in range(moves.n_moves)]
    kinds = np.array([[each == kind for kind in _LEFT_ARC + _RIGHT_ARC + _OTHER_MOVES] for each in initials])
    counted = kinds.any(axis=1)
    for unfinished, scores in steps:
        odds = scores[:, counted]
        odds = np.exp(odds - odds.max(axis=1, keepdims=True))
        second, best = (odds @ kinds[counted]).argsort(axis=1)[:, -2:].T
        # A left arc gives a head to the word on the stack; any other move decides on the next word.
        is_on_stack = (best == 0) | ((second == 0) & (best != 1))
        decisions = zip(unfinished, (1 / odds.sum(axis=1)).tolist(), is_on_stack.tolist(), strict=True)
        for state, probability, on_stack in decisions:
            if probability < 0.995 and min(stacked := state.S(0), coming := state.B(0)) >= 0:
                of_words, word = lowest[id(state)], stacked if on_stack else coming
                of_words[word] = min(of_words[word], probability)
