"""Any sentence can be written as an example and read back."""

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from oie import parse_tree
from oie.reading import build_sentence
from oie.workbench.notation import as_example, parse_rows

USUAL = {"nsubj": "NOUN"}
WORDS = st.text("aB=/[]\\'\"#:é", min_size=1, max_size=3) | st.just("New York")


@st.composite
def sentences(draw):
    order = draw(st.permutations(range(1, draw(st.integers(2, 6)))))
    head_of = {word: draw(st.sampled_from(order[:place] or [0])) for place, word in enumerate(order)}

    def column(values):
        return draw(st.lists(values, min_size=len(order), max_size=len(order)))

    return build_sentence(
        forms=column(WORDS),
        lemmas=column(WORDS),
        upos=column(st.sampled_from(["NOUN", "X"])),
        xpos=["_"] * len(order),
        feats=column(st.sampled_from(["_", "Number[psor]=Sing|Poss=Yes"])),
        heads=[head_of[word] for word in sorted(order)],
        deprels=["nsubj" if head_of[word] else "root" for word in sorted(order)],
    )


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(sentences())
def test_round_trip_through_yaml(sentence):
    (example,) = yaml.safe_load(as_example(sentence, USUAL)[0])
    read = parse_tree(example["tree"], USUAL) if "tree" in example else parse_rows(example["conllu"])
    for column in ("forms", "lemmas", "upos", "feats", "heads", "deprels"):
        assert getattr(read, column) == getattr(sentence, column)
