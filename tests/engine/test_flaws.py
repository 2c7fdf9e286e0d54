import re

import pytest
from hypothesis import given, settings

import oie
from oie import Argument, Extraction, GrammarError, Relation
from oie.engine.syntax.validate import listed
from oie.testing import trees

FACTS = oie.load_grammar("facts", "en")
EXAMPLES = [
    pytest.param(example.tree, fact, name if is_flawed else None, id=f"{name}: {fact}")
    for name, flaw in FACTS.definitions.flaws.items()
    for example in flaw.examples
    for is_flawed, facts in ((True, example.never), (False, example.gives))
    for fact in listed(facts)
]
OWN_RULE = """
rules:
  - id: own
    match: {verb: {upos: VERB}, place: {from: verb, via: obl}}
    emit: {subject: {subtree: place}, relation: {word: verb}}
"""


def parse(tree):
    return oie.parse_tree(str(tree), FACTS.definitions.usual_tags)


def written(fact, sentence):
    """The extraction that reads so. Each word of the sentence serves once."""
    unused = dict(enumerate(sentence.forms, 1))

    def slot(text):
        ids = []
        for word in text.split():
            ids.append(next(id for id, form in unused.items() if form == word))
            del unused[ids[-1]]
        head = next(id for id in ids if sentence.heads[id - 1] not in ids)
        return *sentence.spell(ids), head

    subject, relation, *others = map(slot, fact.split(";"))
    arguments = tuple(Argument("", *words) for words in (subject, *others))
    return Extraction(
        None,
        "1",
        None,
        sentence.text,
        Relation(*relation, ""),
        arguments,
        False,
        None,
        True,
        (),
        False,
        1,
        "",
    )


def grammar_from(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(f"extends: en/facts\n{text}")
    return oie.load_grammar(tmp_path / "mine.yaml")


def extracted(grammar, tree):
    return {str(fact): fact.confidence for fact in grammar.extract(parse(tree))}


@pytest.mark.parametrize(("tree", "fact", "flaw"), EXAMPLES)
def test_examples(tree, fact, flaw):
    sentence = parse(tree)
    assert FACTS.screen.flaws.worst(written(fact, sentence), FACTS.rewrite(sentence)) == flaw


def test_a_flawed_fact_is_not_given_unless_its_flaw_is_disabled(tmp_path):
    assert not any(
        "(" in fact for fact in extracted(FACTS, "[nsubj Ada/PROPN] met [obj old/ADJ [punct (] [flat Eve]]")
    )
    lenient = grammar_from(tmp_path, "disable: unpaired-bracket")
    assert "Ada; met; old ( Eve" in extracted(
        lenient, "[nsubj Ada/PROPN] met [obj old/ADJ [punct (] [flat Eve]]"
    )


def test_a_misparsed_word_lowers_the_confidence(tmp_path):
    rule = "rules: [{id: doubt, match: {it: {form: tea}}, do: {set: {it: {misparsed: test}}}}]"
    found = extracted(
        grammar_from(tmp_path, rule), "[nsubj Ada/PROPN] likes [obj tea [conj [cc and] milk/NOUN]]"
    )
    assert found["Ada; likes; tea"] <= 0.2 < found["Ada; likes; milk"]


def test_only_an_authors_own_flaws_judge_the_authors_rules(tmp_path):
    tree = "[nsubj Ada/PROPN] sang [obl [case in] Rome/PROPN]"
    assert "in Rome; sang" in extracted(grammar_from(tmp_path, OWN_RULE), tree)
    own_flaw = "flaws: {no-rome: {match: {head: {form: rome}}}}"
    assert extracted(grammar_from(tmp_path, OWN_RULE + own_flaw), tree) == {}


@pytest.mark.parametrize(
    ("flaw", "cause"),
    [
        ("{at: subject}", "needs either `match` or `unpaired`"),
        ("{unpaired: '((('}", "a pair is two different characters"),
        ("{at: gap, match: {left: {before: head}}}", "unbound variable `head`"),
        ("{match: {word: {upos: DET}}}", "must test `first`, `last` or `head`"),
        ("{unpaired: '()', confidence: 2}", "between 0 and 1"),
    ],
)
def test_mistakes_in_a_flaw(tmp_path, flaw, cause):
    with pytest.raises(GrammarError, match=re.escape(cause)):
        grammar_from(tmp_path, f"flaws: {{mine: {flaw}}}")


@pytest.mark.parametrize("grammar", ["facts", "clauses"])
@pytest.mark.parametrize("lang", ["en", "universal"])
def test_law_no_tree_gives_wreckage(grammar, lang):
    loaded = oie.load_grammar(grammar, lang)

    @settings(max_examples=100, derandomize=True, deadline=None)
    @given(trees(loaded))
    def holds(sentence):
        for fact in loaded.extract(sentence):
            assert fact.confidence > 0
            for argument in fact.arguments:
                assert argument.text.count("(") == argument.text.count(")")
                assert [sentence.upos[id - 1] for id in argument.ids] not in (["CCONJ"], ["PUNCT"])

    holds()
