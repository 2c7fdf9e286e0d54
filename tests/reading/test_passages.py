import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oie.reading.passages import MAX_PASSAGE, passages

WRAPPED = (
    "The old mill stood by the river until the flood of\n1910 took it away. It was built again by\nAda Lane."
)


def texts(document):
    return [passage.text for passage in passages(document)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_wrapped_lines_join_and_a_headline_stands_alone(line_end):
    document = f"The mill\n{WRAPPED}\n\nIt still turns.\n".replace("\n", line_end)
    assert texts(document) == ["The mill", WRAPPED.replace("\n", " "), "It still turns."]


def test_items_of_a_list_stand_alone_without_their_marks():
    document = "# News\nWhat we know:\n- cats purr\n- dogs bark\n1. Birds sing\n"
    assert texts(document) == ["News", "What we know:", "cats purr", "dogs bark", "Birds sing"]


def test_a_date_at_the_start_of_a_wrapped_line_is_no_item():
    document = "Die Stiftung eröffnete ihr Archiv am\n3. Oktober in einem alten Speicher."
    assert texts(document) == [document.replace("\n", " ")]


def test_the_parser_gets_composed_letters_and_single_spaces():
    assert texts("\ufeffE\u0301mile\u00a0 ar\u00adrive\t\x0b") == ["Émile arrive"]


def test_a_long_paragraph_is_cut_between_sentences():
    cut = texts("Mr. Lane built the mill. " * 1000)
    assert len(cut) == 3
    assert all(text.startswith("Mr.") and text.endswith("mill.") for text in cut)


def test_text_without_spaces_is_cut_too():
    assert list(map(len, texts("x" * (MAX_PASSAGE + 5)))) == [MAX_PASSAGE, 5]


@settings(derandomize=True, max_examples=200)
@given(st.text("aB. \n\r\t\u2028"))
def test_every_letter_is_kept_with_its_place(document):
    places = [
        (start, character)
        for passage in passages(document)
        for character, start in zip(passage.text, passage.starts, strict=False)
        if character != " "
    ]
    assert places == [(start, character) for start, character in enumerate(document) if character.strip()]
