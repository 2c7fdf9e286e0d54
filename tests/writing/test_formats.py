import csv
import io
import json

import pytest
from msgspec.structs import replace

from oie.data import Argument, Context, Entity, Extraction, Relation
from oie.data.results import DocumentResult
from oie.reading import build_sentence
from oie.writing.formats import FORMATS


def result(*slots, **changes):
    """A sentence with these slots as its words, and one extraction."""
    blank = ["_"] * len(slots)
    sentence = build_sentence(
        forms=list(slots),
        lemmas=blank,
        upos=blank,
        xpos=blank,
        feats=blank,
        heads=[0] * len(slots),
        deprels=blank,
    )
    subject, relation, *others = [sentence.spell([word + 1]) for word in range(len(slots))]
    fields = {
        "source": None,
        "sent_id": "1",
        "offset": None,
        "sentence": sentence.text,
        "relation": Relation(*relation, 2, "lemma"),
        "arguments": (Argument("subject", *subject, 1), *(Argument("object", *other, 3) for other in others)),
        "negated": False,
        "modality": None,
        "asserted": True,
        "context": (),
        "implicit": False,
        "confidence": 0.5,
        "rule": "rule",
    }
    return sentence, [Extraction(**fields | changes)]


def written(name, *results, out=None):
    writer, out = FORMATS[name].writer, out or io.BytesIO()
    writer.write([writer.render([DocumentResult([one])]) for one in results], out)
    return out.getvalue().decode()


def test_jsonl_keeps_every_character_and_one_record_a_line():
    text = written("jsonl", result("a\u2028b", "c\x85\x9b\x1b", 'd\n"é'))
    (line,) = text.splitlines()
    assert line.isprintable()
    assert json.loads(line)["sentence"] == 'a\u2028b c\x85\x9b\x1b d\n"é'


@pytest.mark.parametrize(("name", "dialect"), [("tsv", "excel-tab"), ("csv", "excel")])
def test_a_spreadsheet_reads_back_by_column(name, dialect):
    context = (Context("belief", "Ann thinks"),)
    text = written(
        name,
        result('"Bo"', "gave", "it", "to\tme", "now", asserted=False, context=context),
        result("I", "ran"),
    )
    long, short = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), dialect=dialect)
    assert (long["subject"], long["object"], long["more"]) == ('"Bo"', "it", "to me | now")
    assert (long["asserted"], long["context"]) == ("false", "belief: Ann thinks")
    assert (short["relation"], short["object"], short["sentence"]) == ("ran", "", "I ran")


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-1+1", "@A1", " =1", "\t=1", "\r=1"])
def test_tsv_holds_no_formula(formula):
    _, row = csv.reader(io.StringIO(written("tsv", result(formula, formula, formula))), dialect="excel-tab")
    assert [cell[0] for cell in (*row[:3], row[13])] == ["'"] * 4


@pytest.mark.parametrize("number", ["-5", "+3.5", "-1,200.50", "-2%"])
def test_a_number_is_no_formula(number):
    (row,) = csv.DictReader(io.StringIO(written("tsv", result("It", "is", number))), dialect="excel-tab")
    assert row["object"] == number


def deal():
    sentence, (found,) = result("It", "bought", "Zenith", "2019")
    buyer, target, date = found.arguments
    found.relation = Relation("acquired", (), (), None, "acquired")
    found.arguments = (
        replace(buyer, role="buyer", entity=Entity("#1", "Acme", "organisation"), kind="pronoun"),
        replace(target, role="target", entity=Entity("#2", "Zenith", "organisation"), kind="name"),
        replace(date, role="date", preposition="in"),
    )
    return sentence, [found]


def test_roles_and_what_a_pronoun_stands_for_are_shown():
    assert "buyer: It [Acme] │ acquired │ target: Zenith │ date: in 2019" in written("table", deal())
    assert "(It; acquired; target: Zenith date: 2019)" in written("ollie", deal())
    (row,) = csv.DictReader(io.StringIO(written("tsv", deal())), dialect="excel-tab")
    assert (row["roles"], row["subject_entity"], row["more"]) == ("buyer | target | date", "Acme", "in 2019")


def test_benchmark_formats():
    results = result("Cats", "have", "tails"), result("I", "ran"), result("A", "is", "B", implicit=True)
    assert written("carb", *results[:2]) == "Cats have tails\t0.5\thave\tCats\ttails\nI ran\t0.5\tran\tI\n"
    assert written("benchie", *results) == "1\tCats\thave\ttails\n"


def test_table_aligns_wide_characters_and_marks_context():
    sentence, first = result("猫", "have", "tails")
    _, second = result("Dogs", "do not", "fly", asserted=False, context=(Context("belief", "Ann thinks"),))
    assert written("table", (sentence, first + second), (sentence, [])).splitlines() == [
        "[1] 猫 have tails",
        "  猫   │ have   │ tails",
        "  Dogs │ do not │ fly  (belief: Ann thinks)",
        "",
        "[1] 猫 have tails",
        "  (no extraction)",
        "",
    ]


class Terminal(io.BytesIO):
    def isatty(self):
        return True


def test_table_has_colours_on_a_terminal_but_no_escapes_from_the_text(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    text = written("table", result("\x1b[2J", "[bold]%s", "\x9b\u202e"), out=Terminal())
    assert "\x1b[33m[bold]%s" in text
    assert not any(escape in text for escape in ("\x1b[2J", "\x9b", "\u202e"))
