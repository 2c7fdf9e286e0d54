from random import Random

import pytest
from hypothesis import HealthCheck, find, given, settings
from hypothesis import strategies as st

from oie import load_grammar
from oie.testing import firing_trees, trees
from oie.testing.generation import Generator
from oie.workbench.notation import as_example

QUICK = settings(
    max_examples=20, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
RULES = r"""
labels: [agent]
marks: {passive: ""}
lexicons: {givers: [give, send]}
rules:
  - {id: voice, match: {verb: {has: "aux:pass"}}, do: {mark: {verb: passive}}}
  - id: agent
    match: {verb: {is: passive}, by: {from: verb, via: obl, has: {via: case, lemma: by}}}
    do: {relabel: {from: verb, to: by, as: agent}}
  - id: derived
    match: {verb: {lemma: {in: givers}}, doer: {from: verb, via: agent, Number: Plur}}
    emit: {relation: r}
  - id: intricate
    match:
      verb: {via: ccomp, Number: present}
      subject: {from: verb, via: nsubj, side: right, Number: {same: verb}}
      year: {from: verb, via: xcomp+ obl conj*, form: {regex: '\d{4}'}, before: subject}
    any: [{x: {from: year, via: det}}, {year: {upos: NUM}}]
    unless: {verb: {has: obj}}
    emit: {relation: r}
"""


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "rules.yaml"
    path.write_text(RULES)
    return load_grammar(path)


@QUICK
@given(trees(max_words=12))
def test_trees_are_projective_ud_trees_with_one_root(tree):
    base = load_grammar("rules/base")
    assert len(tree) <= 12
    assert not base.unknown_labels(tree)
    assert [label for label, head in zip(tree.deprels, tree.heads, strict=True) if not head] == ["root"]
    assert as_example(tree, base.definitions.usual_tags)[0].startswith("- tree:")


def test_hypothesis_finds_and_shrinks_a_construction():
    tree = find(trees(), lambda tree: "obl" in tree.deprels, settings=settings(QUICK, max_examples=200))
    assert len(tree) <= 5


@pytest.mark.parametrize("rule", ["voice", "agent", "derived", "intricate"])
@QUICK
@given(data=st.data())
def test_a_rule_without_examples_fires_in_the_trees_grown_from_it(grammar, rule, data):
    tree, fired = data.draw(firing_trees(grammar, rule)), set()
    grammar.extract(tree, lambda id, _: fired.add(id))
    assert rule in fired
    assert not load_grammar("rules/base").unknown_labels(tree)


def test_most_shipped_rules_fire_in_trees_grown_from_their_patterns_alone():
    generator = Generator(load_grammar("facts", "en"))
    grown = [rule for rule in generator.examples if generator.grown(Random(0), rule)]
    assert len(grown) > 0.7 * len(generator.examples)
