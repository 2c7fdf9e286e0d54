"""Folders, records and documents, from the door of the API."""

import json
from pathlib import Path

import pytest

import oie
from oie.data.errors import UsageError
from oie.pipeline import running
from oie.pipeline.inputs import inputs_in
from oie.pipeline.plan import make_plan
from oie.writing.conllu import annotated

ENGLISH = (Path(__file__).parents[2] / "examples/en.conllu").read_text("utf-8")
ADA = "1\tAda\tAda\tPROPN\t_\t_\t3\tnsubj\t_\tNER=B-PER\n2\tRoth\tRoth\tPROPN\t_\t_\t1\tflat\t_\tNER=I-PER\n"
SHE = "1\tShe\tshe\tPRON\t_\tGender=Fem|Number=Sing|Person=3|PronType=Prs\t2\tnsubj\t_\t_\n"
STORY = f"{ADA}3\tsang\tsing\tVERB\t_\t_\t0\troot\t_\t_\n\n{SHE}2\tleft\tleave\tVERB\t_\t_\t0\troot\t_\t_\n\n"


def documents(source, **options):
    return [(item.id, item.text) for item in inputs_in(source, make_plan(**options))]


@pytest.mark.parametrize(
    "source",
    [
        [("a", "Cats purr."), (7, "Dogs bark.")],
        [["a", "Cats purr."], [7, "Dogs bark."]],
        {"a": "Cats purr.", 7: "Dogs bark."},
        {"a": "Cats purr.", 7: "Dogs bark."}.items(),
        [{"id": "a", "text": "Cats purr.", "year": 1}, {"id": 7, "text": "Dogs bark."}],
    ],
)
def test_records(source):
    assert documents(source) == [("a", "Cats purr."), ("7", "Dogs bark.")]


def test_one_record_and_several_texts():
    assert (
        documents(("a", "Cats purr."))
        == documents({"id": "a", "text": "Cats purr."})
        == [("a", "Cats purr.")]
    )
    assert documents(("Cats purr.", "Dogs bark.")) == [("0", "Cats purr."), ("1", "Dogs bark.")]


def test_a_data_frame():
    frame = pytest.importorskip("pandas").DataFrame({"key": ["a", "b"], "body": ["Cats purr.", None]})
    assert documents(frame, id_field="key", text_field="body") == [("a", "Cats purr."), ("b", "")]
    assert documents(frame, text_field="body")[0] == ("0", "Cats purr.")
    with pytest.raises(oie.InputError, match="no field `text`, only `key`, `body`"):
        oie.extract(frame)


def test_a_record_with_other_fields_is_not_taken_for_several_texts():
    with pytest.raises(oie.InputError, match="no field `text`"):
        oie.extract({"id": "a", "body": "Cats purr."})


def test_a_folder_is_read_whole_and_a_second_run_gives_the_same(tmp_path):
    (tmp_path / "deep/er").mkdir(parents=True)
    for name in ("a.conllu", "deep/er/b.conllu", ".hidden.conllu", "picture.png"):
        (tmp_path / name).write_text(ENGLISH, "utf-8")
    (tmp_path / "deep/prices.csv").write_text("item,price\ntea,3\n")
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    first = oie.apply(tmp_path, tmp_path / "facts.jsonl")
    written = (tmp_path / "facts.jsonl").read_bytes()
    assert (first.sentences, first.passed_over, first.refused) == (8, 3, 0)
    for name in ("facts.txt", "facts.tsv", "facts.html", "facts.jsonl"):
        last = oie.apply(tmp_path, tmp_path / name)
    assert (last.passed_over, last.refused, (tmp_path / "facts.jsonl").read_bytes()) == (7, 0, written)


def test_no_input_is_overwritten(tmp_path):
    (tmp_path / "a.conllu").write_text(ENGLISH, "utf-8")
    (tmp_path / "notes.jsonl").write_text('{"body": "Cats purr."}\n')
    (grammar := tmp_path / "mine.yaml").write_text("extends: en/facts\n")
    for output in (grammar, tmp_path / "notes.jsonl"):
        with pytest.raises(UsageError, match="overwrite"):
            oie.apply(tmp_path, output, grammar, format="jsonl")


