"""How any two words stand to each other in the tree. A recurrent network is slow to find that out alone."""

import torch
from torch import Tensor, nn

from oie.learning.tree import Tree

PAIR_FEATURES = 18


def shape(tree: Tree) -> Tensor:
    """A row for each word: its head, and its phrase's first and last word that is not punctuation."""
    rows = []
    for word, first, last in zip(range(len(tree.heads)), *tree.edges(), strict=True):
        while first < word and tree.is_punctuation(first):
            first += 1
        while last > word and tree.is_punctuation(last):
            last -= 1
        rows.append((tree.heads[word], first, last))
    return torch.tensor(rows[1:], dtype=torch.int16)


def pair_features(shapes: Tensor) -> Tensor:
    """By sentence, reference word (0 for none) and other word. The first says that the other is its child."""
    heads, firsts, lasts = shapes[..., None].unbind(2)
    other = torch.arange(1, shapes.shape[1] + 1, device=shapes.device).expand(len(shapes), 1, -1)
    reference = other.mT
    parent, same = (heads == other).float(), (reference == other).float()
    child = parent.mT
    below = child + same
    for _ in range(shapes.shape[1].bit_length()):
        below = (below @ below).clamp(max=1)
    begins, ends = (firsts == other).float(), (lasts == other).float()
    features = [
        *(child, parent, same, heads == heads.mT, child @ child, below, below.mT),
        *(other > reference, other == reference + 1, other == reference - 1),
        *(begins, ends, other == firsts + 1, child @ begins, child @ ends),
        *(
            child @ (other == firsts - 1).float(),
            child @ (other == lasts + 1).float(),
            parent @ parent @ child,
        ),
    ]
    return nn.functional.pad(torch.stack([feature.float() for feature in features], -1), (0, 0, 0, 0, 1, 0))
