from pathlib import Path

import conllu
import pytest
from msgspec.structs import replace

import oie
from oie.reading.objects import from_spacy, from_stanza

GERMAN = Path(__file__).parents[2] / "examples" / "de.conllu"


def facts(source):
    return [
        replace(extraction, source=None, document=None)
        for extraction in oie.extract(source, lang="de", entities=False)
    ]


def test_token_lists_give_what_their_file_gives():
    parsed = conllu.parse(GERMAN.read_text("utf-8"))
    assert facts(parsed) == facts(iter(parsed)) == facts(GERMAN) != []
    assert facts(parsed[0]) == [fact for fact in facts(GERMAN) if fact.sent_id == "de-1"]


def test_token_lists_made_by_hand_are_numbered():
    words = [
        {"form": "Cats", "id": 1, "head": 2, "deprel": "nsubj", "upos": "NOUN"},
        {"form": "purr", "id": 2, "head": 0, "deprel": "root", "upos": "VERB"},
    ]
    found = oie.extract([conllu.TokenList(words)] * 2, lang="en")
    assert [(fact.sent_id, str(fact)) for fact in found] == [("1", "Cats; purr"), ("2", "Cats; purr")]


def test_udapi_trees_give_what_their_file_gives():
    document = pytest.importorskip("udapi").Document(str(GERMAN))
    assert facts(document) == facts(document.trees) == facts(GERMAN)


def test_a_stanza_document_keeps_its_offsets_and_contractions():
    stanza = pytest.importorskip("stanza")
    text = "Ja.  Sie wohnt\nim Haus"

    def word(number, form, upos, head, deprel, start=None):
        place = {} if start is None else {"start_char": start, "end_char": start + len(form)}
        return {"id": number, "text": form, "upos": upos, "head": head, "deprel": deprel, **place}

    first = [word(1, "Ja", "INTJ", 0, "root", 0), word(2, ".", "PUNCT", 1, "punct", 2)]
    second = [
        word(1, "Sie", "PRON", 2, "nsubj", 5),
        word(2, "wohnt", "VERB", 0, "root", 9),
        {"id": (3, 4), "text": "im", "start_char": 15, "end_char": 17},
        word(3, "in", "ADP", 5, "case"),
        word(4, "dem", "DET", 5, "det"),
        word(5, "Haus", "NOUN", 2, "obl", 18),
    ]
    [fact] = facts(stanza.Document([first, second], text=text))
    assert str(fact).replace(";", "") == "Sie wohnt im Haus"
    assert (fact.sent_id, fact.offset, fact.sentence) == ("2", 5, text[5:])
    with pytest.raises(oie.InputError, match="add `depparse`"):
        facts(stanza.Document([[{"id": 1, "text": "Ja"}]]))


def test_a_spacy_doc_loses_its_white_space_and_is_converted():
    spacy = pytest.importorskip("spacy")
    doc = spacy.tokens.Doc(
        spacy.blank("en").vocab,
        words=["\n", "Ada", "lives", "in", "\n", "old", "Rome"],
        spaces=[False, True, True, False, False, True, False],
        pos=["SPACE", "PROPN", "VERB", "ADP", "SPACE", "ADJ", "PROPN"],
        heads=[1, 2, 2, 2, 3, 6, 4],
        deps=["dep", "nsubj", "ROOT", "prep", "dep", "amod", "pobj"],
    )
    [fact] = oie.extract(doc)
    assert (str(fact), fact.offset, fact.sentence) == ("Ada; lives in; old Rome", 1, doc.text[1:])
    assert oie.extract(doc[:]) == [fact]
    with pytest.raises(oie.InputError, match="no parse"):
        oie.extract(spacy.blank("en")("Ada lives"))


@pytest.mark.parametrize("source", [3, b"Cats purr.", [None]])
def test_anything_else_is_a_type_error(source):
    with pytest.raises(TypeError, match="cannot extract from"):
        oie.extract(source)


def test_the_name_of_a_file_is_not_taken_for_a_text():
    with pytest.raises(oie.InputError, match="pathlib"):
        oie.extract("article.txt")


def test_spacy_entities_and_coreference_go_into_misc():
    spacy = pytest.importorskip("spacy")
    doc = spacy.tokens.Doc(
        spacy.blank("en").vocab,
        ["Ada", "Lane", "\n", "fed", "her", "cat"],
        pos=["PROPN", "PROPN", "SPACE", "VERB", "PRON", "NOUN"],
        heads=[1, 3, 1, 3, 5, 3],
        deps=["compound", "nsubj", "dep", "ROOT", "poss", "dobj"],
        ents=["B-PERSON", "I-PERSON", "O", "O", "O", "O"],
    )
    doc.spans["coref_clusters_1"], doc.spans["coref_clusters_2"] = [doc[:2], doc[4:5]], [doc[4:]]
    [sentence] = from_spacy(doc)
    assert sentence.misc == [
        "Entity=(e1|NER=B-PERSON",
        "Entity=e1)|NER=I-PERSON",
        "_",
        "Entity=(e2(e1)",
        "Entity=e2)",
    ]
    assert sentence.spell([1, 2, 3])[0] == "Ada Lane fed"


def test_stanza_keeps_entities_and_a_very_long_token():
    stanza = pytest.importorskip("stanza")
    name = {
        "id": 1,
        "text": "<UNK>",
        "head": 2,
        "deprel": "nsubj",
        "start_char": 0,
        "end_char": 300,
        "ner": "S-ORG",
    }
    verb = {
        "id": 2,
        "text": "won",
        "head": 0,
        "deprel": "root",
        "start_char": 301,
        "end_char": 304,
        "ner": "O",
    }
    [sentence] = from_stanza(stanza.Document([[name, verb]], text="A" * 300 + " won"))
    assert (sentence.starts, sentence.misc) == ([0, 301], ["NER=B-ORG", "_"])
