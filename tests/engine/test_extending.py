"""Changing an inherited definition without copying it."""

import pytest

from oie import GrammarError, parse_tree

SENTENCE = "[nsubj cats] chase [obj [amod grey] mice] [obl [case at] night]"
BASE = """
    lexicons: {verbs: [chase], empty: {doc: To be filled., words: []}}
    marks: {seen: Was seen.}
    patterns:
      chosen: {via: obj|obl}
      nothing: {is: never}
      clause: {match: {verb: {via: root}}}
    slots:
      both: {parts: [{word: verb}, "{noun.lemma}"]}
    rules:
      - id: one
        use: clause
        match: {noun: {from: verb, is: chosen, not: nothing}}
        any: [{verb: {has: obj}}]
        emit: {relation: {use: both}}"""


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("", ["chase mice", "chase night"]),
        ("add-to-patterns: {chosen: {or: {via: nsubj}}}", ["chase cats", "chase mice", "chase night"]),
        ("add-to-patterns: {chosen: {not: {has: case}}}", ["chase mice"]),
        ("add-to-patterns: {chosen: {or: {via: nsubj}, not: {form: [mice, cats]}}}", ["chase night"]),
        ("add-to-patterns: {nothing: {or: {has: amod}}}", ["chase night"]),
        ("add-to-patterns: {clause: {unless: {verb: {has: obl}}}}", []),
        ("add-to-rules: {one: {unless: {other: {from: noun, via: amod}}}}", ["chase night"]),
        ("add-to-rules: {one: {match: {noun: {has: amod}}}}", ["chase mice"]),
        (
            "add-to-rules: {one: {all: {more: {from: noun}}, emit: {object: {word: more}}}}",
            ["grey; chase mice", "at; chase night"],
        ),
        ("slots: {both: {parts: {subtree: noun}}}", ["grey mice", "at night"]),
        (
            "add-to-rules: {one: {emit: {relation: [{use: both, with: {verb: noun, noun: verb}}, too]}}}",
            ["mice chase too", "night chase too"],
        ),
        ("disable: emit\nrules: [{id: own, match: {x: {via: root}}, emit: {relation: own}}]", ["own"]),
    ],
)
def test_a_file_adds_to_what_it_inherits(gives, change, lines):
    assert gives(f"extends: base.yaml\n{change}", SENTENCE, base=BASE) == lines


def test_a_branch_can_be_added_to_a_rule(gives):
    change = "extends: base.yaml\nadd-to-rules: {one: {any: [{noun: {has: case}}]}}"
    assert gives(change, "sleep [obl [case at] night] [obl today]", base=BASE) == ["sleep night"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("add-to-rules: {once: {}}", "did you mean `one`"),
        ("add-to-patterns: {clause: {or: chosen}}", "takes `unless`"),
        ("slots: {both: {parts: {use: both}}}", "uses itself"),
        ("slots: {both: {parts: {word: other}}}", "needs the variable `other`"),
        ("add-to-patterns: {chosen: {or: {entity: company}}}", "unknown entity type `company`"),
    ],
)
def test_a_wrong_addition_is_refused(load, change, cause):
    with pytest.raises(GrammarError, match=cause):
        load(f"extends: base.yaml\n{change}", base=BASE)


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        ("rules: [{id: one, match: {x: {}}, emit: {relation: a}}]", "this replaces the rule `one` of"),
        ("rules: [{id: one, replaces: yes, match: {x: {}}, emit: {relation: a}}]", None),
        ("lexicons: {verbs: [eat]}", "this replaces the lexicon `verbs`"),
        ("lexicons: {verbs: {replaces: yes, words: [eat]}}", None),
        ("lexicons: {verbs: {chase: jagen}}", None),
        ("lexicons: {empty: [eat]}", None),
        ("marks: {seen: Another meaning.}", "this replaces the mark `seen`"),
        ("patterns: {chosen: {via: obj}}", "this replaces the pattern `chosen`"),
        ("patterns: {nothing: {via: obj}}", None),
        ("patterns: {choosen: {replaces: yes}}", "no pattern `choosen` to replace; did you mean `chosen`?"),
    ],
)
def test_a_definition_says_that_it_replaces_another(load, change, mistake):
    mistakes = load(f"extends: base.yaml\n{change}", base=BASE).definitions.mistakes
    assert [mistake in str(each) for each in mistakes] == [True] * bool(mistake)


@pytest.mark.parametrize(
    ("test", "lines"),
    [
        ("entity: person", ["Ada", "Byron"]),
        ("entity: [organisation, other]", ["Acme", "Pisa"]),
        ("entity: absent", ["left"]),
        ("misc: {NER: {regex: I-.*}}", ["Byron"]),
        ("misc: {Gloss: present}", ["left"]),
    ],
)
def test_entity_types_and_misc(gives, test, lines):
    tree = (
        "[nsubj Ada/entity=person [flat Byron/entity=person]] left/VERB/misc.Gloss=go|Tense=Past"
        " [obj Acme/NER=B-ORG] [obl Pisa/NER=B-TOWER]"
    )
    assert (
        gives(f"rules: [{{id: r, match: {{x: {{{test}}}}}, emit: {{relation: {{word: x}}}}}}]", tree) == lines
    )


@pytest.mark.parametrize(("words", "lines"), [("[]", ["chase"]), ("[not]", [])])
def test_a_rule_may_stand_in_for_the_words_of_a_lexicon(load, words, lines):
    base = """
        lexicons: {negators: []}
        rules: [{id: guess, while-empty: negators, match: {x: {via: root}}, emit: {relation: {word: x}}}]
    """
    grammar = load(f"extends: base.yaml\nadd-to-lexicons: {{negators: {words}}}", base=base)
    assert [each.relation.text for each in grammar.extract(parse_tree("chase/VERB"))] == lines