def test_lang_is_obeyed_beside_a_loaded_grammar():
    doctor = "[appos [punct ,/PUNCT] [det eine/DET/ein/Definite=Ind] Ärztin/NOUN]"
    sentence = oie.parse_tree(f"[nsubj Ada/PROPN {doctor} [punct ,/PUNCT]] sang/VERB")
    found = oie.extract(sentence, oie.load_grammar("facts"), lang="de")
    assert "Ada; ist; eine Ärztin" in map(str, found)


@pytest.mark.parametrize(
    ("text", "options", "name"),
    [
        (STORY, {}, None),
        (STORY, {"across_sentences": True}, "Ada Roth"),
        (f"# newdoc\n{STORY}", {}, "Ada Roth"),
        (f"# newdoc\n{STORY}", {"entities": False}, None),
        (STORY.replace("\n\n1", "\n\n# newdoc id = b\n1"), {}, None),
    ],
)
def test_a_pronoun_looks_back_only_within_a_document(text, options, name, tmp_path):
    (tmp_path / "in.conllu").write_text(text)
    entity = oie.extract(tmp_path / "in.conllu", lang="en", **options)[-1].arguments[0].entity
    assert (entity and entity.name) == name


def test_workers_parse_records_and_change_nothing(tmp_path, monkeypatch):
    pytest.importorskip("en_core_web_md")
    monkeypatch.setattr(running, "SECONDS_BEFORE_WORKERS", 0)
    lines = [json.dumps({"id": n, "text": f"Ada Roth sold {n} boats."}) for n in range(1100)]
    (records := tmp_path / "in.jsonl").write_text("\n".join(lines))
    for jobs in (1, 2):
        assert oie.apply(records, tmp_path / f"{jobs}.jsonl", jobs=jobs, lang="en").documents == 1100
    assert (tmp_path / "1.jsonl").read_bytes() == (tmp_path / "2.jsonl").read_bytes()


def test_the_text_that_offsets_refer_to_needs_no_parser(tmp_path):
    (tmp_path / "in.csv").write_text('id,text\na,"Cats, they purr."\n')
    oie.apply(tmp_path / "in.csv", tmp_path / "out.jsonl", format="text")
    [document] = oie.read_documents(tmp_path / "in.csv")
    assert json.loads((tmp_path / "out.jsonl").read_text())["text"] == document.text == "Cats, they purr."


def test_saved_conllu_keeps_the_language_of_each_parser():
    trees = {
        "spacy/en_core_web_md": "[nsubj Ada/PROPN] [advmod never/ADV] saw/VERB/see [obj Rome/PROPN]",
        "stanza/de_default": "[nsubj Ada/PROPN] sah/VERB/sehen [obj Rom/PROPN] [advmod nie/ADV]",
    }
    saved = "".join(
        f"# parser = {model}\n{annotated(oie.parse_tree(tree), [])}" for model, tree in trees.items()
    )
    assert [fact.negated for fact in oie.extract(saved)] == [True, True]
    assert [fact.negated for fact in oie.extract(saved, lang="en")] == [True, False]


def test_a_sentence_in_another_language_gets_that_languages_grammar():
    english = "[nsubj [det The] mill] is [xcomp one [nmod [case of] [det the] oldest]]"
    german = (
        "[nsubj [det Der] Müller] kauft [obj [det das] Korn] [advmod nie] [obl [case von] [det der] Tante]"
    )
    tags = oie.load_grammar().definitions.usual_tags
    text = "".join(annotated(oie.parse_tree(tree, tags), []) for tree in [*[english] * 20, german])
    assert oie.extract(text)[-1].negated
    assert not oie.extract(text, lang="en")[-1].negated


def test_a_grammar_of_ones_own_on_another_language_is_warned_of(tmp_path, caplog):
    (grammar := tmp_path / "mine.yaml").write_text("extends: en/facts")
    examples = Path(__file__).parents[2] / "examples"
    oie.extract(examples / "en.conllu", grammar)
    assert not caplog.text
    oie.extract(examples / "de.conllu", grammar)
    assert "looks like de, but the grammar builds on en" in caplog.text
