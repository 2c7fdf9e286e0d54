import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import oie
from oie.cli import main
from oie.reading.parsers import forget_parsers

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True, scope="module")
def forget_models():
    yield
    forget_parsers()


def assert_located(facts, document):
    for fact in facts:
        for slot in (fact.relation, *fact.arguments):
            pieces = " ".join(document[fact.offset + start : fact.offset + end] for start, end in slot.spans)
            assert fact.implicit or pieces.split() == slot.text.split()


@pytest.mark.parametrize(
    ("lang", "model", "stated", "reported"),
    [
        ("en", "en_core_web_md", "Marie Curie was born in Warsaw", "she had fled the country"),
        (
            "de",
            "de_core_news_md",
            "Lise Meitner studierte in Wien",
            "sie habe erfunden die Atombombe",
        ),
        ("es", "es_core_news_md", "Severo Ochoa nació en Luarca", "la enzima copiaba los genes"),
        ("fr", "fr_core_news_md", "Louis Pasteur est né à Dole", "le vaccin tuait les patients"),
    ],
)
def test_spacy_on_an_article(lang, model, stated, reported):
    pytest.importorskip(model)
    article = EXAMPLES / "articles" / f"{lang}.txt"
    facts = list(oie.extract_file(article))
    asserted = {str(fact).replace(";", "").partition(" [")[0]: fact.asserted for fact in facts}
    assert (asserted[stated], asserted[reported]) == (True, False)
    assert_located(facts, article.read_text("utf-8"))


def test_spacy_from_the_command_line_on_text_as_editors_save_it():
    pytest.importorskip("en_core_web_md")
    text = "\ufeffThe bank didn’t approve the\r\nold  loan.\r\n"
    done = CliRunner().invoke(main, ["apply", "-", "--parser-model", "en_core_web_md"], input=text.encode())
    record = json.loads(done.stdout.splitlines()[0])
    assert (record["relation"]["text"], record["negated"]) == ("didn’t approve", True)
    assert record["arguments"][1]["text"] == "the old loan"


def test_spacy_ends_sentences_at_stops_only():
    pytest.importorskip("en_core_web_md")
    text = 'Prices\n\n1\ttea\t3\n\n"Who sold the van?" asked Ada. the bank bought it. we sold the car.'
    sentences = dict.fromkeys(fact.sentence for fact in oie.extract(text, lang="en"))
    assert list(sentences) == ['"Who sold the van?" asked Ada.', "the bank bought it.", "we sold the car."]


def test_a_missing_spacy_model_names_its_command():
    pytest.importorskip("spacy")
    with pytest.raises(oie.OieError, match="python -m spacy download fi_core_news_md"):
        oie.extract("Kissat kehräävät.", lang="fi")


def test_udpipe_with_a_model_trained_here(tmp_path):
    udpipe = pytest.importorskip("ufal.udpipe")
    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText((EXAMPLES / "en.conllu").read_text("utf-8") * 10)
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    options = [
        "epochs=2;dimension=16;segment_size=15;batch_size=10;learning_rate=0.02",
        "iterations=3",
        "iterations=5;hidden_layer=30",
    ]
    model = udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), *options)
    (tmp_path / "tiny.udpipe").write_bytes(model)

    document = "Cats have tails.\n\n  Cats have\ntails."
    facts = oie.extract(document, parser_model=str(tmp_path / "tiny.udpipe"))
    assert [(str(fact), fact.offset) for fact in facts] == [
        ("Cats; have; tails", 0),
        ("Cats; have; tails", 20),
    ]
    assert_located(facts, document)
    with pytest.raises(oie.OieError, match="is not a UDPipe model"):
        oie.extract(document, parser="udpipe", parser_model=__file__)


