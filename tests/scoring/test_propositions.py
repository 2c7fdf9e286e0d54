import csv
import io
import unicodedata

import pytest

from oie.data import InputError
from oie.scoring import read_carb_gold
from oie.scoring.propositions import read_benchie, read_carb

ROWS = [['"Go", said Zoë.', "said", "Zoë", '"Go"'], ["Ann, a cook, slept.", "slept", "Ann"]]
CLEAN = "".join("\t".join(row) + "\n" for row in ROWS)


def from_spreadsheet(quoting):
    text = io.StringIO()
    csv.writer(text, "excel-tab", quoting=quoting).writerows([*row, "", ""][:5] for row in [*ROWS, [""] * 5])
    return text.getvalue()


def saved(tmp_path, data):
    (file := tmp_path / "file").write_bytes(data)
    return file


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        from_spreadsheet(csv.QUOTE_MINIMAL).encode("utf-16"),
        from_spreadsheet(csv.QUOTE_ALL).encode(),
    ],
)
def test_gold_reads_the_same_however_it_was_saved(tmp_path, data):
    assert [[p.sentence, p.relation, *p.arguments] for p in read_carb_gold(saved(tmp_path, data))] == ROWS


def test_context_arguments_are_dropped(tmp_path):
    [gold] = read_carb_gold(saved(tmp_path, b"Text\tmet\tAnn\tC: Cy said\tBob\n"))
    assert gold.arguments == ("Ann", "Bob")


def test_a_quoted_title_keeps_its_quotes(tmp_path):
    [predicted] = read_benchie(saved(tmp_path, b'1\tAnn\twrote\t"Emma"\n'))
    assert predicted.arguments == ("Ann", '"Emma"')


@pytest.mark.parametrize(
    ("read", "data", "message"),
    [
        (read_carb_gold, b"\nText,met,Ann,Bob", "file:2: CaRB gold has"),
        (read_carb, CLEAN.encode(), "file:1: the confidence `said` is not a number"),
        (read_carb, b"Text\tnan\tmet\tAnn", "file:1: the confidence `nan`"),
        (read_carb, b'\n{"sentence": "Text"}', "file:2: Object missing required field"),
        (read_benchie, b"Text\t1\tmet\tAnn\tBob", "file:1: a BenchIE line has"),
    ],
)
def test_faults_are_placed(tmp_path, read, data, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, data))


def test_gold_in_windows_1252_reads_the_same(tmp_path):
    (tmp_path / "old").write_bytes(CLEAN.encode("cp1252"))
    (tmp_path / "new").write_bytes(CLEAN.encode())
    assert list(read_carb_gold(tmp_path / "old")) == list(read_carb_gold(tmp_path / "new"))
