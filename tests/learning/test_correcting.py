"""From a sheet of corrections to a model that starts from a grammar."""

import csv
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import oie
from oie.cli import main


def run(line, status=0):
    done = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def edit(change, **dialect):
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with Path("sheet.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(change(rows))


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch, toy_text):
    monkeypatch.chdir(tmp_path)
    Path("toy.conllu").write_text(toy_text)
    assert "60 sentences" in run("review toy.conllu --lang en --grammar clauses -n 60 -o sheet.csv")


def without_articles(rows):
    return [row | {key: row[key].removeprefix("the ") for key in ("subject", "object")} for row in rows]


def test_a_model_learns_a_house_style_and_keeps_the_rest_of_its_grammar(sentence):
    edit(without_articles, delimiter=";")
    run("silver toy.conllu --lang en --gold sheet.csv -o corrected.conllu")
    Path("mine").mkdir()
    Path("mine/main.yaml").write_text("include: [part.yaml]\n")
    Path("mine/part.yaml").write_text("extends: en/clauses\n")
    report = run("train corrected.conllu --lang en --grammar mine/main.yaml --hold-back 0.3 -o m.oie")
    assert "starting from main.yaml" in report
    shutil.rmtree("mine")
    model = oie.load_model("m.oie")
    trial = model.model.training["held_back"]
    assert trial["model"]["f1"] > trial["grammar"]["f1"]
    found = model.extract(sentence("[nsubj [det the/DET] yaks/NOUN] ate/VERB [obj [det the/DET] hay/NOUN]"))
    assert list(map(str, found)) == ["yaks; ate; hay"]


def test_a_row_that_cannot_be_used_is_named_and_the_rest_are_kept():
    edit(lambda rows: [rows[0] | {"object": "green unicorns"}, rows[1] | {"sentence": "Other."}, *rows[2:]])
    report = run("silver toy.conllu --lang en --gold sheet.csv -o corrected.conllu", 1)
    assert "sheet.csv:2: the words of this fact are not in its sentence" in report
    assert "sheet.csv:3: this sentence is not in the corpus" in report
    assert Path("corrected.conllu").exists()


def test_corrections_are_not_overwritten():
    assert "may hold corrections" in run("review toy.conllu -o sheet.csv", 2)


def test_a_model_cannot_write_outside_its_folder():
    run("silver toy.conllu --lang en --gold sheet.csv -o corrected.conllu")
    model = oie.train("corrected.conllu", grammar="clauses", lang="en").model
    name = "grammar/../../outside.yaml"
    with Path("m.oie").open("wb") as out:
        replace(model, start=name, parts=model.parts | {name: b"rules: []"}).write(out)
    with pytest.raises(oie.InputError, match="damaged"):
        oie.load_model("m.oie")
