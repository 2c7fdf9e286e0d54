"""`universal`, alone and with a language's safety words."""

import pickle
import re
from pathlib import Path

import pytest

import oie
from oie.data.folders import GRAMMARS
from oie.engine import safety_languages, shipped_languages
from oie.engine.syntax.definitions import read_file
from oie.reading.parsers.spacy import _NEWS_LANGUAGES, _WEB_LANGUAGES

each_grammar = pytest.mark.parametrize("grammar", ["facts", "clauses", "events", "atomic"])
SELLS = "[nsubj Ada/PROPN] sælger/VERB [obj huset/NOUN]"
NOT_SOLD = "[nsubj Ada/PROPN] solgte/VERB [advmod ikke/ADV] [obj huset/NOUN] [obl [case i/ADP] maj/NOUN]"


def asserted(tree, grammar, lang):
    return [each for each in oie.extract(oie.parse_tree(tree), grammar, lang=lang) if each.asserted]


@each_grammar
@pytest.mark.parametrize(
    ("lang", "conjunction", "count"), [("universal", "og", 0), ("da", "og", 2), ("da", "eller", 0)]
)
def test_verbs_are_asserted_only_beside_a_known_and(grammar, lang, conjunction, count):
    tree = f"{SELLS} [conj [cc {conjunction}/CCONJ] bygger/VERB [obj laden/NOUN]]"
    assert len(asserted(tree, grammar, lang)) == count


@each_grammar
@pytest.mark.parametrize("lang", ["universal", "da"])
def test_a_negator_without_a_feature_keeps_its_clause_whole(grammar, lang):
    (fact,) = asserted(NOT_SOLD, grammar, lang)
    assert {"ikke", "huset", "maj"} <= set(re.findall(r"\w+", str(fact)))
    assert fact.negated if lang == "da" else "ikke" in fact.relation.lemma


@each_grammar
@pytest.mark.parametrize(("lang", "text", "lemma"), [("universal", "=", "="), ("fi", "on", "olla")])
def test_an_added_verb_is_not_english(grammar, lang, text, lemma):
    (fact,) = asserted("[nsubj Ada/PROPN] lääkäri/NOUN", grammar, lang)
    assert (fact.relation.text, fact.relation.lemma) == (text, lemma)


def test_every_language_that_spacy_parses_has_words():
    assert {*_NEWS_LANGUAGES.split(), *_WEB_LANGUAGES} <= {*safety_languages(), *shipped_languages()}


@pytest.mark.parametrize("lang", safety_languages())
def test_a_file_has_every_kind_of_safety_word(lang):
    kinds = """added-words added-lemmas negators additive-conjunctions disjunctions conditional-markers
        speech-words belief-words denial-words"""
    assert set(kinds.split()) <= read_file(GRAMMARS / lang / "safety.yaml").add_to_lexicons.keys()


def test_a_combined_grammar_goes_to_a_worker_and_names_only_real_files():
    grammar = pickle.loads(pickle.dumps(oie.load_grammar("da/facts")))
    assert grammar.extract(oie.parse_tree(NOT_SOLD))[0].negated
    assert all(path.is_file() for path in grammar.files)


def test_the_manual_lists_the_languages():
    page = (Path(__file__).parents[2] / "docs" / "languages.md").read_text("utf-8")
    _, _, full, safe, *_ = next(line for line in page.splitlines() if line.startswith("| languages")).split(
        "|"
    )
    assert re.findall(r"\w+", full) == [lang for lang in shipped_languages() if lang != "universal"]
    assert re.findall(r"\w+", safe) == safety_languages()
