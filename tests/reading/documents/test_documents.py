import gzip
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner

import oie
from oie.cli import main
from oie.data import Document
from oie.reading.documents import (
    NotADocument,
    RecordFields,
    documents_in,
    is_own_output,
    limits,
)

EXAMPLE = Path(__file__).parents[3] / "examples" / "en.conllu"


def read(data, suffix, piece=1 << 17, **fields):
    data = data.encode() if isinstance(data, str) else data
    pieces = [data[at : at + piece] for at in range(0, len(data), piece)]
    items = documents_in(pieces, f"a{suffix}", suffix, RecordFields(**fields))
    return [(item.id, item.text) if isinstance(item, Document) else str(item) for item in items]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text", ["Émile’s café costs 5 €.\r\n", "Größe", "El niño comió.", "The firm didn’t pay"]
)
def test_encodings(encoding, text):
    if encoding != "utf-16-le" or len(text) > 5:
        assert read(text.encode(encoding), ".txt") == [("a.txt", text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_stream_may_be_cut_anywhere(encoding):
    table = "id,text\r\n" + "1,plain\r\n" * 30 + "2,él comió más piñas\r\n" * 9
    for piece in (101, 128):
        assert (
            read(table.encode(encoding), ".csv", piece)[29:]
            == [("1", "plain")] + [("2", "él comió más piñas")] * 9
        )


def test_valid_utf_8_is_never_taken_for_another_encoding():
    text = '"夯临厨购"' + " The mill grinds wheat." * 60
    assert read(text.encode(), ".txt") == [("a.txt", text)]


def test_a_stray_nul_loses_nothing():
    assert read(b"The mayor signed the pe\0\0on.", ".txt") == [("a.txt", "The mayor signed the pe\0\0on.")]


@pytest.mark.parametrize(
    "table",
    [
        'id,text\n7,"Cats, too, purr."\n',
        "sep=;\r\nID;Title; Text \r\n\r\n7;x;Cats, too, purr.\r\n;;\r\n",
        "Export of May\n\ntext\tid\nCats, too, purr.\t7",
    ],
)
def test_tables_as_spreadsheets_save_them(table):
    assert read(table, ".csv") == [("7", "Cats, too, purr.")]


def test_a_broken_row_loses_no_other():
    assert read('id,text\n1,"Cats\n2,"Owls\nfly"\n3,a,b\n,Bats\n', ".csv") == [
        "a.csv:2: a quotation mark is not closed, or is not doubled inside its field",
        ("2", "Owls\nfly"),
        "a.csv:5: expected 2 fields, found 3; put a text with `,` in quotation marks",
        ("a.csv:6", "Bats"),
    ]


def test_a_quotation_in_unquoted_tsv_is_text():
    assert read('id\ttext\n1\t"No," she said.\n', ".tsv") == [("1", '"No," she said.')]


def test_json_lines():
    lines = '{"key": 0, "body": "Cats\u2028purr"}\n\n{"body": null}\n[1]\n{"body": 3}\n{"key": 2}\n'
    first, second, *errors = read(lines, ".jsonl", id="key", text="body")
    assert (first, second) == (("0", "Cats\u2028purr"), ("a.jsonl:3", ""))
    assert [error.partition(" ")[0] for error in errors] == ["a.jsonl:4:", "a.jsonl:5:", "a.jsonl:6:"]


@pytest.mark.parametrize(
    ("data", "suffix"), [("id,body\n1,a\n", ".csv"), ('{"id": 1, "body": "a"}', ".jsonl")]
)
def test_records_without_the_field_for_text(data, suffix):
    [error] = documents_in([data.encode()], "a", suffix)
    assert isinstance(error, NotADocument)
    assert "only `id`, `body`" in error.cause


def test_records_are_streamed():
    def endless():
        yield b"id,text\n"
        while True:
            yield b"1,Cats purr.\n" * 100

    assert next(documents_in(endless(), "a.csv", ".csv")).text == "Cats purr."


def test_a_compressed_file(tmp_path):
    (path := tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b'{"id": "x", "text": "Cats purr."}'))
    assert list(oie.read_documents(path)) == [Document("x", "Cats purr.", str(path), 1)]


@pytest.mark.parametrize(
    "name", ["table", "jsonl", "tsv", "html", "carb", "benchie", "reverb", "props", "ollie"]
)
def test_our_own_output_is_no_document(name, tmp_path):
    path = tmp_path / "facts.txt"
    CliRunner().invoke(main, ["apply", str(EXAMPLE), "--format", name, "-o", str(path)])
    assert [type(item) for item in documents_in([path.read_bytes()], "a.txt", ".txt")] == [NotADocument]
    assert is_own_output(path)


@pytest.mark.parametrize(
    "text", ["[1] Cats purr.\n  So do lions.", "Name\tAge\tTown\tJob\nAda\t36\tBath\tpoet\n"]
)
def test_prose_and_tables_are_not_taken_for_our_output(text):
    assert read(text, ".txt") == [("a.txt", text)]


def test_html_keeps_prose_and_its_layout():
    pytest.importorskip("lxml")
    page = """<title>T</title><nav>Home</nav><ul><li><a href=a>About</a></ul><h1>Mills</h1>
        <script>x()</script>
        <p>It does <b>not</b>
        turn.<sup><a href=#n>[1]</a></sup> <del>It burnt.</del><p hidden>No<pre>code</pre>
        <p>It has:<ul><li>a wheel<ul><li><p>of oak</ul><li>9 m<sup>2</sup></ul>
        <table><tr><th>It leaks<td><p>No</table><div class="site-footer">Legal</div>"""
    text = "# Mills\n\nIt does not turn.\n\nIt has:\n- a wheel\n  - of oak\n- 9 m²\n\nIt leaks | No\n"
    assert read(page, ".html") == [("a.html", text)]


def test_markdown():
    pytest.importorskip("mdit_py_plugins")
    text = "---\ntitle: T\n---\n# Mills\nIt is **not** in [Bath](http://b).[^1]\n"
    text += "```\ncode\n```\n[^1]: Ada says so."
    assert read(text, ".md") == [("a.md", "# Mills\n\nIt is not in Bath.\n- Ada says so.\n")]


def word_file(body):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr(
            "word/document.xml", f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
        )
    return data.getvalue()


def test_word_with_tracked_changes():
    pytest.importorskip("mammoth")
    runs = "<w:r><w:t>It does </w:t></w:r><w:ins><w:r><w:t>not </w:t></w:r></w:ins>"
    runs += "<w:del><w:r><w:delText>often </w:delText></w:r></w:del><w:r><w:t>turn.</w:t></w:r>"
    assert read(word_file(f"<w:p>{runs}</w:p>"), ".docx") == [("a.docx", "It does not turn.\n")]


def placed(x, y, text, size=9, turn="1 0 0 1"):
    return f" /F {size} Tf {turn} {x} {y} Tm ({text}) Tj "


def pdf_file(*pages, padding=0):
    pypdf = pytest.importorskip("pypdf")
    name, dictionary = pypdf.generic.NameObject, pypdf.generic.DictionaryObject
    font = dictionary({name("/Subtype"): name("/Type1"), name("/BaseFont"): name("/Helvetica")})
    writer, data = pypdf.PdfWriter(), BytesIO()
    for lines in pages:
        page, stream = writer.add_blank_page(300, 300), pypdf.generic.StreamObject()
        shown = "".join(f"({line}) '" if isinstance(line, str) else placed(*line) for line in lines)
        stream.set_data(zlib.compress(f"BT /F 9 Tf 12 TL 20 280 Td {shown} ET{' ' * padding}".encode()))
        stream[name("/Filter")] = name("/FlateDecode")
        page[name("/Resources")] = dictionary({name("/Font"): dictionary({name("/F"): font})})
        page.replace_contents(stream)
    writer.write(data)
    return data.getvalue()


def test_pdf_without_its_running_heads():
    pytest.importorskip("pypdfium2")
    data = pdf_file(["Report 7", "The board de-", "nied that", "1"], ["Report 8", "it paid.", "2"])
    assert read(data, ".pdf") == [("a.pdf", "The board de-\nnied that\n\fit paid.\n")]
    assert "no text layer" in read(pdf_file([]), ".pdf")[0]


@pytest.mark.parametrize(
    ("lines", "prose"),
    [
        (
            [(20, 280, "Sales in", 14), (20, 262, "Asia", 14), (20, 240, "They rose a lot.")],
            "# Sales in Asia\nThey rose a lot.",
        ),
        ([(20, 280, "Ada denied:", 14), (20, 240, "She sold the mill.")], "Ada denied:\nShe sold the mill."),
        ([(20, 280, "Asia"), (80, 280, "rose"), (140, 280, "profits")], "Asia | rose | profits"),
        ([(20, 280, "a\\)"), (50, 280, "The mill turns.")], "a) The mill turns."),
        (
            [
                (20, 280, "Ada Roth"),
                (20, 269, "doubts it"),
                (90, 280, "Bob says"),
                (90, 269, "Lane paid"),
                (160, 280, "1999"),
            ],
            "Ada Roth doubts it | Bob says Lane paid | 1999",
        ),
        ([(50, 20, "Asia", 9, "0 1 -1 0"), (50, 90, "rose", 9, "0 1 -1 0")], "Asia | rose"),
        (
            [
                (10, 280, "At a meeting in June the chairman"),
                (10, 269, "denied that the large Dutch firm"),
                (170, 280, "Zenith had sold it."),
            ],
            "At a meeting in June the chairman\ndenied that the large Dutch firm\nZenith had sold it.",
        ),
        # Justified: both lines end at the same place.
        (
            [(20, 280, "no one on a nun"), (20, 269, "none"), (65.05, 269, "done")],
            "no one on a nun\nnone done",
        ),
    ],
)
def test_pdf_with_its_headings_and_cells(lines, prose):
    pytest.importorskip("pypdfium2")
    assert read(pdf_file(lines), ".pdf") == [("a.pdf", f"{prose}\n")]


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_a_nul_outlasts_markup(suffix):
    pytest.importorskip("markdown_it")
    assert read(b"The mayor signed the pe\0\0on.", suffix)[0][1] == "The mayor signed the pe\0\0on.\n"


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_a_damaged_file_is_named(suffix):
    pytest.importorskip("pypdfium2")
    assert read(b"not this", suffix)[0].startswith(f"a{suffix}: cannot be read as")


def test_the_limit_holds_for_what_a_file_unpacks_to(monkeypatch):
    pytest.importorskip("pypdfium2")
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 5000)
    assert "the limit" in read("a" * 6000, ".txt")[0]
    assert "unpacks to over" in read(word_file(" " * 6000), ".docx")[0]
    assert "unpacks to over" in read(pdf_file(["a"], padding=6000), ".pdf")[0]
