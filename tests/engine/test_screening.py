import pytest
from msgspec.structs import replace

import oie

FACTS = oie.load_grammar("facts", "en")
TREE = oie.parse_tree("[nsubj Ada/PROPN] sold [obj maps]", FACTS.definitions.usual_tags)
WEIGHTS = """
confidence:
  threshold: 0.3
  floor: 0.8
  parsers:
    spacy/*: {always: 0, heads less sure than 0.5: -20}
    spacy/*_trf: {always: 20}
"""
OWN_RULE = """
rules:
  - id: own
    match: {verb: {upos: VERB}, object: {from: verb, via: obj}}
    emit: {subject: {word: object}, relation: {word: verb}}
"""


def grammar_from(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(f"extends: en/facts\n{text}")
    return oie.load_grammar(tmp_path / "mine.yaml")


def parsed_by(parser, sureness="1.00"):
    return replace(TREE, parser=parser, misc=["_", "_", f"NER=B-ORG|HeadProb={sureness}"])


@pytest.mark.parametrize(
    ("sentence", "confidence"),
    [
        (TREE, 0.9),
        (parsed_by("stanza/default"), 0.9),
        (parsed_by("spacy/en_core_web_md"), 0.45),
        (parsed_by("spacy/en_core_web_md", "0.40"), 0.001),
        (parsed_by("spacy/en_core_web_trf"), 0.9),
    ],
)
def test_the_weights_of_all_patterns_that_fit_the_parser_add_up(tmp_path, sentence, confidence):
    assert [fact.confidence for fact in grammar_from(tmp_path, WEIGHTS).extract(sentence)] == [confidence]


def test_a_block_that_only_sets_a_threshold_keeps_the_weights(tmp_path):
    strict = grammar_from(tmp_path, "confidence: {threshold: 0.999}")
    assert strict.min_confidence == 0.999
    assert strict.extract(TREE) == FACTS.extract(TREE)
    assert oie.extract(TREE, strict) == []
    assert len(oie.extract(TREE, strict, min_confidence=0)) == 1


def test_a_block_of_weights_replaces_the_threshold_too(tmp_path):
    assert grammar_from(tmp_path, "confidence: {intercept: -3}").min_confidence == 0


def test_the_shipped_doubts_spare_an_authors_rules(tmp_path):
    grammar = grammar_from(tmp_path, OWN_RULE)
    given, unsure = (
        {fact.rule: fact.confidence for fact in grammar.extract(sentence)}
        for sentence in (TREE, parsed_by("spacy/en_core_web_md", "0.10"))
    )
    assert unsure["own"] == given["own"]
    assert unsure["complement"] < given["complement"]


@pytest.mark.parametrize("grammar", ["facts", "clauses", "events"])
def test_no_tree_that_was_given_falls_below_the_shipped_threshold(grammar):
    confidence = oie.load_grammar(grammar, "en").definitions.confidence
    assert 0 < confidence.threshold < confidence.floor
    assert all(pattern.startswith("spacy/") for pattern in confidence.parsers)
