"""Shards on a Dask cluster: one task and one output file for each, so that a rerun can resume."""

import hashlib
import logging
import pickle
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from oie.data import OieError
from oie.data.compression import COMPRESSION
from oie.data.extras import extra
from oie.engine import Grammar
from oie.engine.syntax.shipped import shipped_files
from oie.pipeline.running import Message, Run, Summary, counted, held_messages
from oie.reading.files import PathName, source_name
from oie.writing.files import open_output, overwritten_input, remove_drafts
from oie.writing.formats import FolderWriter, format_named

_CONNECT_SECONDS = 10
_RECEIPT_VERSION = 1

_log = logging.getLogger("oie")


class _Receipt(msgspec.Struct):
    """Lies beside a finished output, and says what that was made from. Any other version is made anew."""

    version: int
    settings: str
    input: str
    output: str
    summary: Summary
    messages: list[Message]


def run_on_cluster(run: Run, shards: Iterable[PathName], folder: PathName, address: str) -> Summary:
    """The workers must see the shards and the folder at the same paths as this process."""
    outputs = _outputs([Path(shard).absolute() for shard in shards], Path(folder).absolute(), run.format)
    total, skipped = Summary(), 0
    with _connect(address) as client:
        from distributed import KilledWorker, as_completed

        _prepare(Path(folder))
        if not client.nthreads():
            _log.warning("the cluster has no workers yet; waiting for one")
        shared, settings = replace(run, jobs=1, on_progress=None), _settings_digest(run)
        # As a task of its own, a large model goes to each worker once and not with each shard.
        packed = client.submit(bytes, pickle.dumps(shared), pure=False)
        tasks = {
            client.submit(_finish_shard, packed, settings, shard, output, pure=False): shard
            for shard, output in outputs.items()
        }
        for task in as_completed(tasks, raise_errors=False):
            shard = tasks[task]
            try:
                summary, messages, was_done = task.result()
            except KilledWorker:
                summary, was_done = Summary(refused=1), False
                messages = [(logging.ERROR, f"{shard}: every worker that took this shard died")]
            except OieError:
                raise
            except Exception as error:  # a lost scheduler, or a worker that lacks a package
                cause = getattr(error, "reason", None) or repr(error)
                raise OieError(f"the cluster failed ({cause}); a rerun will resume", str(shard)) from None
            total.add(summary)
            skipped += was_done
            for level, message in messages:
                _log.log(level, message)
            if run.on_progress:
                run.on_progress(shard.stat().st_size)
        remove_drafts(Path(folder))
    if skipped:
        _log.info("skipped %s already finished", counted(skipped, "shard"))
    return total


def _outputs(shards: list[Path], folder: Path, format_name: str) -> dict[Path, Path]:
    if isinstance(format_named(format_name).writer, FolderWriter):
        raise OieError(f"--cluster writes one file for each shard, and {format_name} has several")
    suffix = next(iter(format_named(format_name).suffixes), f".{format_name}")
    shard_of: dict[Path, Path] = {}
    for shard in shards:
        name = Path(shard.stem) if shard.suffix.lower() in COMPRESSION else shard
        output = folder / f"{name.stem}{suffix}"
        if shard_of.setdefault(output, shard) != shard:
            raise OieError(f"{shard_of[output]} and {shard} would both be written to {output}")
        if overwritten_input(output, [shard]):
            raise OieError("the output would overwrite its input; choose another folder", str(output))
    return {shard: output for output, shard in shard_of.items()}


def _connect(address: str) -> Any:
    with extra("dask"):
        from distributed import Client
    # Its client logs tracebacks about faults that are reported here in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise OieError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OieError(f"cannot be the output folder: {error.strerror}", str(folder)) from None
    # A task of an earlier run may still be writing. Without its draft it cannot replace our output.
    remove_drafts(folder)


def _settings_digest(run: Run) -> str:
    """Changes with the options, the grammar or model, and this program."""
    grammar = run.pipeline.grammar
    files = [*sorted(Path(__file__).parents[1].rglob("*.py")), *shipped_files().values()]
    digest = hashlib.sha256(repr((run.format, replace(run.pipeline, grammar="facts"))).encode())
    if isinstance(grammar, Grammar):
        files += grammar.definitions.files
    else:
        digest.update(pickle.dumps(grammar))
    for file in files:
        digest.update(_file_digest(file).encode())
    return digest.hexdigest()


def _file_digest(path: Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _finish_shard(
    packed_run: bytes, settings: str, shard: Path, output: Path
) -> tuple[Summary, list[Message], bool]:
    """Runs on a worker. The last value tells whether there was nothing to do."""
    receipt_path = output.with_name(f".{output.name}.done")
    made_from = (_RECEIPT_VERSION, settings, f"{_file_digest(shard)} {source_name(shard)}")
    with suppress(OSError, msgspec.DecodeError):
        old = msgspec.json.decode(receipt_path.read_bytes(), type=_Receipt)
        if (old.version, old.settings, old.input) == made_from and old.output == _file_digest(output):
            return old.summary, [message for message in old.messages if message[0] > logging.INFO], True
    _log.setLevel(logging.INFO)
    with held_messages() as messages:
        summary = pickle.loads(packed_run).to_file([shard], output)
    if not summary.all_refused:
        with open_output(receipt_path) as out:
            out.write(msgspec.json.encode(_Receipt(*made_from, _file_digest(output), summary, messages)))
    return summary, messages, False
