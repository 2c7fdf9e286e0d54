import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import oie
from oie.cli import main

GRAMMAR = """
version: 1
rules:
  - id: object
    match: {verb: {upos: VERB}, subject: {from: verb, via: nsubj}, object: {from: verb, via: obj}}
    emit: {subject: {word: subject}, relation: {word: verb}, object: {word: object}}
  - id: oblique
    match: {verb: {upos: VERB}, subject: {from: verb, via: nsubj}, object: {from: verb, via: obl}}
    emit: {subject: {word: subject}, relation: {word: verb}, object: {word: object}}
"""
WORDS = [
    ("Ann", "PROPN", 2, "nsubj"),
    ("met", "VERB", 0, "root"),
    ("Bob", "PROPN", 2, "obj"),
    ("today", "NOUN", 2, "obl"),
]
TREE = "".join(
    f"{n}\t{w}\t{w}\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n" for n, (w, tag, head, label) in enumerate(WORDS, 1)
)


@pytest.fixture(autouse=True)
def grammar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("grammar.yaml").write_text(GRAMMAR)


def data(name, right_objects):
    """One sentence for each object, whose gold has just that one."""
    Path(f"{name}.conllu").write_text(
        "".join(f"# sent_id = {n}\n{TREE}\n" for n in range(len(right_objects)))
    )
    gold = (
        f"sent_id:{n}\tText\n{n}--> Cluster 1:\nAnn --> met --> {o}\n" for n, o in enumerate(right_objects)
    )
    Path(f"{name}.gold").write_text("".join(gold))
    return ["--data", f"{name}.conllu", f"{name}.gold"]


def calibrate(*arguments):
    command = ["calibrate", "--grammar", "grammar.yaml", "--metric", "benchie", *arguments]
    return CliRunner().invoke(main, command, catch_exceptions=False)


def test_the_fitted_file_gives_each_rule_its_precision():
    result = calibrate(*data("a", ["Bob"] * 80), *data("b", ["Bob"] * 60 + ["today"] * 20), "-o", "w.yaml")
    assert "most confident third" in result.stdout
    Path("fitted.yaml").write_text("version: 1\nextends: grammar.yaml\ninclude: w.yaml\n")
    confidences = {extraction.rule: extraction.confidence for extraction in oie.extract(TREE, "fitted.yaml")}
    assert confidences == pytest.approx({"object": 7 / 8, "oblique": 1 / 8}, abs=0.04)


def test_figures_come_from_sentences_held_out():
    # Holding out a sentence tips the rest against it, so here an honest estimate is always on the wrong side.
    figures = json.loads(calibrate(*data("a", ["Bob", "today"] * 5), "--json").stdout)
    assert (figures["extractions"], figures["precision"], figures["top_third"]) == (20, 0.5, 0)


def test_too_little_gold_is_refused():
    result = calibrate(*data("a", ["Bob"] * 3), "-o", "w.yaml")
    assert (result.exit_code, "needs 20 extractions" in result.stderr) == (1, True)
    assert not Path("w.yaml").exists()


def test_the_grammar_is_not_overwritten():
    assert calibrate(*data("a", ["Bob"] * 20), "-o", "grammar.yaml").exit_code == 2
    assert Path("grammar.yaml").read_text() == GRAMMAR


def treebanks():
    """Gold trees, and a parser that takes a second noun for the object whenever it is unsure."""
    wrong = TREE.replace("obl", "obj").replace("2\tobj\t_\t_", "2\tobl\t_\tHeadProb=0.40", 1)
    right = TREE.replace("obj\t_\t_", "obj\t_\tHeadProb=1.00")
    other = TREE.replace("2\tobj", "4\tcompound").replace("obl", "obj")
    Path("gold.conllu").write_text("\n".join([TREE, other] * 400))
    Path("parsed.conllu").write_text("\n".join([right, wrong] * 400))
    return right, wrong


def calibrate_to_parser(*arguments):
    command = ["calibrate", "--grammar", "grammar.yaml", "--lang", "en", "--treebank", "gold.conllu"]
    return CliRunner().invoke(main, [*command, *arguments], catch_exceptions=False)


def test_a_treebank_teaches_when_a_parser_is_wrong():
    right, wrong = treebanks()
    result = calibrate_to_parser("--parsed", "parsed.conllu", "-o", "w.yaml")
    assert "threshold" in result.stdout
    Path("fitted.yaml").write_text("version: 1\nextends: grammar.yaml\ninclude: w.yaml\n")
    sure, unsure = (
        next(e.confidence for e in oie.extract(tree, "fitted.yaml") if e.arguments[1].text == "Bob")
        for tree in (right, wrong)
    )
    assert unsure < sure / 2


def test_the_weights_of_other_parsers_stay_and_do_not_count_twice():
    treebanks()
    parsed = Path("parsed.conllu")
    parsed.write_text(f"# parser = udpipe/mine\n{parsed.read_text()}")
    fitted = []
    for inherited in ("", "confidence: {parsers: {'udpipe/*': {always: 2}}}"):
        Path("grammar.yaml").write_text(f"{GRAMMAR}\n{inherited}\n")
        calibrate_to_parser("--parsed", "parsed.conllu", "-o", "w.yaml")
        fitted.append(yaml.safe_load(Path("w.yaml").read_text())["confidence"]["parsers"])
    alone, beside = fitted
    assert beside["udpipe/*"] == {"always": 2}
    assert beside["udpipe/mine"]["always"] == pytest.approx(alone["udpipe/mine"].get("always", 0) - 2)


def test_parses_must_be_of_the_treebanks_sentences():
    right, _ = treebanks()
    Path("parsed.conllu").write_text(right)
    assert (
        "it has 1 sentences, but the treebank has 800"
        in calibrate_to_parser("--parsed", "parsed.conllu").stderr
    )
    Path("parsed.conllu").write_text(right.replace("Bob", "Eve"))
    message = calibrate_to_parser("--parsed", "parsed.conllu").stderr
    assert "parsed.conllu:1: this is not the treebank's sentence 1" in message


def test_a_small_treebank_is_refused():
    Path("gold.conllu").write_text(TREE)
    assert "fitting needs 100 or more" in calibrate_to_parser("--parsed", "gold.conllu").stderr


def test_one_kind_of_gold_is_needed():
    assert "either '--data' or '--treebank'" in calibrate().stderr
