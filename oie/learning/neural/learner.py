"""From examples to a network's model, and back to a network."""

from hashlib import sha256
from itertools import chain
from math import ceil
from random import Random

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from oie.data import OieError
from oie.engine import Grammar
from oie.learning.facts import Fact, LabelledSentence
from oie.learning.model import VERSION, Learner, StoredModel
from oie.learning.neural.bilstm import BiLstm
from oie.learning.neural.network import Network, Settings
from oie.learning.neural.nodes import NodeSettings
from oie.learning.neural.options import NeuralOptions
from oie.learning.neural.seq2seq import Seq2Seq
from oie.learning.neural.training import Trainer
from oie.learning.neural.vocabulary import read_vectors
from oie.learning.progress import Progress
from oie.learning.tree import Tree

_NETWORKS: dict[Learner, type[Network]] = {"bilstm": BiLstm, "seq2seq": Seq2Seq}
_WEIGHTS = "weights.safetensors"
_VALIDATION_SHARE = 0.05


def train_network(
    examples: list[LabelledSentence],
    learner: Learner,
    variant: str,
    options: NeuralOptions,
    progress: Progress,
) -> StoredModel:
    kind = _NETWORKS[learner]
    nodes = NodeSettings.learn((Tree(example.sentence) for example in examples), kind.describers(variant))
    vectors = None
    if options.vectors:
        words = {form.lower() for example in examples for form in example.sentence.forms}
        nodes.vector_words, vectors = read_vectors(options.vectors, words)
        nodes.vector_size = vectors.shape[1]
    settings = Settings(nodes, kind.learn_symbols(examples))

    torch.manual_seed(options.seed)
    network = kind(settings, variant)
    if vectors is not None:
        network.vectors.copy_(torch.from_numpy(vectors))
    by_sentence = [samples for example in examples if (samples := list(network.samples(example)))]
    if len(by_sentence) < 2:
        raise OieError("a neural learner needs two sentences at least, as it holds some back for validation")
    Random(options.seed).shuffle(by_sentence)
    held_back = ceil(len(by_sentence) * _VALIDATION_SHARE)
    validation, training = list(chain(*by_sentence[:held_back])), list(chain(*by_sentence[held_back:]))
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
    return StoredModel(learner, variant, None, record, msgspec.to_builtins(settings), parts)


class NetworkPredictor:
    def __init__(self, model: StoredModel) -> None:
        try:
            network = _NETWORKS[model.learner](msgspec.convert(model.settings, Settings), model.variant)
            network.load_state_dict(load(model.parts[_WEIGHTS]))
        except (SafetensorError, RuntimeError) as error:
            raise ValueError(error) from None
        self._network = network.eval()

    def predict(self, tree: Tree, grammar: Grammar | None = None) -> list[Fact]:
        # One sentence is too little work to share, and threads do not survive the fork of a worker.
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            with torch.inference_mode():
                facts: list[Fact] = self._network.predict(tree)
        finally:
            torch.set_num_threads(threads)
        return facts
