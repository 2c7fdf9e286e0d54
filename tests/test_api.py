import json
import logging
from pathlib import Path

import pytest

import oie
from oie.pipeline import running

EXAMPLES = Path(__file__).parents[1] / "examples"
ENGLISH = (EXAMPLES / "en.conllu").read_text("utf-8")
CATS = ENGLISH.split("\n\n")[3] + "\n\n"
CYCLE = CATS.replace("\t0\troot", "\t1\troot")


def test_text_sentences_and_files_give_the_same():
    sentences = oie.parse_conllu(ENGLISH)
    from_text = oie.extract(ENGLISH)
    assert "Cats; have; tails" in map(str, from_text)
    assert oie.extract(iter(sentences), oie.load_grammar("facts", "en")) == from_text
    assert [e for sentence in sentences for e in oie.extract(sentence)] == from_text
    assert list(map(str, oie.extract_file(EXAMPLES / "en.conllu"))) == list(map(str, from_text))


def test_a_broken_sentence_raises_or_is_handed_over():
    with pytest.raises(oie.InputError, match="cycle"):
        oie.extract(CYCLE + CATS)
    errors = []
    assert len(oie.extract(CYCLE + CATS, on_error=errors.append)) == len(errors) == 1


def test_a_stray_label_loses_only_its_sentence():
    errors = []
    assert len(oie.extract(CATS.replace("\tobj", "\tobject") + CATS * 2, on_error=errors.append)) == 2
    assert [(error.line, "`object`" in error.cause) for error in errors] == [(1, True)]


def test_another_scheme_is_refused_as_a_whole():
    errors = []
    assert oie.extract((CATS.replace("\tobj", "\tobject") + CATS) * 3, on_error=errors.append) == []
    assert ["3 of the first 6 sentences" in error.cause for error in errors] == [True]


def test_a_file_of_something_else_gives_one_error():
    errors = []
    assert oie.extract("# text = Not a table.\n\n" * 1000, on_error=errors.append) == []
    assert len(errors) == 1


def test_apply_counts_and_filters(tmp_path):
    def records(**options):
        summary = oie.apply(EXAMPLES, tmp_path / "out.jsonl", **options)
        found = list(map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines()))
        assert summary.extractions == len(found)
        return found

    every = records()
    middle = sorted(record["confidence"] for record in every)[len(every) // 2]
    assert records(asserted_only=True) == [record for record in every if record["asserted"]] != every
    assert records(min_confidence=middle) == [record for record in every if record["confidence"] >= middle]


class Warns:
    def __init__(self):
        self.grammar = oie.load_grammar("facts", "en")

    def extract(self, sentence):
        if sentence.sent_id == "odd":
            logging.getLogger("oie").warning("line %s is 100%% odd", sentence.line)
        return self.grammar.extract(sentence)


@pytest.mark.parametrize("format", ["jsonl", "table"])
def test_workers_change_neither_output_nor_messages(format, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(running, "SECONDS_BEFORE_WORKERS", 0)
    (corpus := tmp_path / "in.conllu").write_text((CATS * 200 + CYCLE + CATS.replace("en-4", "odd")) * 5)
    runs = []
    for jobs in (1, 3):
        caplog.clear()
        summary = oie.apply([corpus, corpus], tmp_path / "out", Warns(), format=format, jobs=jobs)
        runs.append((summary, caplog.messages, (tmp_path / "out").read_bytes()))
    assert runs[0] == runs[1]
    assert (summary.sentences, summary.refused, len(caplog.messages)) == (2010, 10, 20)


def test_every_export_exists():
    assert all(getattr(oie, name) for name in oie.__all__)


def test_an_open_file_and_a_folder_are_read_as_their_files(tmp_path):
    (file := tmp_path / "cats.conllu").write_text(CATS * 2)
    with file.open() as opened:
        found = [oie.extract(opened), oie.extract(tmp_path), oie.extract_file(tmp_path)]
    assert [list(map(str, facts)) for facts in found] == [["Cats; have; tails"] * 2] * 3


def test_a_language_is_written_as_on_the_command_line():
    sentence = oie.parse_tree("[nsubj cats/NOUN] eat/VERB [obj fish/NOUN [conj [cc and/CCONJ] rice/NOUN]]")
    assert list(map(str, oie.extract(sentence, lang="EN-gb"))) == ["cats; eat; fish", "cats; eat; rice"]
    with pytest.raises(oie.OieError, match="no language code"):
        oie.extract(sentence, lang="English")


def test_extract_filters():
    sentence = oie.parse_tree("[nsubj Ada/PROPN] said/VERB [ccomp [nsubj cats/NOUN] purr/VERB]")
    assert [fact.asserted for fact in oie.extract(sentence, lang="en")] == [True, False]
    assert [fact.asserted for fact in oie.extract(sentence, lang="en", asserted_only=True)] == [True]
    assert oie.extract(sentence, lang="en", min_confidence=1) == []
    with pytest.raises(oie.OieError, match="between 0 and 1"):
        oie.extract(sentence, min_confidence=70)
