"""Slots, and the spans that fill them."""

import pytest

from oie import parse_conllu

SENTENCE = """
    [nsubj [det the] [amod old] cats/NOUN/cat [nmod [case of] [amod sunny] Rome] [conj [cc and] dogs]]
    [aux are] sitting/VERB/sit [obl [case on] mats] [obl [case at] night] [punct .]"""
MATCH = "match: {verb: {via: root}, cat: {from: verb, via: nsubj}}, all: {places: {from: verb, via: obl}}"


def rule(emit, header=""):
    return f"{header}\nrules: [{{id: r, {MATCH}, optional: {{nothing: {{via: obj}}}}, emit: {emit}}}]"


@pytest.mark.parametrize(
    ("span", "texts"),
    [
        ("{}", ["cats"]),
        ("{take: all}", ["the old cats of sunny Rome and dogs"]),
        ("{take: [amod, nmod]}", ["old cats sunny Rome"]),
        ("{take: nmod, then: word}", ["cats Rome"]),
        ("{take: [{via: nmod, as: subtree}, all], skip: [conj, amod]}", ["the cats of sunny Rome"]),
        ("{take: {side: left}}", ["the old cats"]),
        ("{take: {upos: {same: head}}}", ["cats Rome dogs"]),
        ("{words: none, take: det, then: word}", ["the"]),
        ("{take: [det, amod], optional: [det, amod]}", ["the old cats", "the cats", "old cats", "cats"]),
        ("{replace: {via: nmod, as: subtree}}", ["of sunny Rome"]),
        ("{take: det, instead: conj}", ["the cats", "dogs"]),
    ],
)
def test_span_keys(gives, span, texts):
    assert gives(rule("{relation: {mine: cat}}", f"spans: {{mine: {span}}}"), SENTENCE) == texts


@pytest.mark.parametrize(
    ("emit", "lines"),
    [
        ("{subject: {word: cat}, relation: {verb-group: verb}}", ["cats; are sitting"]),
        ("{relation: {word: [verb, cat]}}", ["cats sitting"]),
        ("{relation: [{word: verb}, 'by {cat.lemma}', {word: cat}]}", ["sitting by cat cats"]),
        ("{relation: {subtree: verb, without: [cat, places]}}", ["are sitting"]),
        ("{relation: {verb-group: verb, spelt: '{verb.lemma}'}}", ["sit"]),
        ("{relation: {verb-group: verb, spelt: '{nothing.lemma}'}}", ["are sitting"]),
        ("{relation: {subtree: cat, before: cat}}", ["the old"]),
        ("{relation: {subtree: verb, after: verb}}", ["on mats at night"]),
        ("{a: {word: cat}, relation: r, place: {phrase: places}}", ["cats; r; mats; night"]),
        ("{a: {word: nothing}, relation: r, b: {word: nothing}, more: [b: x, b: y]}", ["; r; x; y"]),
        ("[{relation: a}, {relation: b}, {relation: a}]", ["a", "b"]),
    ],
)
def test_slots(gives, emit, lines):
    assert gives(rule(emit), SENTENCE) == lines


def test_fields_of_an_extraction(load, tree):
    emit = """{"{cat.label}": {word: cat}, relation: [{verb-group: verb}, there],
        lemma: [{word: verb}, there], implicit: yes}"""
    (extraction,) = load(rule(emit)).extract(tree(SENTENCE))
    relation, (subject,) = extraction.relation, extraction.arguments
    assert (relation.text, relation.ids, relation.head) == ("are sitting there", (9, 10), 10)
    assert (relation.lemma, extraction.implicit, extraction.rule) == ("sit there", True, "r")
    assert (subject.role, subject.spans) == ("nsubj", ((8, 12),))


