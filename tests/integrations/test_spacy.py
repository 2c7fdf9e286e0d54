import subprocess
import sys
from pathlib import Path

import pytest

spacy = pytest.importorskip("spacy")
pytest.importorskip("en_core_web_md")

EXAMPLES = Path(__file__).parents[2] / "examples"
TEXT = "Ada lives in Rome. Police said that Ada stole the van."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load("en_core_web_md")
    nlp.add_pipe("oie_rules", config={"asserted_only": True})  # found by its entry point
    return nlp


def test_documents_and_sentences_have_extractions(nlp):
    doc, empty = nlp.pipe([TEXT, ""])
    first, second = doc.sents
    assert list(map(str, first._.extractions)) == ["Ada; lives in; Rome"]
    assert doc._.extractions == first._.extractions + second._.extractions
    assert {fact.relation.text for fact in second._.extractions} == {"said"}
    assert empty._.extractions == []


def test_extractions_survive_saving(nlp):
    doc = nlp(TEXT)
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.extractions == doc._.extractions != []
    packed = spacy.tokens.DocBin(docs=[doc]).to_bytes()
    [loaded] = spacy.tokens.DocBin().from_bytes(packed).get_docs(nlp.vocab)
    assert loaded._.extractions == doc._.extractions


def test_the_worked_example_draws_a_picture(tmp_path):
    pytest.importorskip("matplotlib")
    command = [
        sys.executable,
        EXAMPLES / "draw_graph.py",
        EXAMPLES / "articles" / "en.txt",
        tmp_path / "g.svg",
    ]
    subprocess.run(command, check=True)
    assert "be born in" in (tmp_path / "g.svg").read_text("utf-8")
