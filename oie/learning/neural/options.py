"""What a user may choose when a network is trained."""

from pathlib import Path

from msgspec import Struct


class NeuralOptions(Struct, frozen=True):
    seed: int = 1
    epochs: int = 20
    """At most: training stops when the validation loss no longer falls."""
    vectors: Path | None = None
    """A fastText `.vec` file to start the word vectors from."""
    checkpoint: Path | None = None
    """Written after each epoch."""
    resume: bool = False
    """Whether to go on from the checkpoint."""
