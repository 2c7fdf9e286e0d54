import gzip
import unicodedata
from pathlib import Path

import conllu
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oie.data import InputError
from oie.reading import blocks, parse_conllu, read_conllu
from oie.reading.conllu import MAX_WORDS, conllu_chunks, looks_like_conllu, without_errors

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("??.conllu"))
GERMAN = EXAMPLES[0].read_text("utf-8")


def row(id, form, head="_", deprel="dep", misc="_", lemma="_"):
    return f"{id}\t{form}\t{lemma}\tX\t_\t_\t{head}\t{deprel}\t_\t{misc}\n"


GOOD = row(1, "Cats", 2) + row(2, "sleep", 0, "root")


def content(sentences):
    return [(s.sent_id, s.text, s.forms, s.lemmas, s.feats, s.heads, s.deprels, s.starts) for s in sentences]


def read_pieces(pieces):
    errors = []
    return list(without_errors(conllu_chunks(pieces, "f"), errors.append)), errors


def assert_sound(sentence):
    for word, form in enumerate(sentence.forms, 1):
        assert 0 <= sentence.starts[word - 1] <= sentence.ends[word - 1] <= len(sentence.text)
        if word not in sentence.fused and word + 1 not in sentence.fused:
            assert unicodedata.normalize("NFC", sentence.spell([word])[0]) == form
        for _ in sentence.forms:
            word = word and sentence.heads[word - 1]
        assert word == 0


def assert_same_as_conllu(text):
    for ours, theirs in zip(parse_conllu(text), conllu.parse(text), strict=True):
        words = [token for token in theirs if isinstance(token["id"], int)]
        assert ours.forms == [word["form"] for word in words]
        assert ours.lemmas == [word["form" if word["lemma"] == "_" else "lemma"] for word in words]
        assert ours.upos == [word["upos"] for word in words]
        assert ours.heads == [word["head"] for word in words]
        assert ours.deprels == [word["deprel"] for word in words]
        assert list(map(conllu.parser.parse_dict_value, ours.feats)) == [word["feats"] for word in words]
        assert ours.text == theirs.metadata.get("text", ours.text)
        assert ours.sent_id == theirs.metadata.get("sent_id", ours.sent_id)
        assert_sound(ours)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_examples_read_as_with_conllu(path):
    assert_same_as_conllu(path.read_text("utf-8"))


@st.composite
def sentence_blocks(draw):
    forms = draw(st.lists(st.text("ab#_'é語-.1", min_size=1, max_size=3), min_size=1, max_size=9))
    order = draw(st.permutations(range(1, len(forms) + 1)))
    heads = {word: draw(st.sampled_from([0, *order[:place]])) for place, word in enumerate(order)}
    lines, free = [], 1
    for word, form in enumerate(forms, 1):
        if free <= word < len(forms) and draw(st.booleans()):
            lines.append(row(f"{word}-{word + 1}", draw(st.sampled_from(["xy", form + forms[word]]))))
            free = word + 2
        lines.append(row(word, form, heads[word], misc=draw(st.sampled_from(["_", "SpaceAfter=No"]))))
        if draw(st.booleans()):
            lines.append(row(f"{word}.1", "gone"))
    return "".join(lines) + "\n"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(sentence_blocks(), min_size=1, max_size=3))
def test_random_trees_read_as_with_conllu(sentences):
    assert_same_as_conllu("".join(sentences))


SCRAPS = [
    b"",
    b"\t",
    b"\n",
    b"\n\n",
    b"\r",
    b"#",
    b"-",
    b".",
    b"0",
    b"1",
    b"9",
    b"_",
    b" ",
    b"\xff",
    b"\xc2\xb2",
]
edits = st.lists(st.tuples(st.integers(0, 2500), st.integers(0, 40), st.sampled_from(SCRAPS)), max_size=5)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(edits, st.integers(3, 200))
def test_damage_gives_errors_or_sound_trees_however_the_bytes_arrive(edits, size):
    data = bytearray(GERMAN.encode())
    for place, length, scrap in edits:
        data[place : place + length % 3 * length] = scrap
    sentences, errors = read_pieces([bytes(data)])
    for sentence in sentences:
        assert_sound(sentence)
    assert all(error.line for error in errors)
    again, errors_again = read_pieces([bytes(data[at : at + size]) for at in range(0, len(data), size)])
    assert (again, list(map(str, errors_again))) == (sentences, list(map(str, errors)))


