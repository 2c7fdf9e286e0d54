"""The training loop: seeded, stopped early on a validation split, and resumable."""

import logging
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random

import msgspec
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from oie.data import InputError
from oie.learning.neural.network import Network, Sample
from oie.learning.neural.options import NeuralOptions
from oie.learning.progress import Progress
from oie.writing.files import open_output

_BATCH_SAMPLES = 32
_RATE = 0.004
_SLOWING = 0.3
"""The rate is multiplied by this after an epoch that gained next to nothing."""
_LEAST_GAIN = 0.01
_IDLE_EPOCHS = 2
"""Training ends after this many such epochs."""

_log = logging.getLogger("oie")


class State(msgspec.Struct):
    fingerprint: str
    """Of the data and the options, so that a checkpoint resumes only its own run."""
    epochs: int = 0
    idle_epochs: int = 0
    validation_loss: float | None = None


class Trainer:
    def __init__(self, network: Network, options: NeuralOptions, fingerprint: str) -> None:
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self.network = network.to(self.device)
        self.mean = deepcopy(self.network).eval()
        """The weights' mean over an epoch, in which the noise of single batches cancels out."""
        self.options = options
        self.optimizer = torch.optim.Adam(network.parameters(), _RATE, fused=True)
        self.state = State(fingerprint)
        self.best = _weights(network)

    def run(self, training: list[Sample], validation: list[Sample], progress: Progress) -> State:
        """Leaves the network on the CPU, with the weights that did best on the validation samples."""
        options = self.options
        if options.checkpoint and options.resume:
            self._resume(options.checkpoint)
        state = self.state
        while state.epochs < options.epochs and state.idle_epochs < _IDLE_EPOCHS:
            state.epochs += 1
            self._epoch(training, progress)
            loss = self._validate(validation)
            _log.info("epoch %d: validation loss %.3f", state.epochs, loss)
            if state.validation_loss is not None and loss > state.validation_loss * (1 - _LEAST_GAIN):
                state.idle_epochs += 1
            if state.validation_loss is None or loss < state.validation_loss:
                state.validation_loss, self.best = loss, _weights(self.mean)
            if options.checkpoint:
                self._save(options.checkpoint)
        self.network.load_state_dict(self.best, strict=False)
        self.network.cpu().eval()
        return state

    def _epoch(self, samples: list[Sample], progress: Progress) -> None:
        # Each epoch has its own seed, so that a resumed run goes exactly as an unbroken one.
        random = Random(f"{self.options.seed} {self.state.epochs}")
        torch.manual_seed(random.getrandbits(32))
        batches = _batches(random.sample(samples, len(samples)))
        random.shuffle(batches)
        self.optimizer.param_groups[0]["lr"] = _RATE * _SLOWING**self.state.idle_epochs
        self.network.train()
        for done, batch in enumerate(batches, 1):
            self.optimizer.zero_grad()
            (self._loss(self.network, batch) / _BATCH_SAMPLES).backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 20.0, foreach=True)
            self.optimizer.step()
            for mean, weight in zip(self.mean.parameters(), self.network.parameters(), strict=True):
                mean.data.lerp_(weight.data, 4 / (done + 3))  # later batches weigh more
            progress(f"epoch {self.state.epochs}", done, len(batches))

    def _validate(self, samples: list[Sample]) -> float:
        with torch.no_grad():
            return sum(float(self._loss(self.mean, batch)) for batch in _batches(samples)) / len(samples)

    def _loss(self, network: Network, batch: Sequence[Sample]) -> Tensor:
        columns = zip(*(sample.tensors for sample in batch), strict=True)
        return network.loss([pad_sequence(list(c), True, -1).to(self.device) for c in columns])

    def _save(self, path: Path) -> None:
        tensors = {f"best/{name}": weight for name, weight in self.best.items()}
        tensors |= {f"last/{name}": weight for name, weight in _weights(self.network).items()}
        for number, moments in self.optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{name}": moment.cpu() for name, moment in moments.items()}
        with open_output(path) as out:
            out.write(save(tensors, {"state": msgspec.json.encode(self.state).decode()}))

    def _resume(self, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        try:
            with safe_open(path, "pt") as file:
                state = msgspec.json.decode((file.metadata() or {})["state"], type=State)
                for key in file.keys():  # noqa: SIM118
                    group, _, name = key.partition("/")
                    groups.setdefault(group, {})[name] = file.get_tensor(key).clone()
        except (SafetensorError, OSError, KeyError, ValueError):
            raise InputError("this is not a checkpoint, or it is damaged", str(path)) from None
        if state.fingerprint != self.state.fingerprint:
            raise InputError("the checkpoint is from other data, other options or another version", str(path))
        self.state, self.best = state, groups.pop("best")
        self.network.load_state_dict(groups.pop("last"), strict=False)
        moments = {int(number): group for number, group in groups.items()}
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": moments})


def _weights(network: Network) -> dict[str, Tensor]:
    return {name: weight.detach().cpu().clone() for name, weight in network.named_parameters()}


def _batches(samples: Iterable[Sample]) -> list[list[Sample]]:
    kinds: dict[object, list[Sample]] = {}
    for sample in samples:
        kinds.setdefault(sample.kind, []).append(sample)
    size = _BATCH_SAMPLES
    return [alike[start : start + size] for alike in kinds.values() for start in range(0, len(alike), size)]
