"""From examples to a network's model, and back to a network."""

from hashlib import sha256
from random import Random

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from oie.learning.facts import Example, Fact
from oie.learning.learners import NeuralOptions
from oie.learning.model import VERSION, Learner, Model
from oie.learning.neural.bilstm import BiLstm
from oie.learning.neural.network import Network, Settings
from oie.learning.neural.nodes import NodeSettings
from oie.learning.neural.training import Trainer
from oie.learning.neural.vocabulary import read_vectors
from oie.learning.progress import Progress
from oie.learning.tree import Tree

_NETWORKS: dict[Learner, type[Network]] = {"bilstm": BiLstm}
_WEIGHTS = "weights.safetensors"
_VALIDATION_SHARE = 0.05


def train_network(
    examples: list[Example], learner: Learner, variant: str, options: NeuralOptions, progress: Progress
) -> Model:
    kind = _NETWORKS[learner]
    data = [(Tree(example.sentence), example.facts) for example in examples]
    Random(options.seed).shuffle(data)
    nodes = NodeSettings.learn((tree for tree, _ in data), kind.describers(variant))
    vectors = None
    if options.vectors:
        words = {form.lower() for example in examples for form in example.sentence.forms}
        nodes.vector_words, vectors = read_vectors(options.vectors, words)
        nodes.vector_size = vectors.shape[1]
    settings = Settings(nodes, kind.learn_symbols(data))

    torch.manual_seed(options.seed)
    network = kind(settings, variant)
    if vectors is not None:
        network.vectors.copy_(torch.from_numpy(vectors))
    held_back = max(1, round(len(data) * _VALIDATION_SHARE))
    validation, training = (
        [sample for tree, facts in part for sample in network.samples(tree, facts)]
        for part in (data[:held_back], data[held_back:] or data)
    )
    fingerprint = sha256(msgspec.json.encode([VERSION, learner, variant, options.seed, settings]))
    for example in examples:
        fingerprint.update(msgspec.json.encode([example.sentence.text, example.facts]))
    state = Trainer(network, options, fingerprint.hexdigest()).run(training, validation, progress)
    record = {
        "seed": options.seed,
        "epochs": state.epochs,
        "validation_loss": state.validation_loss,
        "vectors": options.vectors and options.vectors.name,
    }
    parts = {_WEIGHTS: save(network.state_dict())}
    return Model(learner, variant, None, record, msgspec.to_builtins(settings), parts)


class NetworkPredictor:
    def __init__(self, model: Model) -> None:
        try:
            network = _NETWORKS[model.learner](msgspec.convert(model.settings, Settings), model.variant)
            network.load_state_dict(load(model.parts[_WEIGHTS]))
        except (SafetensorError, RuntimeError) as error:
            raise ValueError(error) from None
        self._network = network.eval()

    def predict(self, tree: Tree) -> list[Fact]:
        # One sentence is too little work to share, and threads do not survive the fork of a worker.
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            with torch.inference_mode():
                facts: list[Fact] = self._network.predict(tree)
        finally:
            torch.set_num_threads(threads)
        return facts
