"""How sure spaCy's parser is of each word's place in the tree, which it does not tell by itself."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from oie.reading.objects import HEAD_PROBABILITIES

_LEFT_ARC, _RIGHT_ARC, _OTHER_MOVES = "L", "R", "SD"  # a sentence break, `B`, is mostly forbidden anyway


def pipe(nlp: Any, docs: Iterable[Any], batch_size: int) -> Iterator[Any]:
    """As `nlp.pipe`, with the same trees at nearly the same speed, but each `Doc` has the probabilities."""
    from spacy.util import minibatch

    for batch in minibatch(docs, batch_size):
        for name, component in nlp.pipeline:
            if nlp.pipe_factories[name] == "parser" and component.cfg["beam_width"] == 1:
                component.set_annotations(batch, _predict(component, batch))
            elif hasattr(component, "pipe"):
                batch = list(component.pipe(batch, batch_size=batch_size))
            else:
                batch = list(map(component, batch))
        yield from batch


def _predict(parser: Any, docs: list[Any]) -> list[Any]:
    """spaCy's greedy search. A word gets the lowest probability of a move that decided on it."""
    states: list[Any] = parser.moves.init_batch(docs)
    unfinished = [state for state in states if not state.is_final()]
    if not unfinished:
        return states
    lowest = {id(state): [1.0] * len(doc) for state, doc in zip(states, docs, strict=True)}
    initials = [parser.moves.get_class_name(move)[0] for move in range(parser.moves.n_moves)]
    kinds = np.array([[each == kind for kind in _LEFT_ARC + _RIGHT_ARC + _OTHER_MOVES] for each in initials])
    counted = kinds.any(axis=1)
    model = parser.model.predict(docs)
    while unfinished:
        scores = parser.model.ops.to_numpy(model.predict(unfinished))
        odds = scores[:, counted]
        odds = np.exp(odds - odds.max(axis=1, keepdims=True))
        second, best = (odds @ kinds[counted]).argsort(axis=1)[:, -2:].T
        # A left arc gives a head to the word on the stack; any other move decides on the next word.
        is_on_stack = (best == 0) | ((second == 0) & (best != 1))
        steps = zip(unfinished, (1 / odds.sum(axis=1)).tolist(), is_on_stack.tolist(), strict=True)
        for state, probability, on_stack in steps:
            if probability < 0.995 and min(stacked := state.S(0), coming := state.B(0)) >= 0:
                of_words, word = lowest[id(state)], stacked if on_stack else coming
                of_words[word] = min(of_words[word], probability)
        unfinished = parser.transition_states(unfinished, scores)
    model.clear_memory()
    for state, doc in zip(states, docs, strict=True):
        doc.user_data[HEAD_PROBABILITIES] = lowest[id(state)]
    return states
