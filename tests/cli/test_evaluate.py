import gzip
import json
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
from click.testing import CliRunner

from oie.cli import main
from oie.data import Argument, Extraction, Relation
from oie.data.benchmark_rows import benchie_row, carb_row

TEXT = "Ann , a cook , met Bob in Rome ."
CARB = f"{TEXT}\tmet\tAnn\tBob\tin Rome\n{TEXT}\tis\tAnn\ta cook\n"
BENCHIE = f"sent_id:1\t{TEXT}\n1--> Cluster 1:\nAnn --> met --> Bob [in Rome]\n"


def extraction(text, rule, confidence, *, implicit=False, asserted=True):
    first, relation, *others = text.split("; ")
    arguments = tuple(Argument("any", words, (), (), None) for words in [first, *others])
    place = (None, "1", None, TEXT)
    status = (False, None, asserted, (), implicit)
    return Extraction(
        *place, Relation(relation, (), (), None, relation), arguments, *status, confidence, rule
    )


EXTRACTIONS = [
    extraction("Ann; met; Bob; in\nRome", "verb", 0.9),
    extraction("Ann; is; a cook", "apposition", 0.8, implicit=True),
    extraction("; met; Bob", "verb", 0.5),
    extraction("Ann; saw; Rome", "verb", 0.4, asserted=False),
]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("run.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(EXTRACTIONS))
    for metric, gold, row in [
        ("carb", CARB, carb_row),
        ("benchie", BENCHIE, benchie_row),
        ("elements", CARB, carb_row),
    ]:
        Path(f"{metric}.gold").write_text(gold)
        Path(f"{metric}.tsv").write_text(
            "\n".join("\t".join(cells) for cells in map(row, EXTRACTIONS) if cells)
        )


def evaluate(metric, *arguments, **options):
    command = ["evaluate", "--gold", f"{metric}.gold", "--metric", metric, *arguments]
    return CliRunner().invoke(main, command, catch_exceptions=False, **options)


@pytest.mark.parametrize(("metric", "f1"), [("carb", 1), ("benchie", 2 / 3), ("elements", 12 / 17)])
def test_json_lines_score_as_the_metrics_own_format(metric, f1):
    from_json, from_tabs = json.loads(evaluate(metric, "run.jsonl", f"{metric}.tsv", "--json").stdout)
    assert from_json["f1"] == pytest.approx(f1)
    assert all(from_json[name] == from_tabs[name] for name in ("precision", "recall", "f1", "extractions"))


def test_asserted_only_from_standard_input():
    result = evaluate("benchie", "-", "--asserted-only", "--json", input=Path("run.jsonl").read_bytes())
    assert json.loads(result.stdout)["f1"] == 1


def test_asserted_only_needs_json_lines():
    result = evaluate("carb", "carb.tsv", "--asserted-only")
    assert (result.exit_code, "only JSON Lines" in result.stderr) == (1, True)


def test_errors_and_rules():
    lines = [
        " ".join(line.split())
        for line in evaluate("benchie", "run.jsonl", "--errors", "--rules").stdout.splitlines()
    ]
    assert lines[:3] == [f"[1] {TEXT}", "wrong Ann; saw; Rome <verb>", "nearest Ann; met; Bob [in Rome]"]
    assert "| verb | 2 | 50.0 |" in lines


def test_an_empty_file_misses_everything():
    Path("empty").touch()
    assert "missed     Ann; is; a cook" in evaluate("carb", "empty", "--errors").stdout


def test_predictions_for_other_sentences_are_refused():
    Path("other").write_text("Cy left.\t1\tleft\tCy\n")
    result = evaluate("carb", "other")
    assert (result.exit_code, "no predicted sentence is in carb.gold" in result.stderr) == (1, True)


def test_the_curve_is_svg_with_names_as_text():
    Path("carb.tsv").rename("R&D.tsv")
    evaluate("carb", "run.jsonl", "R&D.tsv", "--curve", "curve.svg")
    picture = ElementTree.parse("curve.svg").getroot()
    assert len(picture.findall("{*}polyline")) == 2
    assert "R&D.tsv" in picture.itertext()


@pytest.mark.parametrize("name", ["run.jsonl", "carb.gold", "curve.png"])
def test_the_curve_replaces_no_input_and_bears_no_wrong_name(name):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert evaluate("carb", "run.jsonl", "--curve", name).exit_code == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_compressed_output_of_apply_is_read():
    Path("run.jsonl.gz").write_bytes(gzip.compress(Path("run.jsonl").read_bytes()))
    assert json.loads(evaluate("carb", "run.jsonl.gz", "--json").stdout)["f1"] == pytest.approx(1)
