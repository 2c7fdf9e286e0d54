import re
from pathlib import Path

import pytest

TREE = "[nsubj cats] purr [conj [cc and] eat/VERB [obj fish]]"


def test_the_tree_each_change_with_its_line_and_the_extractions(run):
    assert run("explain", TREE, "-g", "mine.yaml").splitlines() == [
        "cats purr and eat fish",
        "  root purr#2  VERB",
        "  ├ nsubj cats#1  NOUN",
        "  └ conj eat#4  VERB",
        "    ├ cc and#3  CCONJ",
        "    └ obj fish#5  NOUN",
        "",
        "Rules",
        "  share-subject (mine.yaml:4)  first=purr#2 subject=cats#1 other=eat#4",
        "      + eat#4 -nsubj-> cats#1 (shared)",
        "  verb-object (mine.yaml:13)  verb=eat#4 subject=cats#1 object=fish#5",
        "      = cats; eat; fish",
        "",
        "Extractions",
        "  cats; eat; fish  (verb-object)",
    ]


@pytest.mark.parametrize(
    ("tree", "rule", "reason"),
    [
        ("[nsubj cats] [aux do] eat [obj fish]", "verb-object", "mine.yaml:15:\n    verb: {lacks: aux}\n"),
        ("[det the] cat/NOUN", "verb-object", "verb: {upos: VERB}\n\n"),
        (
            "[nsubj cats] purr [conj eat/VERB]",
            "verb-object",
            "object: {from: verb, via: obj}\n  Those before it hold for:\n"
            "    verb=purr#2 subject=cats#1\n    verb=eat#3 subject=cats#1\n",
        ),
        (
            "[nsubj a] purr [conj [nsubj b] bark/VERB]",
            "share-subject",
            "10:\n    unless: {own: {from: other, via",
        ),
        (TREE, "shadowed", "an earlier rule of `emit` fired for that node"),
    ],
)
def test_why_a_rule_does_not_fire(run, tree, rule, reason):
    assert reason in run("explain", tree, "-g", "mine.yaml", "--rule", rule)


def test_a_plain_sentence_is_parsed(run):
    pytest.importorskip("en_core_web_md")
    assert "The cats; chased; the mice" in run("explain", "The cats chased the mice.", "-l", "en")


@pytest.mark.parametrize("choice", ["en-4", "have tails"])
def test_a_sentence_is_chosen_by_id_or_text(run, choice):
    assert run("explain", "en.conllu", "-s", choice).startswith("Cats have tails.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["en.conllu", "-s", "yaks"], 1, "no sentence has the id or text `yaks`"),
        ([TREE, "-g", "mine.yaml", "-r", "verb-objet"], 1, "did you mean `verb-object`?"),
        (["[nsubj cats purr"], 1, "second head word"),
        (["[nsbj cats/NOUN] purr"], 1, "did you mean `nsubj`?"),
        (["missing.conllu"], 2, "neither a file nor a tree"),
    ],
)
def test_bad_arguments(run, arguments, status, message):
    assert message in run("explain", *arguments, status=status)


def test_why_not_opens_patterns_and_shows_the_rewritten_word(run):
    Path("r.yaml").write_text("""\
patterns:
  giving: {lemma: give}
  gift: {upos: VERB, is: giving}
rules:
  - {id: join, match: {verb: {has: compound}}, do: {set: {verb: {lemma: give up}}}}
  - {id: r, match: {verb: {via: root, is: gift}}, emit: {relation: {word: verb}}}
""")
    output = run("explain", "gave/VERB/give [compound up]", "-g", "r.yaml", "--rule", "r")
    assert "in the pattern `gift` (r.yaml:3), this fails: {is: giving}" in output
    assert "in the pattern `giving` (r.yaml:2), this fails: {lemma: give}" in output
    assert "gave#1  VERB lemma=give up  (root)" in output


def test_a_pronoun_is_explained_by_the_sentences_before_it(run):
    rows = """\
# newdoc id = a
1 Ada Ada PROPN _ Number=Sing 2 nsubj _ NER=B-PERSON
2 sang sing VERB _ _ 0 root _ _

1 She she PRON _ Gender=Fem|Number=Sing|Person=3|PronType=Prs 2 nsubj _ _
2 left leave VERB _ _ 0 root _ _
"""
    Path("a.conllu").write_text(re.sub(r"^\d.*", lambda row: row[0].replace(" ", "\t"), rows, flags=re.M))
    assert "Entities\n  `She` = Ada" in run("explain", "a.conllu", "-s", "left", "--lang", "en")
