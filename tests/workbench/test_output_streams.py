"""The workbench's commands, where their output cannot take what they print."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def command(*arguments, stdout=subprocess.PIPE, **environment):
    words = [sys.executable, "-m", "oie", *arguments]
    return subprocess.run(words, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["coverage", "-g", "mine.yaml"], ["diff", "mine.yaml", "mine.yaml"]])
def test_a_full_disk_is_named(run, arguments):
    with Path("/dev/full").open("wb") as full:
        done = command(*arguments, "en.conllu", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"Error: the output: No space left on device\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_explain_writes_to_an_output_that_is_not_utf_8(run, encoding):
    done = command("explain", "[nsubj 猫] eat [obj fish]", "-g", "mine.yaml", PYTHONIOENCODING=encoding)
    assert done.returncode == 0
    assert b"; eat; fish  (verb-object)" in done.stdout
