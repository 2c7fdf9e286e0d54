"""What each key of a test and of a block means."""

import pytest

SENTENCE = """
    [nsubj:pass [det The/DET/the] Cats/NOUN/cat/Case=Acc,Nom|Number=Plur] [aux were/AUX/be/Number=Plur]
    told/VERB/tell [xcomp [mark to] try [xcomp eating [obj fish [conj [cc and] no/NOUN/no/Person=3]]]]"""
HEADER = """
lexicons: {animals: [CAT, fish], roles: [det, aux], traps: [no, on, Yes, 3, null, ~], empty: []}
patterns:
  animal: {lemma: {in: animals}}
  clause: {match: {verb: {upos: VERB}, x: {from: verb, via: nsubj}}}
"""


@pytest.fixture
def found(gives):
    def found(rule, text="{x.form}"):
        lines = gives(f"{HEADER}rules: [{{id: r, {rule}, emit: {{relation: '{text}'}}}}]", SENTENCE)
        return " ".join(lines)

    return found


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("form: cats", "Cats"),
        ("lemma: cats", ""),
        ("word: [cat, WERE]", "Cats were"),
        ("upos: [DET, AUX]", "The were"),
        ("upos: NOUN, lemma: {not: {in: animals}}", "no"),
        ("lemma: {in: [animals, traps]}", "Cats fish no"),
        ("lemma: {in: empty}", ""),
        ("form: no, Person: 3", "no"),
        (r"form: {regex: '\p{Lu}.*'}", "The Cats"),
        ("form: {regex: t}", ""),
        ("Case: Nom", "Cats"),
        ("Number: present", "Cats were"),
        ("upos: NOUN, Number: absent", "fish no"),
        ("upos: NOUN, Case: {not: Nom}", "fish no"),
        ("via: nsubj", "Cats"),
        ("via: {exactly: nsubj}", ""),
        ("via: 'nsubj:pass|root'", "Cats told"),
        ("via: {in: roles}", "The were"),
        ("upos: VERB, via: {not: xcomp}", "told"),
        ("upos: NOUN, side: left", "Cats"),
        ("is: animal, not: {via: obj}", "Cats"),
        ("any: [animal, {upos: AUX}]", "Cats were fish"),
        ("has: [xcomp, aux]", "told"),
        ("has: {via: xcomp+ obj, is: animal}", "told try"),
        ("upos: VERB, lacks: [aux, mark]", "eating"),
        ("under: {via: xcomp, form: told}", "try"),
        ("next: {upos: VERB}", "were to try"),
        ("previous: {upos: DET}", "Cats"),
        ("shared: yes", ""),
    ],
)
def test_a_test_on_one_node(found, test, words):
    assert found(f"match: {{x: {{{test}}}}}") == words


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("from: verb", "Cats were try"),
        ("from: verb, side: right", "try"),
        ("from: verb, via: xcomp*", "told try eating"),
        ("from: verb, via: xcomp+", "try eating"),
        ("from: verb, via: xcomp?", "told try"),
        ("from: verb, via: xcomp* obj conj*", "fish no"),
        ("from: verb, via: xcomp*, besides: verb", "try eating"),
        ("to: verb", ""),
        ("before: verb", "The Cats were"),
        ("after: verb, upos: VERB", "try eating"),
        ("just-before: verb", "were"),
        ("just-after: verb", "to"),
        ("same: verb", "told"),
        ("upos: {same: verb}", "try eating"),
    ],
)
def test_a_test_against_another_variable(found, test, words):
    assert found(f"match: {{verb: {{form: told}}, x: {{{test}}}}}") == words


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("use: clause", "Cats"),
        ("use: clause, unless: {y: {form: fish}}", ""),
        ("use: clause, any: [{y: {form: meat}}, {y: {upos: ADJ}}]", ""),
        ("use: clause, match: {x: {upos: PRON}}", ""),
        ("match: {x: {upos: VERB}}, unless: [{s: {from: x, via: nsubj}}, {x: {form: try}}]", "eating"),
        (
            "match: {x: {upos: VERB}}, unless: {y: {from: x, via: xcomp}, unless: {y: {has: obj}}}",
            "try eating",
        ),
        ("match: {x: {}}, any: [{y: {from: x, via: det}}, {y: {to: x, via: cc}}]", "Cats and"),
        ("match: {v: {form: told}}, optional: {x: {from: v, side: left}}", "Cats were"),
        ("match: {v: {form: told}, s: {via: nsubj}}, all: {x: {from: v}}", "were try"),
        ("match: {v: {form: told}, x: {Number: {same: v}}}", ""),
    ],
)
def test_blocks(found, rule, words):
    assert found(rule) == words


def test_an_unmatched_optional_fires_once_without_its_variable(found):
    rule = "match: {v: {upos: VERB}}, optional: {x: {from: v, via: obj}}"
    assert found(rule, "{v.form}:{x.form}") == "told: try: eating:fish"
