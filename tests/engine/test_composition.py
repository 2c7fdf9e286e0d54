"""Stages, and grammars of several files."""

import pickle

import pytest

CHAIN = "[nsubj cats] want [xcomp try [xcomp begin [xcomp eat]]]"
BASE = """
    lexicons: {verbs: [want]}
    patterns: {chosen: {lemma: {in: verbs}}}
    spans: {slot: {}}
    rules:
      - {id: one, match: {x: {is: chosen}}, emit: {relation: one, a: {slot: x}}}
      - {id: two, match: {x: {via: root}}, emit: {relation: two}}"""


@pytest.mark.parametrize(("run", "count"), [("once", 2), ("repeat", 4)])
def test_a_repeated_stage_reaches_a_fixed_point(gives, run, count):
    rules = f"""
        stages: {{control: {{run: {run}}}}}
        rules:
          - id: share
            stage: control
            match: {{verb: {{}}, subject: {{from: verb, via: nsubj}}, next: {{from: verb, via: xcomp}}}}
            do: {{link: {{from: next, to: subject, as: nsubj}}}}
          - {{id: clause, match: {{verb: {{has: nsubj}}}}, emit: {{relation: {{word: verb}}}}}}"""
    assert len(gives(rules, CHAIN)) == count


@pytest.mark.parametrize(
    ("stage", "lines"),
    [
        ("{}", ["want", "want try", "try", "try begin"]),
        ("{run: first}", ["want", "try"]),
        ("{keep: longest}", ["want try", "try begin"]),
    ],
)
def test_stages_that_choose_among_rules(gives, stage, lines):
    rules = f"""
        stages: {{emit: {stage}}}
        rules:
          - {{id: short, match: {{verb: {{form: [want, try]}}}}, emit: {{relation: {{word: verb}}}}}}
          - id: long
            match: {{verb: {{form: [want, try]}}, next: {{from: verb, via: xcomp}}}}
            emit: {{relation: {{word: [verb, next]}}}}"""
    assert gives(rules, CHAIN) == lines


def test_the_order_of_stages_and_rules(load):
    rules = "".join(
        f"\n  - {{id: {head}, match: {{x: {{}}}}, do: {{mark: {{x: negated}}}}}}"
        for head in (
            "a",
            "b, stage: late",
            "c, stage: early",
            "d, before: a",
            "e, after: c",
            "f, stage: emit",
        )
    )
    grammar = load(f"stages: {{late: {{}}, early: {{before: rewrite}}}}\nrules:{rules}")
    assert list(grammar.program.rules) == ["c", "e", "d", "a", "b", "f"]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("", ["two", "want; one"]),
        ("disable: two", ["want; one"]),
        ("lexicons: {verbs: [eat]}", ["two", "eat; one"]),
        ("add-to-lexicons: {verbs: [eat]}", ["two", "want; one", "eat; one"]),
        ("patterns: {chosen: {upos: NOUN}}", ["two", "cats; one"]),
        ("spans: {slot: {take: nsubj}}", ["two", "cats want; one"]),
        ("add-to-spans: {slot: {take: nsubj}}", ["two", "cats want; one"]),
        ("rules: [{id: two, match: {x: {via: root}}, emit: {relation: new}}]", ["new", "want; one"]),
        ("include: [base.yaml, ./base.yaml, rules/base]", ["two", "want; one"]),
    ],
)
def test_a_file_changes_what_it_inherits(gives, change, lines):
    assert gives(f"extends: base.yaml\n{change}", CHAIN, base=BASE) == lines


def test_a_grammar_can_be_sent_to_a_worker(load, tree):
    grammar = load(BASE)
    assert pickle.loads(pickle.dumps(grammar)).extract(tree(CHAIN)) == grammar.extract(tree(CHAIN))


def test_only_declared_labels_and_tags_are_known(load, tree):
    sentence = tree("[nsubj:pass cats] sit/VB [prep_on mats/NOUN] [dobj fish/NOUN]")
    assert load("labels: [prep_*]").unknown_labels(sentence) == {"VB", "dobj"}


def test_a_span_can_be_added_to(gives):
    rules = """
        add-to-spans: {phrase: {optional: amod, skip: det}}
        rules: [{id: r, match: {x: {via: root}}, emit: {relation: {phrase: x}}}]
        """
    assert gives(rules, "[case on] [det the] [amod old] mat/NOUN") == ["old mat", "mat"]
