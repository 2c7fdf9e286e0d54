"""test, check and new."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from oie.cli import main

RULE = """\
rules:
  - id: r
    match: {verb: {}, subject: {from: verb, via: nsubj}}
    do: {mark: {verb: marker}}
    emit: {subject: {word: subject}, relation: {word: verb}}
    examples:
      - {%s}
"""
TREE = "tree: '[nsubj cats] purr', "


def test_every_shipped_rule_and_exception_has_an_example_and_all_pass(run):
    assert run("test").endswith(" passed, 0 failed\n")


def test_exceptions_that_no_example_depends_on_are_listed(run):
    Path("r.yaml").write_text("""\
patterns: {animal: {any: [{form: cats}, {form: dogs}]}}
rules:
  - id: r
    match: {verb: {any: [{upos: VERB}, {via: root}]}, subject: {from: verb, is: animal}}
    unless:
      - verb: {has: advmod}
      - verb: {has: aux}
    emit: {relation: {word: verb}}
    examples:
      - {tree: "[nsubj cats] black/ADJ", gives: black}
      - {tree: "[nsubj cats] [advmod never] black/ADJ", fires: no}
      - {tree: "[nsubj cats] [advmod never] [aux will] purr", fires: no}
""")
    result = CliRunner().invoke(main, ["test", "r.yaml"])
    assert (result.exit_code, result.stdout) == (0, "3 passed, 0 failed\n")
    assert [line for line in result.stderr.splitlines() if line.startswith(" ")] == [
        "  r.yaml:3: r",
        "  r.yaml:4: r: any: {upos: VERB}",
        "  r.yaml:7: r: unless: {verb: {has: aux}}",
        "  r.yaml:1: animal: any: {form: dogs}",
    ]


@pytest.mark.parametrize(
    ("example", "report"),
    [
        (TREE + "gives: cats;purr, edges: [purr -nsubj-> cats], marks: {purr: [marker, upos=VERB]}", None),
        ("tree: purr, fires: no", None),
        (r'conllu: "1 cats _ NOUN _ _ 2 nsubj _ _\n2 purr _ VERB _ _ 0 root _ _", gives: cats; purr', None),
        (
            TREE + "gives: dogs; bark",
            "r.yaml:7: r: cats purr\n  missing: dogs; bark\n  extra:   cats; purr\n",
        ),
        (TREE + "gives: cats; purr, never: cats; purr", "never:   cats; purr"),
        (TREE + "gives: {subject: cats, lemma: purr, negated: no, modality: none}", None),
        (TREE + "gives: {reads: cats; purr, negated: yes}", "missing: {reads: cats; purr, negated: yes}"),
        (TREE + "gives: {object: cats}", "extra:   {relation: purr, lemma: purr, subject: cats}"),
        (TREE + "gives: {subject: cats, context: belief}", "missing: {subject: cats, context: belief}"),
        (TREE + "gives: cats; purr, never: {relation: purr}", "never:   {relation: purr"),
        (TREE + "edges: not purr -nsubj-> cats", "extra:   purr -nsubj-> cats"),
        (TREE + "marks: {purr: negated}", "missing: negated on `purr`"),
        (TREE + "edges: purr nsubj cats", "an edge is written"),
        ("tree: purr", "the rule does not fire"),
        (TREE + "fires: no", "the rule fires"),
        ("tree: '[nsubj cats purr'", "r.yaml:7: `purr` is a second head word"),
        ("gives: x", "r.yaml:7: an example needs either `tree` or `conllu`"),
    ],
)
def test_what_an_example_reports(run, example, report):
    Path("r.yaml").write_text(RULE % example)
    assert (report or "1 passed, 0 failed") in run("test", "r.yaml", status=1 if report else 0)


def test_an_example_can_say_which_patterns_a_word_fits(run):
    text = "patterns: {verb: {upos: VERB}}\nexamples: [{%s marks: {purr: verb, cats: %s}}]"
    Path("r.yaml").write_text(text % (TREE, "not verb"))
    assert run("test", "r.yaml") == "1 passed, 0 failed\n"
    Path("r.yaml").write_text(text % (TREE, "verb"))
    assert "missing: verb on `cats`" in run("test", "r.yaml", status=1)


def test_a_part_is_run_with_its_grammar_and_inherited_shipped_examples_are_left_out(run):
    Path("whole.yaml").write_text("extends: en/facts\ninclude: part.yaml")
    Path("part.yaml").write_text(f"tested-with: whole.yaml\nexamples: [{{{TREE} gives: cats; purr}}]")
    assert run("test", "part.yaml") == run("test", "whole.yaml", "part.yaml") == "1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RULE % "tree: '[nsbj cats/NOUN] purr'", "r.yaml:7: undeclared label `nsbj`"),
        ("rulez: []", "did you mean `rules`?"),
        ("laws: {mine: {becomes: WORD}}", "needs `match`, `becomes` and `expect`"),
        ("laws: {mine: {match: {x: {}}, becomes: purr, expect: kept}}", "the tree needs WORD as its root"),
    ],
)
def test_check_finds_mistakes(run, text, message):
    Path("r.yaml").write_text(text)
    output = run("check", "r.yaml", "mine.yaml", status=1)
    assert message in output
    assert output.endswith("2 checked, 1 mistake\n")


def test_check_runs_no_example(run):
    Path("r.yaml").write_text(RULE % (TREE + "gives: wrong"))
    assert run("check", "r.yaml") == "1 checked, no mistakes\n"


def test_a_new_grammar_is_universal_until_it_is_filled_and_is_never_overwritten(run):
    run("new", "nl", "--like", "de")
    assert "  negators: []  # nicht" in Path("nl/words.yaml").read_text("utf-8")
    assert run("test", "nl.yaml") == "1 passed, 0 failed\n"
    assert run("diff", "universal/facts", "nl.yaml", "de.conllu").startswith("0 added, 0 removed")
    assert "nl.yaml exists already" in run("new", "nl", status=1)


@pytest.mark.parametrize("like", ["en", "de", "es", "fr"])
def test_a_new_grammar_loads_with_the_rules_that_it_suggests(run, like):
    run("new", "xx", "--like", like)
    assert run("check", "xx.yaml") == "1 checked, no mistakes\n"
    Path("xx.yaml").write_text(Path("xx.yaml").read_text("utf-8").replace("# - ", "- "), "utf-8")
    assert run("check", "xx.yaml") == "1 checked, no mistakes\n"


def test_check_and_explain_tell_of_a_rule_that_runs_before_its_mark_is_set(run):
    rule = "extends: en/facts\nrules: [{id: mine, %s match: {x: {is: predicate}}, do: {mark: {x: negated}}}]"
    Path("r.yaml").write_text(rule % "")
    cause = "`mine` can never fire: it runs in the stage `rewrite` and needs the mark `predicate`"
    assert f"r.yaml:2: {cause}" in run("check", "r.yaml", status=1)
    assert cause in run("explain", "[nsubj cats] purr", "-g", "r.yaml", "--rule", "mine")
    Path("r.yaml").write_text(rule % "stage: polarity,")
    assert run("check", "r.yaml") == "1 checked, no mistakes\n"


def test_a_folder_stands_for_its_rule_files(run):
    assert run("test", "catalan") == run("test", "catalan/ca.yaml")
    assert "holds no YAML file" in run("test", "articles", status=1)


def test_an_example_may_claim_an_entry_of_misc(run):
    example = "tree: '[nsubj cats/NOUN/misc.Gloss=pets] purr', gives: 'cats; purr', marks: {cats: %s}"
    Path("r.yaml").write_text(RULE % (example % "misc.Gloss=pets"))
    assert "1 passed" in run("test", "r.yaml")
    Path("r.yaml").write_text(RULE % (example % "misc.Gloss=dogs"))
    assert "missing: misc.Gloss=dogs" in run("test", "r.yaml", status=1)
