"""Release 0.1.0 made the files in `version-1` from examples/en.conllu, with `silver` and `train`."""

from pathlib import Path

import oie
from oie.learning.silver import parse_example

FOLDER = Path(__file__).with_name("version-1")


def test_silver_data_opens_whole():
    stated = [
        line.split(" = ")[1]
        for line in (FOLDER / "silver.conllu").read_text("utf-8").splitlines()
        if "# fact_" in line
    ]
    examples = map(parse_example, oie.read_conllu(FOLDER / "silver.conllu"))
    assert [str(fact) for example in examples for fact in example.extractions()] == stated != []


def test_a_model_gives_its_facts():
    found = set(map(str, oie.extract(FOLDER / "silver.conllu", oie.load_model(FOLDER / "crf.oie"))))
    assert {"Cats; have; tails", "Marie Curie; worked in; Paris", "The Danube; crosses; Hungary"} <= found
