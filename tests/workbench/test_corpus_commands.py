"""search, coverage and diff."""

import re
from pathlib import Path
from textwrap import indent

import pytest


def test_search_names_the_matched_words(run):
    output = run("search", "v: {lemma: have}, s: {from: v, via: nsubj}", "en.conllu")
    assert output.startswith('# en-4: Cats have tails.\n#   v=have#2 s=Cats#1\n- tree: "[nsubj Cats/NOUN/cat')
    assert output.endswith("# matches: 1, in 1 of 4 sentences\n")


def test_search_sees_rewrites_only_when_asked(run):
    arguments = ["search", "x: {shared: yes}", "en.conllu", "-g", "mine.yaml"]
    assert "matches: 0," in run(*arguments)
    assert "x=Marie#1" in run(*arguments, "--rewritten")


@pytest.mark.parametrize("pattern", ["verb-object", "x: {via: root}", "x: {is: fused}"])
def test_what_search_prints_can_be_pasted_in(run, pattern):
    output = run("search", pattern, "en.conllu", "de.conllu", "es.conllu", "fr.conllu", "-g", "mine.yaml")
    Path("pasted.yaml").write_text(f"extends: mine.yaml\nexamples:\n{indent(output, '  ')}", "utf-8")
    assert run("test", "pasted.yaml") == f"{output.count(chr(10) + '- ')} passed, 0 failed\n"


@pytest.mark.parametrize(
    "pattern", ["verb-object", "verb: {has: obj, lacks: aux}, object: {from: verb, via: obj}"]
)
def test_search_counts_by_keys(run, pattern):
    arguments = [
        "search",
        pattern,
        "en.conllu",
        "-g",
        "mine.yaml",
        "--by",
        "verb.upos",
        "--by",
        "object.label",
    ]
    assert run(*arguments).splitlines()[:2] == ["  matches  verb.upos  object.label", "        2  VERB  obj"]


def test_a_mistake_in_a_pattern_is_pointed_at(run):
    assert "PATTERN:1: unknown key `uops`" in run("search", "x: {uops: VERB}", "en.conllu", status=1)


def test_coverage(run):
    output = run("coverage", "en.conllu", "-g", "mine.yaml")
    assert re.search(r"^ +2 +\d+\.\d  verb-object$", output, re.MULTILINE)
    assert re.search(r"^ +3 +2 +\d+\.\d  verb-object$", output.partition("Cost most")[2], re.MULTILINE)
    assert re.search(r"Never fire .*\n  shadowed\n", output)
    assert "1  root VERB [ccomp] [nsubj]\n           “said” in en-2: Police said" in output
    assert output.endswith("2 of 4 sentences give nothing\n")


def test_diff(run):
    Path("new.yaml").write_text("extends: mine.yaml\ndisable: verb-object")
    output = run("diff", "mine.yaml", "new.yaml", "en.conllu")
    assert "en-4: Cats have tails.\n  - Cats; have; tails  (verb-object)\n  + have  (shadowed)\n" in output
    assert output.endswith("2 added, 2 removed, in 2 of 4 sentences\n")


def test_diff_gives_a_shipped_name_the_language_of_the_corpus(run):
    assert run("diff", "de/facts", "facts", "de.conllu").startswith("0 added, 0 removed")


def test_a_broken_sentence_is_reported_and_the_others_are_used(run):
    Path("broken.conllu").write_text(
        "1\tx\tx\tX\t_\t_\t7\tdep\t_\t_\n\n" + Path("en.conllu").read_text("utf-8")
    )
    output = run("coverage", "broken.conllu", "-g", "mine.yaml", status=1)
    assert "error: broken.conllu:1" in output
    assert "of 4 sentences" in output


def test_diff_and_explain_take_a_model(run):
    run("silver", "en.conllu", "-o", "silver.conllu")
    run("train", "silver.conllu", "-o", "model.oie")
    assert run("diff", "model.oie", "model.oie", "en.conllu") == "0 added, 0 removed, in 0 of 4 sentences\n"
    assert re.search(r"^  \+ .* \(crf\)$", run("diff", "mine.yaml", "model.oie", "en.conllu"), re.MULTILINE)
    output = run("explain", "en.conllu", "-s", "en-4", "-m", "model.oie")
    assert "Extractions\n  Cats; have; tails  (" in output
    assert "\nAs tagged, " in run("explain", "[nsubj Cats] have [obj tails]", "-m", "model.oie")