@pytest.mark.parametrize(("words", "text"), [("all", "the old cats"), ("own", "old cats")])
def test_own_words_are_the_merged_ones_without_the_absorbed(gives, words, text):
    rules = f"""
        spans: {{mine: {{words: {words}}}}}
        rules:
          - id: r
            match: {{noun: {{}}, the: {{from: noun, via: det}}, old: {{from: noun, via: amod}}}}
            do: [absorb: {{node: the, into: noun}}, merge: {{node: old, into: noun}}]
            emit: {{relation: {{mine: noun}}}}"""
    assert gives(rules, SENTENCE) == [text]


def test_a_cap_on_alternatives_is_reported(gives, caplog):
    header = "spans: {mine: {take: all, optional: any}}"
    assert len(gives(rule("{relation: {mine: cat}, limit: 3}", header), SENTENCE)) == 3
    assert "rule `r` gives only its first 3 alternatives" in caplog.text


def test_a_span_ends_on_a_cycle_and_all_leaves_out_shared_edges(gives):
    rules = """
        spans: {everything: {take: any}}
        rules:
          - id: r
            match: {verb: {}, noun: {from: verb}}
            do: {link: {from: noun, to: verb, as: acl}}
            emit: {subject: {subtree: noun}, relation: {everything: noun}}"""
    assert gives(rules, "[nsubj cats] purr") == ["cats; cats purr"]


def test_a_kept_quotation_mark_keeps_the_stop_before_it(gives):
    rules = "rules: [{id: r, match: {x: {via: root}}, emit: {relation: {subtree: x}}}]"
    assert gives(rules, "[det a] [punct “] problem [punct .] [punct ”] [punct ,]") == ["a “ problem . ”"]


def test_punctuation_is_trimmed_unless_its_partner_is_inside(gives):
    rules = "rules: [{id: r, match: {x: {via: root}}, emit: {relation: {subtree: x}}}]"
    assert gives(rules, "[punct ,] Rome/PROPN [appos [punct (] Italy [punct )]] [punct .]") == [
        "Rome ( Italy )"
    ]


def test_a_contraction_goes_whole_with_its_preposition(load):
    rows = [
        "1 lebt leben VERB _ _ 0 root",
        "2-3 im _ _ _ _ _ _",
        "2 in in ADP _ _ 4 case",
        "3 dem der DET _ _ 4 det",
    ]
    rows.append("4 Wald Wald NOUN _ _ 1 obl")
    (sentence,) = parse_conllu("".join(f"{row} _ _\n".replace(" ", "\t") for row in rows))
    emit = "{relation: {word: verb, preposition: x}, object: {phrase: x}}"
    (extraction,) = load(
        f"rules: [{{id: r, match: {{verb: {{}}, x: {{from: verb, via: obl}}}}, emit: {emit}}}]"
    ).extract(sentence)
    assert (extraction.relation.text, extraction.arguments[0].text) == ("lebt im", "Wald")


def test_a_part_spelt_by_a_template_keeps_its_place(load, tree):
    relation = '[{word: adverb}, {word: verb, spelt: "{verb.lemma}"}, {word: object, spelt: "{object.Case}"}]'
    match = "{verb: {}, adverb: {from: verb, via: advmod}, object: {from: verb, via: obj}}"
    grammar = load(f"rules: [{{id: r, match: {match}, emit: {{relation: {relation}}}}}]")
    (extraction,) = grammar.extract(tree("[advmod never] took/VERB/take [obj part]"))
    assert (extraction.relation.text, extraction.relation.ids) == ("never take part", (1, 2, 3))


def test_stages_after_the_last_emit_shape_only_the_graph(load, tree):
    grammar = load("""
        stages: {tidy: {after: emit}}
        rules:
          - {id: give, match: {x: {via: root}}, emit: {relation: {subtree: x}}}
          - id: name
            stage: tidy
            match: {x: {}, y: {from: x, via: obl}}
            all: {words: {from: y, via: case}}
            do: {relabel: {from: x, to: y, as: "obl:{words.word}"}}
        """)
    sentence = tree("ran/VERB [obl [case Out] [case of] town]")
    assert list(map(str, grammar.extract(sentence))) == ["ran Out of town"]
    graph = grammar.rewrite(sentence)
    assert [edge.label for edge in graph.words[3].inc] == ["obl:out_of"]


