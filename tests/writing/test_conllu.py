import json
import subprocess
import sys
from pathlib import Path

import conllu
import pytest

import oie
from oie.writing.coreference import _brackets

EXAMPLES = Path(__file__).parents[2] / "examples"


def assert_valid(path, lang, level, *options):
    pytest.importorskip("udtools")
    command = [
        Path(sys.executable).with_name("udvalidate"),
        "--lang",
        lang,
        "--level",
        str(level),
        *options,
        path,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_only_comments_are_added_and_a_second_run_replaces_them(tmp_path):
    source, first, second = EXAMPLES / "de.conllu", tmp_path / "1.conllu", tmp_path / "2.conllu"
    oie.apply(source, first, entities=False)
    oie.apply(first, second, entities=False)
    text = first.read_text("utf-8")
    assert second.read_text("utf-8") == text
    kept = [line for line in text.splitlines() if not line.startswith("# extraction_")]
    assert kept == source.read_text("utf-8").splitlines()
    stored = [
        json.loads(value)["relation"]["text"]
        for sentence in conllu.parse(text)
        for key, value in sentence.metadata.items()
        if key.startswith("extraction_")
    ]
    assert stored == [fact.relation.text for fact in oie.extract_file(source)]


def test_a_valid_file_stays_valid(tmp_path):
    oie.apply(EXAMPLES / "de.conllu", tmp_path / "out.conllu")
    assert_valid(tmp_path / "out.conllu", "de", 5)


def test_raw_text_gives_valid_trees_with_the_same_facts(tmp_path):
    pytest.importorskip("en_core_web_md")
    article = tmp_path / "a.txt"
    article.write_text(
        (EXAMPLES / "articles" / "en.txt").read_text("utf-8") + "Zoe\u0308 didn’t  go.", "utf-8"
    )
    articles = [article, EXAMPLES / "articles" / "en.txt"]
    oie.apply(articles, tmp_path / "a.conllu")
    assert list(map(str, oie.extract(tmp_path / "a.conllu"))) == list(map(str, oie.extract(articles)))
    assert_valid(tmp_path / "a.conllu", "en", 2)


def test_saved_text_keeps_its_documents_and_entities(tmp_path):
    pytest.importorskip("en_core_web_md")
    text = "Ada Roth founded Velmar Ltd in Bonn. She sold the company in 1990."
    (records := tmp_path / "in.jsonl").write_text(
        "".join(json.dumps({"id": name, "text": text}) + "\n" for name in ("a b", "c"))
    )
    oie.apply(records, saved := tmp_path / "saved.conllu")
    assert "NER=B-PERSON" in saved.read_text("utf-8")

    def named(source):
        return [(e.document, [a.entity and a.entity.name for a in e.arguments]) for e in oie.extract(source)]

    assert named(saved) == named(records)
    assert ("c", "Ada Roth") in {(document, names[0]) for document, names in named(saved)}
    documents = pytest.importorskip("udapi").Document(str(saved))
    mentions = [[word.form for word in m.words] for e in documents.coref_entities for m in e.mentions]
    assert mentions.count(["She"]) == mentions.count(["Ada", "Roth"]) == 2


def test_a_mention_may_open_on_the_word_where_another_closes():
    assert _brackets([(1, 2, "e1", "place"), (2, 3, "e2", "place")])[2] == "e1)(e2-place"
