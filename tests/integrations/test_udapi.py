import subprocess
import sys
from pathlib import Path

import pytest

import oie

pytest.importorskip("udapi")

GERMAN = Path(__file__).parents[2] / "examples" / "de.conllu"
BLOCK = ".oie.integrations.udapi.Extract"


def udapy(text, *scenario):
    command = [Path(sys.executable).with_name("udapy"), "-s", *scenario]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)


def test_the_block_writes_what_the_conllu_format_does(tmp_path):
    oie.apply(GERMAN, tmp_path / "out.conllu", "clauses", entities=False)
    done = udapy(
        GERMAN.read_text("utf-8"), BLOCK, "min_confidence=0.1", BLOCK, "grammar=clauses", "entities=0"
    )
    assert done.stdout == (tmp_path / "out.conllu").read_text("utf-8")


def test_a_refused_tree_is_reported_and_kept():
    done = udapy(GERMAN.read_text("utf-8").replace("\tflat\t", "\tnonsense\t", 1), BLOCK)
    assert "de-1" in done.stderr
    assert [("# extraction_1" in block) for block in done.stdout.split("\n\n")[:2]] == [False, True]