def test_a_template_can_drop_the_longest_ending(gives):
    rules = """
        lexicons: {endings: [n, en, e]}
        rules: [{id: r, match: {x: {via: amod}}, emit: {relation: "{x.form - endings}e"}}]"""
    assert gives(rules, "[amod Alten] [amod lila] [amod e] Burg/NOUN") == ["Alte", "lilae", "ee"]


def test_an_argument_can_keep_its_preposition_apart(load, tree):
    grammar = load("""
        rules:
          - id: r
            match: {verb: {}, noun: {from: verb, via: obl}}
            optional: {case: {from: noun, via: case}}
            emit: {relation: {word: verb}, time: {phrase: noun, marked-by: "{case.lemma}"}}""")
    extractions = grammar.extract(tree("left [obl today] [obl [case at] noon]"))
    assert [e.arguments[0].preposition for e in extractions] == [None, "at"]


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("[nsubj Acme] bought/VERB [obj Zenith]", "Acme; acquired; Zenith"),
        ("[nsubj Acme] [aux did] [advmod n't/PART/not] buy/VERB [obj Zenith]", "Acme; not acquired; Zenith"),
        ("[nsubj Acme] [aux may] [advmod not/PART] buy/VERB [obj Zenith]", "Acme; may not acquired; Zenith"),
        ("[nsubj Acme] buy/VERB/Mood=Cnd [obj Zenith]", "Acme; possibly acquired; Zenith"),
        ("[nsubj [det no] firm] bought/VERB [obj Zenith]", "no firm; acquired; Zenith"),
        ("[nsubj nobody/PRON] bought/VERB [obj Zenith]", "nobody; acquired; Zenith"),
        ("[nsubj Acme] bought/VERB [obj Zenith] [parataxis [advmod never] mind]", "Acme; acquired; Zenith"),
    ],
)
def test_a_relation_in_the_authors_words_shows_negation_and_modality(gives, sentence, line):
    rules = """
        extends: en/analysis
        rules:
          - id: r
            match: {verb: {}, buyer: {from: verb, via: nsubj}, target: {from: verb, via: obj}}
            emit: {status: verb, buyer: {phrase: buyer}, relation: acquired, target: {phrase: target}}"""
    assert gives(rules, sentence) == [line]


def test_a_span_can_spell_words_as_a_mark_says(load, tree):
    grammar = load("""
        marks: {declined: Its form in the nominative.}
        spans: {nominative: {take: all, skip: case, then: subtree, spelt: declined}}
        rules:
          - {id: decline, match: {x: {via: det}}, do: {set: {x: {declined: die}}}}
          - {id: r, match: {x: {via: root}}, emit: {a: {nominative: x}, relation: {subtree: x}}}""")
    (extraction,) = grammar.extract(tree("[case in] [det den] [amod alten] Burgen/NOUN"))
    assert str(extraction) == "die alten Burgen; in den alten Burgen"
    assert extraction.arguments[0].ids == (2, 3, 4)


def test_a_template_can_remove_a_sign(gives):
    rules = 'rules: [{id: r, match: {x: {}}, emit: {relation: "{x.lemma without _}"}}]'
    assert gives(rules, "deelt/VERB/mee_delen") == ["meedelen"]


def test_a_mark_with_capitals_is_found_in_a_lexicon(gives):
    rules = """
        marks: {agreement: Case and gender.}
        lexicons: {strong: [Nom Masc]}
        rules:
          - {id: set, match: {x: {}}, do: {set: {x: {agreement: Nom Masc}}}}
          - {id: r, match: {x: {marks: {agreement: {in: strong}}}}, emit: {relation: {word: x}}}"""
    assert gives(rules, "Hund/NOUN") == ["Hund"]
