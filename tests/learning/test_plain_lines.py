import pytest
from click.testing import CliRunner

from oie import read_extractions
from oie.cli import main

pytest.importorskip("en_core_web_md")
pytest.importorskip("es_core_news_md")


def test_raw_lines_are_projected_and_stay_in_step(tmp_path):
    files = {
        "en": "It rains. We stay at home.\n\nThe mayor signed the petition.\n\n",
        "es": "Llueve y nos quedamos en casa.\r\n\r\nEl alcalde firmó la petición.",
        "links": "\n\n0-0 1-1 2-2 3-3 4-4\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    source, target, links, output = (str(tmp_path / name) for name in (*files, "facts.jsonl"))
    result = CliRunner().invoke(main, ["project", source, target, "-a", links, "-o", output])
    assert (result.exit_code, "left out 2 lines" in result.stderr) == (0, True)
    assert [(e.sent_id, str(e)) for e in read_extractions(output)] == [
        ("3", "El alcalde; firmó; la petición")
    ]
