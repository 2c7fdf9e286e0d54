"""`apply --cluster` on a real cluster of processes, on loopback."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")

ENGLISH = (Path(__file__).parents[2] / "examples/en.conllu").read_text("utf-8")
COMMAND = [Path(sys.executable).with_name("oie-rules"), "apply"]
SHARDS = 6


@pytest.fixture(scope="module")
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


@pytest.fixture
def shards(tmp_path):
    (tmp_path / "in").mkdir()
    for number in range(SHARDS):
        (tmp_path / f"in/{number}.conllu").write_text(ENGLISH, "utf-8")
    return tmp_path / "in"


def start(cluster, shards, *options):
    command = [
        *COMMAND,
        shards,
        "--cluster",
        cluster.scheduler_address,
        "-o",
        shards.parent / "out",
        *options,
    ]
    return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")


def finish(process):
    errors = process.communicate(timeout=120)[1]
    assert "Traceback" not in errors
    return process.returncode, errors


def outputs(shards):
    return sorted((shards.parent / "out").glob("*.jsonl"))


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_killing_a_worker_and_then_the_client_loses_and_doubles_nothing(cluster, shards):
    out = shards.parent / "out"
    # A first run starts both workers, so that neither can finish everything while the other still loads.
    finish(start(cluster, shards))
    shutil.rmtree(out)
    for shard in shards.iterdir():
        shard.write_text(ENGLISH * 750, "utf-8")
    with start(cluster, shards) as client:
        wait_for(lambda: len(list(out.glob(".*.jsonl.*.oie-draft"))) >= 2)
        cluster.workers[0].process.process.kill()
        wait_for(lambda: list(out.glob(".*.done")))
        client.kill()
    assert len(outputs(shards)) < SHARDS

    status, errors = finish(start(cluster, shards))
    assert (status, "already finished" in errors, f"{SHARDS * 3000:,} sentences" in errors) == (0, True, True)
    alone = subprocess.run([*COMMAND, shards, "--jobs", "1"], capture_output=True, check=True).stdout
    assert b"".join(path.read_bytes() for path in outputs(shards)) == alone
    assert len(list(out.iterdir())) == 2 * SHARDS


def test_a_rerun_redoes_only_what_changed(cluster, shards):
    (grammar := shards.parent / "mine.yaml").write_text("extends: en/facts\n")

    def redone(*options):
        before = {path: path.stat().st_ino for path in outputs(shards)}
        status, errors = finish(start(cluster, shards, "--grammar", grammar, *options))
        assert (status, "5.conllu:1: expected 10 columns" in errors) == (1, True)
        return [path.stem for path in outputs(shards) if before.get(path) != path.stat().st_ino]

    (shards / "5.conllu").write_text("broken\n\n" + ENGLISH, "utf-8")
    assert len(redone()) == SHARDS
    (shards / "1.conllu").write_text(ENGLISH.replace("Cats", "Rats"), "utf-8")
    outputs(shards)[2].write_text("damaged")
    assert redone() == ["1", "2"]
    assert len(redone("--asserted-only")) == SHARDS
    grammar.write_text("extends: universal/facts\n")
    assert len(redone("--asserted-only")) == SHARDS


def test_a_renamed_shard_leaves_its_facts_once(cluster, shards):
    (shards / "0.conllu").write_text(ENGLISH.replace("Cats", "Yaks"), "utf-8")
    finish(start(cluster, shards))
    (shards / "deep").mkdir()
    (shards / "0.conllu").rename(shards / "deep/yaks.conllu")
    assert finish(start(cluster, shards))[0] == 0
    out = shards.parent / "out"
    assert [path.relative_to(out) for path in out.rglob("*.jsonl") if b"Yaks" in path.read_bytes()] == [
        Path("deep/yaks.jsonl")
    ]


def test_documents_are_parsed_on_the_workers(cluster, shards):
    pytest.importorskip("en_core_web_md")
    (shards / "0.txt").write_text("Ada Roth sold the boat to her brother.")
    assert finish(start(cluster, shards))[0] == 0
    assert "Ada Roth" in (shards.parent / "out/0.txt.jsonl").read_text("utf-8")
