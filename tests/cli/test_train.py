"""`silver`, `project`, `train` and `apply --model`, as a user chains them."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from oie.cli import main
from oie.learning.model import StoredModel
from oie.writing.formats import FORMATS

EXAMPLES = Path(__file__).parents[2] / "examples"
CATS = "1\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\teat\teat\tVERB\t_\t_\t0\troot\t_\t_\n"
CATS += "3\tfish\tfish\tNOUN\t_\t_\t2\tobj\t_\t_\n\n"
KATZEN = CATS.replace("Cats", "Katzen").replace("eat", "fressen").replace("fish", "Fisch")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "en.conllu", "en.conllu")
    Path("cats.conllu").write_text(CATS * 2)
    Path("katzen.conllu").write_text(KATZEN * 2)
    Path("links").write_text("0-0 1-1 2-2\n\n\n\n\n")


def run(command, status=0):
    result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_a_model_records_its_training_and_writes_every_format():
    run("train en.conllu --learner crf --grammar facts -o m.oie")
    model = StoredModel.read("m.oie")
    assert (model.lang, model.training["grammar"], model.training["files"]) == ("en", "facts", ["en.conllu"])
    for name in FORMATS.keys() - {"turtle", "neo4j", "graph-json", "dot", "text"}:  # need more than a model
        assert "tails" in run(f"apply en.conllu --model m.oie --format {name}").stdout


def test_silver_data_trains_the_same_model_as_its_grammar():
    assert "cannot hold" in run("silver en.conllu -o silver.conllu.gz").stderr
    run("train silver.conllu.gz -o a.oie")
    run("train en.conllu -o b.oie")
    assert StoredModel.read("a.oie").parts == StoredModel.read("b.oie").parts


def test_gold_tuples_become_silver_data():
    Path("gold.tsv").write_text("Cats have tails .\thave\tCats\ttails\nCats have tails .\thave\tCats\tfur\n")
    result = run("silver en.conllu --gold gold.tsv")
    assert "# fact_1 = Cats; have; tails" in result.stdout
    assert "1 of the 2 gold tuples" in result.stderr


def test_projection_reports_what_it_keeps():
    result = run("project cats.conllu katzen.conllu --lang en -a links -o de.jsonl")
    assert "kept 1 of the source's 2 facts (50.0%)" in result.stderr
    assert json.loads(Path("de.jsonl").read_text())["relation"]["text"] == "fressen"


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("katzen.conllu", KATZEN * 3, "cats.conllu has 2, katzen.conllu has 3"),
        ("links", "0-0\n", "katzen.conllu has 2, links has 1"),
        ("links", "0-0\n3-3\n", "links:2: the link `3-3` points past"),
    ],
)
def test_files_that_do_not_belong_together_are_refused(file, text, message):
    Path(file).write_text(text)
    assert message in run("project cats.conllu katzen.conllu -a links -o de.conllu", 1).stderr
    assert not Path("de.conllu").exists()


def test_a_broken_sentence_costs_only_itself():
    Path("cats.conllu").write_text(CATS + "1\tbroken\n\n" + CATS)
    assert "cats.conllu:5" in run("train cats.conllu -o m.oie", 1).stderr
    assert StoredModel.read("m.oie").training["sentences"] == 2


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("train en.conllu -o missing/m.oie", 1, "cannot be written"),
        ("train en.conllu -o en.conllu", 2, "would overwrite"),
        ("train en.conllu --variant T -o m.oie", 2, "full, delexicalised, thesis"),
        ("train en.conllu --epochs 3 -o m.oie", 2, "for the neural learners"),
        ("train en.conllu --learner bilstm --resume -o m.oie", 2, "no m.oie.checkpoint"),
        ("apply en.conllu --model links", 1, "not a model"),
        ("apply en.conllu --model links --grammar facts", 2, "not both"),
    ],
)
def test_mistakes_get_a_message(command, status, message):
    assert message in run(command, status).stderr
    assert not Path("m.oie").exists()


def test_of_a_corpus_in_a_folder_only_the_conllu_is_read():
    Path("corpus").mkdir()
    shutil.copy("cats.conllu", "corpus")
    Path("corpus/README.txt").write_text("Ada made this corpus.")
    assert run("silver corpus").stdout == run("silver corpus/cats.conllu").stdout
    for _ in range(2):  # the first model is no input to the second
        run("train corpus -o corpus/m.oie")
    assert StoredModel.read("corpus/m.oie").training["files"] == ["cats.conllu"]


def test_a_damaged_file_costs_only_itself():
    Path("damaged.conllu.gz").write_text("no archive")
    assert "damaged.conllu.gz" in run("train cats.conllu damaged.conllu.gz -o m.oie", 1).stderr
    assert StoredModel.read("m.oie").training["sentences"] == 2
