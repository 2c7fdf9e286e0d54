"""The text layer with a parser that only splits words, so that what is tested is the layout."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oie.data import Document, InputError
from oie.reading import build_sentence, parsers
from oie.reading.parsers import LoadedParser, ParserError
from oie.reading.text import Parser, parse_documents
from oie.reading.text.layout import MAX_BLOCK

VERBS = {"sells", "verkauft"}
VOCABULARY = {"family", "owned", "approved", "never", "petition", "fired", "tired", "filed", "it"}


class FlatParser(LoadedParser):
    """Hangs every word on the first. It has English and German."""

    name = "flat"
    is_misled_by_asides = True

    def __init__(self, model, lang):
        if lang not in ("en", "de"):
            raise ParserError("there is no parser")
        self.lang, self.calls = lang, []

    def knows(self, word):
        return word in VOCABULARY or word == "a"

    def parse(self, texts):
        self.calls.append(texts)
        for text in texts:
            forms = re.findall(r"\w+|\S", text)
            blank = ["_"] * len(forms)
            yield [
                build_sentence(
                    forms=forms,
                    upos=["VERB" if form in VERBS else "NOUN" for form in forms],
                    heads=[0] + [1] * (len(forms) - 1),
                    text=text.strip(),
                    offset=0,
                    **dict.fromkeys(["lemmas", "xpos", "feats", "deprels"], blank),
                )
            ]


@pytest.fixture(autouse=True, scope="module")
def flat_parser():
    parsers.PARSERS["flat"] = FlatParser
    yield
    del parsers.PARSERS["flat"]
    parsers.forget_parsers()


def parsed(text, lang="en"):
    [items] = parse_documents([Document("d", text, "a.txt")], Parser("flat", None, lang))
    return items


def read(text, lang="en"):
    """Each sentence as it is spelt, with `?` before it if its last word is not stated."""
    return [
        "? " * bool(re.search("Frame=|Quoted=", sentence.misc[-1] if sentence.misc else ""))
        + sentence.spell(range(1, len(sentence) + 1))[0]
        for sentence in parsed(text, lang)
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_wrapped_lines_join_and_a_headline_stands_alone(line_end):
    text = "The mill\nIt stood by the river until the great flood took\nAda Lane's wheel away.\n\nIt turns."
    assert read(text.replace("\n", line_end)) == [
        "The mill",
        "It stood by the river until the great flood took Ada Lane's wheel away.",
        "It turns.",
    ]


def test_a_cell_that_is_left_open_goes_on_in_the_next_line():
    assert read("Lane | She asked whether\nAcme paid\nRoth | none")[1] == "She asked whether Acme paid"


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("They dis-\napproved it.", "They disapproved it."),
        ("A family-\nowned mill.", "A family-owned mill."),
        ("The anti-\nSmith vote.", "The anti-Smith vote."),
        ("Both pre-\nand post-war.", "Both pre- and post-war."),
        ("A take-over, and a take-\nover.", "A take-over, and a take-over."),
        ("They ap- proved it.", "They approved it."),
        ("It was nev-\n\n12\n\fer sold.", "It was never sold."),
        ("The gov\xadern\xad\nment ﬁled\0it.", "The government filed it."),
        ("A pe\0\0on was ap\0proved.", "A petition was approved."),
        ("They were \0red.", "They were \ufffdred."),
        ("It didn\0t, and does not\0go \0the way.", "It didn't, and does not go the way."),
        ("It went to Acme\0\0", "It went to Acme"),
        ("She denied that | Acme paid.", "She denied that Acme paid."),
        ("E\u0301mile\xa0 didn´t go.", "Émile didn't go."),
        ("He doesn&#39;t, she didnâ€™t.", "He doesn't, she didn’t."),
        ("It is **not** <b>red</b>.", "It is not red."),
        ("Wool,[3][4] slate² and 9 m²[citation needed].", "Wool, slate and 9 m²."),
        ("She said:,,Go home”", "She said: „Go home”"),
        ("It is shown in [3].", "It is shown in [3]."),
        ("She denied that\n\nAcme paid.", "She denied that Acme paid."),
        (
            "She denied that\n\nPage 3 of 9\n\fAnnual Report\n\nthe firm paid.",
            "She denied that the firm paid.",
        ),
        ("> She denied\n> that it paid.", "She denied that it paid."),
    ],
)
def test_tidying(text, tidy):
    assert read(text) == [tidy]


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["It cost £250m.", "Banks paid.", "She joined Acme Inc.", "Her son left."]),
        ("en", ["Dr. Lane met J. Smith in the U.S. Army.", "He took vitamin C.", "Doctors agreed."]),
        ("en", ['"Who sold it?" Ada asked.', "Nobody knew (or cared. Really)."]),
        ("en", ["Ada grows olives;", "her son breeds horses.", "If it rains hard; the roof leaks badly."]),
        ("de", ["Er starb 1950.", "Anna erbte am 3. Mai z. B. Aktien.", "Heinrich IV. Pauls Sohn zahlte."]),
    ],
)
def test_sure_ends_of_sentences(lang, sentences):
    assert read(" ".join(sentences), lang) == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "Ada sells:\n- tents,\n- maps, and\n- rope.",
            ["Ada sells: tents", "Ada sells: maps", "Ada sells: rope."],
        ),
        ("Ada sells:\ntents\nmaps\n\nIt rains.", ["Ada sells: tents", "Ada sells: maps", "It rains."]),
        ("Ada sells the following goods:\n1. Tents", ["Ada sells: Tents"]),
        ("Ada sells:\n(a) tents; or\n(b) maps", ["? Ada sells: tents", "? Ada sells: maps"]),
        ("It ends if:\n- you:\n  i. pay\n- we go", ["? It ends if: you:", "? pay", "? It ends if: we go"]),
        ("Main news:\n- Ada won.\n- Tom lost.", ["Main news:", "Ada won.", "Tom lost."]),
        ("These are false:\n* Bats talk.\n\nOwls fly.", ["These are false:", "? Bats talk.", "Owls fly."]),
        ("# Myths\n\nBats talk.\n\n# 2. Facts\n\nOwls fly.", ["Myths", "? Bats talk.", "Facts", "Owls fly."]),
        (
            "Myth: Bats talk. They sing.\nFact: Owls fly.",
            ["? Myth: Bats talk.", "? They sing.", "Fact: Owls fly."],
        ),
        ("Ada smokes: No\nAda runs: Yes\nAda swims | n/a", ["? Ada smokes", "Ada runs", "? Ada swims"]),
        ("Ada smokes: ☐ Yes ☒ No\nAda drinks:\nNever", ["? Ada smokes", "? Ada drinks"]),
        ("[ ] Ada smokes\n[x] Ada runs", ["? Ada smokes", "Ada runs"]),
        ('"We won. They cheated," he said.', ['? "We won.', 'They cheated," he said.']),
        ("Ada | Owls fly.\n1\tBats sleep.", ["Ada", "Owls fly.", "Bats sleep."]),
    ],
)
def test_lists_forms_and_tables(text, sentences):
    assert read(text) == sentences


def test_a_date_at_the_start_of_a_line_is_no_item():
    assert read("3. Oktober ist ein Feiertag.", "de") == ["3. Oktober ist ein Feiertag."]


def test_the_parser_gets_usual_case_and_slots_keep_theirs():
    text = "THE US FIRM DOESN’T PAY. NASA does NOT pay the US."
    assert read(text) == ["THE US FIRM DOESN’T PAY.", "NASA does NOT pay the US."]
    first, second = parsed(text)
    assert ("doesn" in first.forms, second.forms) == (True, ["NASA", "does", "not", "pay", "the", "US", "."])


def test_an_aside_is_parsed_apart_and_hung_on_the_word_before():
    [sentence] = parsed("Otto I (a king) ruled.")
    assert parsers.load_parser("flat", None, "en").calls[-1] == ["Otto I ruled.", "a king"]
    assert list(zip(sentence.forms, sentence.heads, strict=True))[2:6] == [
        ("(", 4),
        ("a", 2),
        ("king", 4),
        (")", 4),
    ]


def test_spans_of_an_item_leave_out_the_items_before():
    text = "Ada sells:\n- tents\n- maps"
    second = parsed(text)[1]
    assert [second.text[start:end] for start, end in second.spell([1, 2, 4])[2]] == ["Ada sells", "maps"]


def test_sentences_know_their_place():
    sentences = parsed("  Title\r\n\r\nCats purr. The dog barks.")
    assert [(s.sent_id, s.line, s.offset) for s in sentences] == [("1", 1, 2), ("2", 3, 11), ("3", 3, 22)]
    assert {(s.document, s.source, s.lang, s.parser) for s in sentences} == {("d", "a.txt", "en", "flat")}


def test_short_documents_share_a_call_of_the_parser():
    documents = [Document(str(number), "The cat sleeps.") for number in range(50)]
    results = list(parse_documents(documents, Parser("flat", None, "en")))
    assert [items[0].document for items in results] == [document.id for document in documents]
    assert len(parsers.load_parser("flat", None, "en").calls[-1]) == 50


def test_each_paragraph_has_the_parser_of_its_language_or_an_error():
    english = (
        "The firm was founded in the spring, and it has not paid any of its workers since that time. " * 3
    )
    text = f"{english}\n\nDie Firma hat die Arbeiter nicht bezahlt.\n\n"
    text += "La société n'a pas payé les ouvriers de la ville."
    error, *sentences = parsed(text, None)
    assert [sentence.lang for sentence in sentences] == ["en", "en", "en", "de"]
    assert str(error) == "a.txt:5: text in `fr` is left out: there is no parser"
    assert [type(item) for item in parsed(text, "en")].count(InputError) == 2


def test_a_long_paragraph_is_cut_between_sentences():
    assert set(read("Mr. Lane built the mill. " * 1000)) == {"Mr. Lane built the mill."}
    assert list(map(len, read("x" * (MAX_BLOCK + 5)))) == [MAX_BLOCK, 5]


PIECES = [
    *'\n\n\r\t\f  .:|()-*\xad\0ﬁ"´?',
    "- ",
    "a) ",
    "[1]",
    "The",
    "sells",
    "if",
    "No",
    "myth",
    "Ab",
    "12",
    "&amp;",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES + [" "] * 8), max_size=25).map("".join))
def test_any_text_gives_slices_of_itself_with_words_in_order(text):
    for sentence in parsed(text):
        assert text.startswith(sentence.text, sentence.offset)
        assert sentence.starts == sorted(sentence.starts)
        for word, form in enumerate(sentence.forms, 1):
            spelt, _, [(start, end)] = sentence.spell([word])
            assert spelt.lower() == form.lower()
            assert (
                not form.isascii()
                or not form.isalnum()
                or sentence.text[start:end][0].lower() in form[0].lower() + "ﬁ"
            )
