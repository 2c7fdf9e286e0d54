from hypothesis import given, settings
from hypothesis import strategies as st

from oie.data import InputError
from oie.reading.brackets import parse_tree

SCRAPS = ["[", "]", " ", "/", "\\", "\n", "=", "|", "[nsubj a/NOUN]", "[obj ", " b/VERB ", "/A=B", "é"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join))
def test_any_text_gives_one_tree_or_a_message(text):
    try:
        sentence = parse_tree(text, {"obj": "NOUN"})
    except InputError as error:
        assert error.cause
    else:
        assert sentence.heads.count(0) == 1
        assert [sentence.spell([word + 1])[0] for word in range(len(sentence))] == sentence.forms


def test_depth_is_no_limit():
    assert len(parse_tree("a/X " + "[dep a/X " * 5000 + "]" * 5000)) == 5001