def test_stanza_takes_a_folder_without_downloading(tmp_path, monkeypatch):
    stanza = pytest.importorskip("stanza")
    with pytest.raises(oie.OieError, match=r"Stanza cannot load its model: .*resources\.json"):
        oie.extract("Cats purr", lang="en", parser="stanza", parser_model=str(tmp_path))

    class Pipeline:
        """Stands in for the pretrained model."""

        def __init__(self, lang, **options):
            assert (lang, options["dir"]) == ("en", str(tmp_path))

        def bulk_process(self, texts):
            cats = {"id": 1, "text": "Cats", "upos": "NOUN", "head": 2, "deprel": "nsubj"}
            purr = {"id": 2, "text": "purr", "upos": "VERB", "head": 0, "deprel": "root"}
            words = [cats | {"start_char": 0, "end_char": 4}, purr | {"start_char": 5, "end_char": 9}]
            return [stanza.Document([words], text=text) for text in texts]

    monkeypatch.setattr(stanza, "Pipeline", Pipeline)
    facts = oie.extract("Cats purr\n\nCats  purr", lang="en", parser="stanza", parser_model=str(tmp_path))
    assert [(fact.offset, fact.relation.spans) for fact in facts] == [(0, ((5, 9),)), (11, ((6, 10),))]


@pytest.mark.parametrize(
    ("parser", "module"), [("spacy", "spacy"), ("stanza", "stanza"), ("udpipe", "ufal.udpipe")]
)
def test_a_missing_parser_names_its_command(parser, module, monkeypatch):
    forget_parsers()
    monkeypatch.setitem(sys.modules, module, None)
    done = CliRunner().invoke(main, ["apply", str(EXAMPLES / "articles" / "en.txt"), "--parser", parser])
    assert done.exit_code == 1
    assert f'pip install ".[{parser}]"' in done.stderr


def test_conllu_in_a_text_file_needs_no_parser(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    (tmp_path / "parsed.txt").write_bytes((EXAMPLES / "en.conllu").read_bytes())
    assert "Cats; have; tails" in map(str, oie.extract_file(tmp_path / "parsed.txt"))


@pytest.mark.parametrize(
    ("lang", "text", "stated"),
    [
        ("en", "THE FIRM DIDN'T PAY THE TAX.", {"THE FIRM; DIDN'T PAY; THE TAX"}),
        ("en", "Ada Lane co-founded the firm.", {"Ada Lane; co-founded; the firm"}),
        ("en", "The firm ships parts.", {"The firm; ships; parts"}),
        ("en", '"We Are Never Getting Home" won a prize.', {"We Are Never Getting Home; won; a prize"}),
        (
            "en",
            "The kit includes:\n- a lamp\n- a map",
            {"The kit; includes; a lamp", "The kit; includes; a map"},
        ),
        ("en", "The lease ends if:\n- the owner sells the house\nAda owns a dog: No", set()),
        ("de", "Der Dich-\nter starb 1950. Anna weinte.", {"Der Dichter; starb; 1950", "Anna; weinte"}),
        ("fr", "La banque finance le projet.", {"La banque; finance; le projet"}),
        ("fr", "Le Royaume-\nUni a signé le traité.", {"Le Royaume-Uni; a signé; le traité"}),
    ],
)
def test_spacy_on_messy_text(lang, text, stated):
    pytest.importorskip("en_core_web_md" if lang == "en" else f"{lang}_core_news_md")
    facts = oie.extract(text, lang=lang, asserted_only=True)
    assert {str(fact).replace('"', "") for fact in facts} == stated


@pytest.mark.parametrize(
    ("lang", "advice"),
    [("zh", "download zh_core_web_md"), ("nb", "download nb_core_news_md"), ("hu", "spaCy has no parser")],
)
def test_only_models_that_exist_are_advised(lang, advice):
    pytest.importorskip("spacy")
    with pytest.raises(oie.OieError, match=advice):
        oie.extract("Abc def.", lang=lang)


def test_a_model_without_a_parser_or_a_broken_one_is_named(tmp_path):
    pytest.importorskip("spacy").blank("en").to_disk(tmp_path)
    with pytest.raises(oie.OieError, match="has no dependency parser"):
        oie.extract("Cats purr.", parser_model=tmp_path)
    (tmp_path / "config.cfg").write_text("[nlp")
    with pytest.raises(oie.OieError, match="cannot be loaded"):
        oie.extract("Cats purr.", parser_model=tmp_path)
