import re

import pytest

from oie.data import InputError
from oie.reading import build_sentence, text
from oie.reading.text import parse_document, read_document


def flat_parser(passages):
    """Ends a sentence at each full stop, and makes every word a root."""
    for passage in passages:
        yield [flat_sentence(found) for found in re.finditer(r"\S[^.]*\.?", passage)]


def flat_sentence(found):
    forms = found[0].split()
    blank = ["_"] * len(forms)
    columns = dict.fromkeys(["lemmas", "upos", "xpos", "feats", "deprels"], blank)
    return build_sentence(forms=forms, heads=[0] * len(forms), text=found[0], offset=found.start(), **columns)


def test_sentences_are_slices_of_the_document_and_slots_are_tidy():
    document = "  Title\r\n\r\nCats purr. The  old cafe\u0301\r\nby the river closed."
    sentences = [sentence for batch in parse_document(document, flat_parser, "a.txt") for sentence in batch]
    assert [(s.sent_id, s.line, s.source) for s in sentences] == [
        ("1", 1, "a.txt"),
        ("2", 3, "a.txt"),
        ("3", 3, "a.txt"),
    ]
    assert all(document.startswith(s.text, s.offset) for s in sentences)
    spelt, _, [(start, end)] = sentences[2].spell([1, 2, 3, 4])
    assert spelt == "The old café by"
    assert sentences[2].text[start:end] == "The  old cafe\u0301\r\nby"


def test_a_long_document_is_parsed_a_batch_at_a_time():
    sizes = []

    def parser(passages):
        sizes.append(sum(map(len, passages)))
        return flat_parser(passages)

    batches = parse_document("Cats purr and dogs bark.\n\n" * 3000, parser)
    first = next(batches)
    assert len(sizes) == 1
    assert len(first) + sum(map(len, batches)) == 3000
    assert max(sizes) < 21_000


def test_a_byte_order_mark_is_not_counted():
    assert read_document([b"\xef\xbb\xbfCats\r\n", b"purr"], "a.txt") == "Cats\r\npurr"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Cats\ncafé".encode("cp1252"), "a.txt:2: byte 0xE9 is not UTF-8"),
        ("Cats".encode("utf-16"), "a.txt: is not plain text in UTF-8"),
        (b"Cats purr. " * 10, "the limit for a text"),
    ],
)
def test_what_is_not_a_text_is_refused(data, message, monkeypatch):
    monkeypatch.setattr(text, "MAX_DOCUMENT_BYTES", 50)
    with pytest.raises(InputError, match=message):
        read_document([data], "a.txt")
