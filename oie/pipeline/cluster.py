"""Shards on a Dask cluster: one task and one output file for each, so that a rerun can resume."""

import hashlib
import logging
import pickle
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from oie.data import OieError
from oie.data.compression import COMPRESSION
from oie.data.extras import extra
from oie.data.numbers import counted
from oie.engine.syntax.shipped import shipped_files
from oie.pipeline.folders import InputFile
from oie.pipeline.running import Message, Run, held_messages
from oie.pipeline.summary import Summary
from oie.reading.files import PathName, source_name
from oie.writing.files import open_output, refuse_overwriting, remove_drafts
from oie.writing.formats import format_named, writes_folder

_CONNECT_SECONDS = 10
_RECEIPT_VERSION = 2
_RECEIPT_SUFFIX = ".done"

_log = logging.getLogger("oie")


class _Receipt(msgspec.Struct):
    """Lies beside a finished output, and says what that was made from. Any other version is made anew."""

    version: int
    settings: str
    shard: str
    content: str
    output: str
    summary: Summary
    messages: list[Message]


def run_on_cluster(run: Run, files: list[InputFile], folder: PathName, address: str) -> Summary:
    """The workers must see the shards and the folder at the same paths as this process."""
    folder = Path(folder).absolute()
    shards = [file for file in files if not (file.is_passed_over or _is_finished_output(Path(file.path)))]
    outputs = _outputs(shards, folder, run.format)
    total, skipped = Summary(passed_over=len(files) - len(shards)), 0
    with _connect(address) as client:
        from distributed import KilledWorker, as_completed

        _prepare(folder, set(outputs.values()))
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
            shard = Path(tasks[task].path)
            try:
                summary, messages, was_done = task.result()
            except KilledWorker:
                summary, was_done = Summary(refused=1), False
                messages = [(logging.ERROR, f"{shard}: every worker that took this shard died")]
            except OieError:
                raise
            except Exception as error:  # a lost scheduler, or a machine that lacks a package
                cause = getattr(error, "reason", None) or repr(error)
                raise OieError(
                    f"the cluster failed ({cause}); the scheduler and each worker need this version of"
                    " oie-rules. A rerun will resume",
                    str(shard),
                ) from None
            total.add(summary)
            skipped += was_done
            for level, message in messages:
                _log.log(level, message)
            if run.on_progress:
                run.on_progress(shard.stat().st_size)
        for inner in {output.parent for output in outputs.values()}:
            remove_drafts(inner)
    _remove_renamed(folder, set(outputs.values()))
    if skipped:
        _log.info("skipped %s already finished", counted(skipped, "shard"))
    return total


def _outputs(shards: list[InputFile], folder: Path, format_name: str) -> dict[InputFile, Path]:
    """Subfolders are kept. Shards that differ only in their extension keep that too."""
    if writes_folder(format_named(format_name).writer):
        raise OieError(f"a cluster writes one file for each shard, and {format_name} has several")
    suffix = next(iter(format_named(format_name).suffixes), f".{format_name}")
    names = {}
    for path, found_in in shards:
        name = Path(path).relative_to(found_in or Path(path).parent)
        bare = name.with_suffix("") if name.suffix.lower() in COMPRESSION else name
        names[InputFile(Path(path).absolute(), found_in)] = name, bare.with_suffix(suffix)
    uses = Counter(short for _, short in names.values())
    shard_of: dict[Path, InputFile] = {}
    for shard, (name, short) in names.items():
        output = folder / (short if uses[short] == 1 else f"{name}{suffix}")
        if (other := shard_of.setdefault(output, shard)) != shard:
            raise OieError(f"{other.path} and {shard.path} would both be written to {output}")
        refuse_overwriting(output, [shard.path])
    return {shard: output for output, shard in shard_of.items()}


def _receipt_of(output: Path) -> Path:
    return output.with_name(f".{output.name}{_RECEIPT_SUFFIX}")


def _read_receipt(output: Path) -> _Receipt | None:
    """None if there is none, or the output has been changed since."""
    with suppress(OSError, msgspec.DecodeError):
        receipt = msgspec.json.decode(_receipt_of(output).read_bytes(), type=_Receipt)
        if receipt.output == _file_digest(output):
            return receipt
    return None


def _is_finished_output(path: Path) -> bool:
    return _read_receipt(path) is not None


def _connect(address: str) -> Any:
    with extra("dask"):
        from distributed import Client
    # Its client logs tracebacks about faults that are reported here in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise OieError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _prepare(folder: Path, outputs: set[Path]) -> None:
    for inner in {folder, *(output.parent for output in outputs)}:
        try:
            inner.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise OieError(f"cannot be the output folder: {error.strerror}", str(inner)) from None
        # A task of an earlier run may still be writing. Without its draft it cannot replace our output.
        remove_drafts(inner)


def _remove_renamed(folder: Path, outputs: set[Path]) -> None:
    """An earlier output goes if its shard is gone, and one with the same content has a new output."""
    contents = {(r.content, output.suffix) for output in outputs if (r := _read_receipt(output))}
    for path in list(folder.rglob(f".*{_RECEIPT_SUFFIX}")):
        output = path.with_name(path.name[1:].removesuffix(_RECEIPT_SUFFIX))
        old = None if output in outputs else _read_receipt(output)
        if old and (old.content, output.suffix) in contents and not Path(old.shard).exists():
            _log.info("removing %s, as its shard %s has been renamed", output, old.shard)
            output.unlink()
            path.unlink()
        elif old and not Path(old.shard).exists():
            _log.warning("%s stays, but its shard %s is gone", output, old.shard)


def _settings_digest(run: Run) -> str:
    """Changes with the options, the grammar or model, and this program."""
    extractor = run.plan.extractor
    program = [*sorted(Path(__file__).parents[1].rglob("*.py")), *shipped_files().values()]
    digest = hashlib.sha256(
        repr((run.format, run.graph_options, vars(run.plan) | {"extractor": extractor.name})).encode()
    )
    if not extractor.files:
        digest.update(pickle.dumps(extractor))
    for file in [*program, *run.plan.files]:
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
    packed_run: bytes, settings: str, shard: InputFile, output: Path
) -> tuple[Summary, list[Message], bool]:
    """Runs on a worker. The last value tells whether there was nothing to do."""
    made_from = (_RECEIPT_VERSION, settings, source_name(shard.path), _file_digest(Path(shard.path)))
    if (old := _read_receipt(output)) and (old.version, old.settings, old.shard, old.content) == made_from:
        return old.summary, [message for message in old.messages if message[0] > logging.INFO], True
    _log.setLevel(logging.INFO)
    with held_messages() as messages:
        summary = pickle.loads(packed_run).to_file([shard], output)
    if not summary.all_refused:
        with open_output(_receipt_of(output)) as out:
            out.write(msgspec.json.encode(_Receipt(*made_from, _file_digest(output), summary, messages)))
    return summary, messages, False
