import json
import subprocess
import sys
from pathlib import Path

import conllu
import pytest

import oie

EXAMPLES = Path(__file__).parents[2] / "examples"


def assert_valid(path, lang, level):
    pytest.importorskip("udtools")
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", lang, "--level", str(level), path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_only_comments_are_added_and_a_second_run_replaces_them(tmp_path):
    source, first, second = EXAMPLES / "de.conllu", tmp_path / "1.conllu", tmp_path / "2.conllu"
    oie.apply(source, first)
    oie.apply(first, second)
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