SAVED_AS = {
    "byte order mark": lambda text: "\ufeff" + text,
    "joined files with marks": lambda text: text.replace("# sent_id", "\ufeff# sent_id"),
    "Windows": lambda text: text.replace("\n", "\r\n"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "more blank lines": lambda text: "\n\n" + text.replace("\n\n", "\n \n\n\n"),
    "trailing white space": lambda text: text.replace("\n", " \t\n"),
    "empty cells": lambda text: text.replace("\t_", "\t"),
    "a header": lambda text: "# made by a parser\n\n" + text,
    "capital root": lambda text: text.replace("root", "ROOT"),
    "no text": lambda text: text.replace("# text", "# old"),
    "a space inside a word of the text": lambda text: text.replace("Donau entspringt", "Do nau entspringt"),
    "another text": lambda text: text.replace("# text = ", "# text = Quote: "),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_ways_of_saving_change_nothing(way):
    assert content(parse_conllu(SAVED_AS[way](GERMAN))) == content(parse_conllu(GERMAN))


def test_conllu_plus():
    text = "# global.columns = ID HEAD FORM DEPREL NE\n1\t2\tCats\tnsubj\tO\n2\t0\tsleep\troot\tO\n\n"
    first, second = parse_conllu(text + "1\t0\tYes\troot\tO\n")
    assert (first.text, first.heads, first.upos, second.forms) == ("Cats sleep", [2, 0], ["_", "_"], ["Yes"])
    with pytest.raises(InputError, match="lacks HEAD, DEPREL"):
        parse_conllu("# global.columns = ID FORM\n1\tCats\n")


def test_a_contraction_shares_its_span_but_an_apostrophe_splits():
    words = row("1-2", "He's") + row(1, "He", 0) + row(2, "'s", 1)
    (sentence,) = parse_conllu(words + row("3-4", "im") + row(3, "in", 1) + row(4, "dem", 1))
    assert sentence.text == "He's im"
    assert sentence.fused == {4: 3}
    assert (sentence.starts, sentence.ends) == ([0, 2, 5, 5], [2, 4, 7, 7])


@pytest.mark.parametrize("form", ["100 000", "a\u2028b", "a\x85b", "#", "_", "\xa0"])
def test_unusual_forms(form):
    (sentence,) = parse_conllu(f"# text = a {form}  b\n" + row(1, "a", 0) + row(2, form, 1) + row(3, "b", 0))
    assert (sentence.text, sentence.spell([2])[0]) == (f"a {form}  b", form)


def test_decomposed_words_are_composed_for_rules_and_kept_in_the_text():
    (sentence,) = parse_conllu(row(1, "ne\u0301e", 0, lemma="nai\u0302tre"))
    assert (sentence.forms, sentence.lemmas, sentence.spell([1])[0]) == (["née"], ["naître"], "ne\u0301e")


def test_sentences_without_an_id_are_numbered_across_chunks():
    assert [s.sent_id for s in parse_conllu((GOOD + "\n") * 600)] == [str(n) for n in range(1, 601)]


BROKEN = [
    (row(1, "a", 2) + row(2, "b", 1), 4, "cycle: 1 → 2 → 1"),
    (row(1, "a", 0) + row(2, "b", 2), 5, "cycle: 2 → 2"),
    ("# note\n" + row("1-2", "ab") + row(1, "a", 0) + row(2, "b", 7), 7, "has no word 7"),
    (row(1, "a", 0) + row(2, "b", -1), 5, "has no word -1"),
    (row(1, "a"), 4, "must be parsed first"),
    (row(1, "a", 0) + "2\tb\n", 5, "expected 10 columns, found 2"),
    (row(1, "a", 0, misc="_\tx"), 4, "expected 10 columns, found 11"),
    (GOOD.replace("\t", " "), 4, "with tabs"),
    (GOOD + GOOD, 6, "blank line missing"),
    (row(1, "", 0), 4, "FORM column is empty"),
    (row("1-3", "ab") + GOOD, 4, "past the sentence's end"),
    (row("2-1", "ab") + GOOD, 4, "reversed"),
    ("# text = Lost words.\n", 4, "no words"),
    (row(1, "a", 0) + row(2, "caf\udce9", 1), 5, "0xE9 is not UTF-8"),
    ("".join(row(n, "a", 0) for n in range(1, MAX_WORDS + 2)), 4, "more than 10,000 words"),
]


@pytest.mark.parametrize(("block", "line", "cause"), BROKEN, ids=[cause for *_, cause in BROKEN])
def test_a_broken_sentence_is_reported_and_loses_no_other(block, line, cause):
    sentences, (error,) = read_pieces([f"{GOOD}\n{block}\n{GOOD}".encode(errors="surrogateescape")])
    assert [sentence.sent_id for sentence in sentences] == ["1", "3"]
    assert (error.source, error.line) == ("f", line)
    assert cause in error.cause


def test_the_deepest_tree_is_read():
    (sentence,) = parse_conllu("".join(row(n, "a", n - 1) for n in range(1, MAX_WORDS + 1)))
    assert sentence.heads[-1] == MAX_WORDS - 1


def test_an_endless_line_is_refused_and_passed_over():
    line = [b"x" * (1 << 20)] * (3 * blocks.MAX_BLOCK_BYTES >> 20)
    (sentence,), (error,) = read_pieces([*line, b"\n", b"\n" + GOOD.encode()])
    assert (error.line, sentence.line) == (1, 3)
    assert "8 MB" in error.cause


def test_utf16_with_its_byte_order_mark_is_read(tmp_path):
    (tmp_path / "a.conllu").write_text(GOOD, "utf-16", newline="\r\n")
    assert [s.forms for s in read_conllu(tmp_path / "a.conllu")] == [s.forms for s in parse_conllu(GOOD)]


def test_a_cut_archive_gives_what_it_holds(tmp_path):
    data = gzip.compress("".join(row(1, f"w{n}", 0) + "\n" for n in range(5000)).encode())
    (tmp_path / "a.gz").write_bytes(data[: len(data) // 2])
    errors = []
    assert 2000 < len(list(read_conllu(tmp_path / "a.gz", errors.append))) < 3000
    assert [error.cause for error in errors] == ["the compressed file is cut short"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.conllu", GOOD.encode("utf-16-le"), "UTF-16"),
        ("a.conllu", gzip.compress(GOOD.encode()), "compressed"),
        ("a.conllu.gz", GOOD.encode(), "Not a gzipped file"),
        ("a.conllu.xz", GOOD.encode(), "cannot be read"),
        ("a.conllu", None, "No such file"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(tmp_path, name, data, cause):
    if data:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        list(read_conllu(tmp_path / name))


def cats(comments=""):
    return f"{comments}1\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tpurr\tpurr\tVERB\t_\t_\t0\troot\t_\t_\n\n"


def test_documents_and_parsers_hold_until_the_next():
    text = cats() + cats("# newdoc id = a\n# parser = spacy/en_x\n") + cats() + "# newdoc\n\n" + cats()
    sentences = [sentence for chunk in conllu_chunks([text.encode()], "f") for sentence in chunk]
    assert [sentence.document for sentence in sentences] == ["f", "a", "a", "f:12"]
    assert [sentence.parser for sentence in sentences] == [None, *["spacy/en_x"] * 3]


def test_chunks_keep_documents_whole():
    data = (cats("# newdoc\n") + cats() * 299).encode() * 2
    assert [(len(list(chunk)), chunk.has_documents) for chunk in conllu_chunks([data], "f")] == [
        (300, True)
    ] * 2
    assert [len(list(chunk)) for chunk in conllu_chunks([data], "f", whole_documents=False)] == [
        250,
        250,
        100,
    ]


@pytest.mark.parametrize("space", ["\n", "\n\n", "\t", " "])
def test_white_space_as_a_token_loses_nothing(space):
    rows = [
        "1\tCats\tcat\tNOUN\t_\t_\t3\tnsubj\t_\tSpaceAfter=No",
        f"2\t{space}\t{space}\tSPACE\t_SP\t_\t1\tdep\t_\t_",
    ]
    rows.append("3\tpurr\tpurr\tVERB\t_\t_\t0\tROOT\t_\t_")
    first, second = parse_conllu(f"# text = Cats{space}purr\n" + "\n".join(rows) + "\n\n" + cats())
    assert (first.forms, first.heads, second.forms) == (["Cats", "purr"], [2, 0], ["Cats", "purr"])


def test_a_stray_nul_does_not_make_a_file_binary():
    assert len(parse_conllu(cats("# note = \0\n"))) == 1


def test_numbered_lines_of_prose_are_not_conllu():
    assert looks_like_conllu(cats())
    assert not looks_like_conllu(b"1\tCats purr.\n2\tOwls fly.\n")
