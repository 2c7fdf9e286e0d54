import pytest

from oie import Context
from oie.engine.runtime.status import word_statuses

SENTENCE = (
    "[nsubj [det the] cats/NOUN/cat/Number=Plur] sit [obl [case On/ADP/on] [compound door] mats/NOUN/mat]"
)
RULE = """
labels: [prep_*]
marks: {seen: "", note: ""}
lexicons: {places: {mat: floor, cats: plural, is: ist}}
rules:
  - id: r
    match: {verb: {via: root}, cat: {via: nsubj}, mat: {from: verb, via: obl}, on: {via: case},
      door: {via: compound}}
    optional: {missing: {via: aux}}
    all: {nouns: {upos: DET}}
    do: [%s]
"""


def edges(graph):
    return {
        f"{edge.head.form if edge.head else ''} {'=' if edge.shared else '-'}{edge.label} {node.form}"
        for node in graph.nodes
        for edge in node.inc
    }


@pytest.fixture
def after(load, tree):
    return lambda actions: load(RULE % actions).rewrite(tree(SENTENCE))


@pytest.mark.parametrize(
    ("action", "gone", "new"),
    [
        ("link: {from: mat, to: cat, as: nsubj}", [], ["mats =nsubj cats"]),
        ("link: {from: verb, to: mat, as: obl}", [], []),
        ("link: {from: verb, to: nouns, as: dep}", [], ["sit =dep the"]),
        ("link: {from: verb, to: missing, as: dep}", [], []),
        ("link: {from: cat, to: mat, as: '{mat.label}'}", [], ["cats =obl mats"]),
        ("unlink: {from: verb, to: mat}", ["sit -obl mats"], []),
        ("unlink: {from: verb, to: mat, via: obj}", [], []),
        ("relabel: {from: verb, to: mat, as: 'prep_{on.lemma}'}", ["sit -obl mats"], ["sit -prep_on mats"]),
        ("attach: {node: mat, to: cat, as: nmod}", ["sit -obl mats"], ["cats -nmod mats"]),
        ("attach: {node: mat, as: root}", ["sit -obl mats"], [" -root mats"]),
        ("move-dependents: {from: mat, to: cat, via: case}", ["mats -case On"], ["cats -case On"]),
        ("copy-dependents: {from: mat, to: cat}", [], ["cats =case On", "cats =compound door"]),
        ("move-heads: {from: cat, to: door}", ["sit -nsubj cats"], ["sit -nsubj door"]),
        ("copy-heads: {from: cat, to: door}", [], ["sit =nsubj door"]),
        ("delete: [cat, missing]", ["sit -nsubj cats", "cats -det the"], []),
        ("absorb: {node: cat, into: verb}", ["sit -nsubj cats", "cats -det the"], ["sit -det the"]),
        (
            "absorb: {node: mat, into: door}",
            ["sit -obl mats", "mats -case On", "mats -compound door"],
            ["sit -obl door", "door -case On"],
        ),
    ],
)
def test_changes_to_edges(after, action, gone, new):
    before, now = edges(after("mark: {verb: seen}")), edges(after(action))
    assert (before - now, now - before) == (set(gone), set(new))


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{cat.form}/{cat.lemma}/{cat.upos}/{cat.Number}/{cat.label}", "cats/cat/NOUN/Plur/nsubj"),
        ("{places[mat.lemma]} {places[cat.word]} {places[mat.word]} {places[is]}", "floor plural floor ist"),
        ("a {missing.form} {verb.Tense} {places[verb.form]} b", "a b"),
        ("{nouns.form}", "the"),
    ],
)
def test_templates(after, template, text):
    assert after(f"set: {{verb: {{note: '{template}'}}}}").words[2].marks == {"note": text}


def test_setting_and_unsetting(after):
    graph = after(
        "mark: {cat: [seen, note]}, unset: {cat: [note, Number]}, "
        "set: {cat: {lemma: Tom, upos: PROPN, Case: Nom}}"
    )
    cat = graph.words[1]
    assert (cat.marks, cat.lemma, cat.upos) == ({"seen": "yes"}, "Tom", "PROPN")
    assert (cat.feats.get("Number"), cat.feats["Case"]) == (None, "Nom")


def test_copying_from_an_unmatched_optional_keeps_the_old_value(after):
    assert after("set: {cat: {Number: '{missing.Number}'}}").words[1].feats["Number"] == "Plur"


def test_merging_joins_form_and_lemma_in_word_order(after):
    mat = after("merge: {node: door, into: mat}").words[5]
    assert (mat.form, mat.lemma) == ("door mats", "door mat")


def test_an_added_node_is_marked_and_stands_where_it_was_put(after):
    graph = after(
        "add: {node: be, form: are, lemma: be, upos: AUX, before: verb}, link: {from: verb, to: be, as: aux}"
    )
    assert [node.form for node in sorted(graph.nodes)][1:4] == ["cats", "are", "sit"]
    assert graph.nodes[-1].marks == {"added": "yes"}
    assert "sit =aux are" in edges(graph)


def test_a_deleted_node_cannot_be_brought_back_by_a_mark(gives):
    rules = """
        rules:
          - {id: a, match: {x: {via: det}}, do: [delete: x, mark: {x: negated}]}
          - {id: b, match: {x: {is: negated}}, emit: {relation: {word: x}}}"""
    assert gives(rules, SENTENCE) == []


def test_a_match_that_an_earlier_firing_spoilt_is_passed_over(gives):
    rules = """
        rules:
          - {id: a, match: {verb: {not: negated}, x: {from: verb}}, do: {mark: {verb: negated, x: marker}}}
          - {id: b, match: {x: {is: marker}}, emit: {relation: {word: x}}}"""
    assert gives(rules, "[nsubj cats] eat [obj fish]") == ["cats"]


def test_contexts_are_inherited_outermost_first(load, tree):
    grammar = load("""
        rules:
          - id: reported
            match: {verb: {}, clause: {from: verb, via: ccomp}}
            do:
              - scope: {node: clause, under: verb, kind: belief, text: {word: verb}}
              - mark: {verb: predicate, clause: [predicate, negated]}
              - set: {clause: {modality: possible}}
          - {id: verb, match: {verb: {upos: VERB}}, emit: {relation: {word: verb}}}""")
    sentence = tree("say [ccomp think [ccomp [nsubj cats] purr]]")
    said, _, purring = grammar.extract(sentence)
    assert (said.asserted, said.negated, said.modality) == (True, False, None)
    assert (purring.asserted, purring.negated, purring.modality) == (False, True, "possible")
    assert purring.context == (Context("belief", "say"), Context("belief", "think"))
    assert [len(status.context) for status in word_statuses(grammar.rewrite(sentence))] == [0, 1, 2, 2]


def test_a_scope_besides_another_leaves_out_what_both_were_given(gives):
    rules = """
        rules:
          - id: r
            match: {verb: {via: root}, cat: {via: nsubj}, mat: {via: obl}}
            do:
              - scope: {node: verb, kind: question}
              - scope: {node: verb, kind: condition}
              - scope: {node: mat, kind: condition}
              - scope: {node: cat, under: verb, besides: mat}
            emit: {relation: {word: cat}}"""
    assert gives(rules, SENTENCE) == ["cats [question]"]
