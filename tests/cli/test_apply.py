"""`apply` as a real process, since much of this is about signals, pipes and exit statuses."""

import gzip
import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from oie.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
ENGLISH = (EXAMPLES / "en.conllu").read_bytes()
COMMAND = [Path(sys.executable).with_name("oie-rules"), "apply"]
PIPE = subprocess.PIPE

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # a limit on file size could cut a .pyc short
    Path("in.conllu").write_bytes(ENGLISH)
    Path("out.jsonl").write_text("earlier")


def apply(*arguments, **options):
    options = {"stdout": PIPE, "stdin": subprocess.DEVNULL} | options
    done = subprocess.run([*COMMAND, *arguments], stderr=PIPE, encoding="utf-8", timeout=60, **options)
    assert "Traceback" not in done.stderr
    return done


def assert_untouched():
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {
        "in.conllu": ENGLISH,
        "out.jsonl": b"earlier",
    }


def test_each_file_has_its_language_and_a_pipe_gets_jsonl():
    Path("de.conllu.gz").write_bytes(gzip.compress((EXAMPLES / "de.conllu").read_bytes()))
    with Path("in.conllu").open() as stdin:
        done = apply("-", "de.conllu.gz", stdin=stdin)
    records = list(map(json.loads, done.stdout.splitlines()))
    assert {record["source"] for record in records} == {"<stdin>", "de.conllu.gz"}
    assert done.stderr.splitlines() == [
        "<stdin>: language recognised as en",
        "de.conllu.gz: language recognised as de",
        f"7 sentences, {len(records)} extractions, 0 sentences with none",
    ]
    assert done.returncode == 0


@pytest.mark.parametrize(("given", "used"), [("de", "de"), ("eng", "universal")])
def test_a_language_that_the_text_is_not_in_gets_a_warning(given, used):
    assert apply("in.conllu", "-q", "--lang", given).stderr == (
        f"warning: in.conllu: the language is given as {given}, but the text looks like en; using {used}\n"
    )


def test_a_terminal_gets_a_table():
    screen, terminal = os.openpty()
    apply("in.conllu", stdout=terminal, env=os.environ | {"NO_COLOR": "1"})
    os.close(terminal)
    assert "Cats │ have │ tails" in os.read(screen, 9999).decode()
    os.close(screen)


def test_a_broken_sentence_is_reported_and_the_rest_written():
    Path("bad.conllu").write_bytes(b"1\t\x1b[2J\n\n" + ENGLISH)
    done = apply("bad.conllu", "-o", "out.tsv", "--lang", "EN-us", "--quiet")
    assert (done.returncode, done.stderr) == (1, "error: bad.conllu:1: expected 10 columns, found 2\n")
    assert "Cats\thave\ttails" in Path("out.tsv").read_text("utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        ["missing.conllu"],
        ["in.conllu", "-o", "./in.conllu", "--format", "jsonl"],
        ["-", "-o", "in.conllu", "--format", "jsonl"],
        ["in.conllu", "-o", "out.docx"],
        ["in.conllu", "-o", "."],
        ["in.conllu", "--lang", "English"],
        ["in.conllu", "--grammar", "fact"],
        ["in.conllu", "--cluster", "unused"],
    ],
    ids=" ".join,
)
def test_wrong_usage(arguments):
    with Path("in.conllu").open() as stdin:
        assert apply(*arguments, stdin=stdin).returncode == 2
    assert_untouched()


def test_input_that_is_all_refused_replaces_nothing():
    assert apply(sys.executable, "-o", "out.jsonl").returncode == 1
    assert_untouched()


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


def test_a_file_that_cannot_grow():
    done = apply("in.conllu", "-o", "out.jsonl", preexec_fn=limit_files)
    assert (done.returncode, "out.jsonl: cannot be written" in done.stderr) == (1, True)
    assert_untouched()


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_standard_output_that_takes_only_a_part(unbuffered):
    with Path("part").open("w") as part:
        done = apply(
            "in.conllu",
            stdout=part,
            preexec_fn=limit_files,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (done.returncode, done.stderr.endswith("cannot write the output: File too large\n")) == (1, True)


@on_linux
def test_a_full_disk_behind_standard_output():
    with Path("/dev/full").open("w") as full:
        done = apply("in.conllu", "-q", stdout=full)
    assert (done.returncode, done.stderr) == (1, "Error: cannot write the output: No space left on device\n")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = apply("in.conllu", "-q", stdout=writer)
    assert (done.returncode, done.stderr) == (141, "")
    os.close(writer)


@on_linux
@pytest.mark.parametrize(
    ("whom", "number", "status", "message"),
    [
        ("group", signal.SIGINT, 130, ""),
        ("parent", signal.SIGTERM, 143, ""),
        ("worker", signal.SIGKILL, 1, "a worker process was killed by signal 9"),
        ("parent", signal.SIGKILL, -9, ""),
    ],
)
def test_a_signal_in_a_parallel_run(whom, number, status, message):
    command = [*COMMAND, "-", "-q", "--jobs", "2", "-o", "out.jsonl"]
    with subprocess.Popen(
        command,
        stdin=PIPE,
        stderr=PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        children, deadline = Path(f"/proc/{process.pid}/task/{process.pid}/children"), time.monotonic() + 60
        while not (workers := children.read_text().split()):
            process.stdin.write(ENGLISH * 50)
            assert time.monotonic() < deadline
        os.kill({"group": -process.pid, "parent": process.pid, "worker": int(workers[0])}[whom], number)
        # This returns only once the workers have ended too, as they hold the pipe.
        errors = process.communicate(ENGLISH * 500, timeout=60)[1].decode()
    assert process.returncode == status
    assert message in errors if message else not errors.strip()
    assert Path("out.jsonl").read_text() == "earlier"
    if status > 0:
        assert_untouched()


@pytest.mark.parametrize("command", [["apply"], ["coverage", "-"]])
def test_the_script_of_a_language_reaches_the_parser(monkeypatch, command):
    parsers = []
    monkeypatch.setattr(
        "oie.pipeline.batches.parse_documents", lambda _, parser: parsers.append(parser) or []
    )
    CliRunner().invoke(main, [*command, "--lang", "zh-Hant"], input="貓吃魚。", catch_exceptions=False)
    assert [parser.lang for parser in parsers] == ["zh-hant"]


def test_entities_cannot_be_written_without_looking_for_them():
    result = CliRunner().invoke(main, ["apply", "--format", "entities", "--no-entities"], input="")
    assert result.exit_code == 2
    assert "nothing to write" in result.stderr
