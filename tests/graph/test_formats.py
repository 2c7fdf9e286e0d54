"""The graph's formats, each read back by a strict consumer, and the commands for saved extractions."""

import csv
import json

import msgspec
import networkx as nx
import pytest
from click.testing import CliRunner

from oie import Context
from oie.cli import main

ODD = '=A1&"<b>,x</b> 3º She’s²'


@pytest.fixture
def saved(make, tmp_path):
    velmar, arlex = make.thing("Velmar", role="subject"), make.thing("Arlex")
    facts = [
        make.fact(make.thing(ODD, kind="name"), "'s a 3º", make.thing("-5", "amount"), sentence="Odd\x08."),
        make.fact(velmar, "buy", arlex, make.thing("2019", "date", "time")),
        make.fact(velmar, "sell", arlex, make.thing("2020", "date", "time"), negated=True),
        make.fact(velmar, "collapse"),
        make.fact(velmar, "cheat", arlex, context=(Context("attribution", "Ada said"),)),
        make.fact(velmar, "sue", arlex, context=(Context("denial", "Ada denied"),)),
    ]
    (tmp_path / "saved.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(facts))
    return tmp_path / "saved.jsonl"


def run(*arguments, status=0):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def test_graphml(saved):
    run("graph", saved, "-o", out := saved.with_suffix(".graphml"))
    graph = nx.read_graphml(out)
    assert [(e["label"], e["time"]) for e in graph["Velmar"]["Arlex"].values()] == [
        ("buy", "2019"),
        ("not sell", "2020"),
    ]
    assert json.loads(graph.nodes["Velmar"]["properties"])[0]["predicate"] == "collapse"
    assert graph.nodes[ODD]["type"] == "organisation"


def test_turtle_answers_sparql(saved):
    oxigraph = pytest.importorskip("pyoxigraph")
    run("graph", saved, "--reported", "-o", out := saved.with_suffix(".ttl"))
    store = oxigraph.Store()
    store.load(path=out)

    def ask(pattern):
        prefixes = "".join(
            line[1:-1] + "\n" for line in out.read_text("utf-8").splitlines() if line[0] == "@"
        )
        return sorted(row["x"].value for row in store.query(f"{prefixes} SELECT ?x {{ {pattern} }}"))

    assert ask("name:Velmar ?p name:Arlex . ?p rdfs:label ?x") == ["buy"]
    assert ask("?fact rdf:predicate rel:not_sell; role:time ?x") == ["2020"]
    assert ask("?fact oie:reported_by ?x") == ["Ada said"]
    assert ask("?s ?p [rdfs:label '-5']; rdfs:label ?x") == [ODD]


def test_neo4j_gets_the_exact_text(saved):
    for _ in range(2):
        run("graph", saved, "--format", "neo4j", "-o", folder := saved.parent / "import")
    nodes, edges = (
        list(csv.DictReader((folder / name).read_text("utf-8").splitlines(), strict=True))
        for name in ("nodes.csv", "relationships.csv")
    )
    label = {node[":ID"]: node["label"] for node in nodes}
    assert [(label[e[":START_ID"]], label[e[":END_ID"]], e["negated:boolean"], e["time"]) for e in edges] == [
        (ODD, "-5", "false", ""),
        ("Velmar", "Arlex", "false", "2019"),
        ("Velmar", "Arlex", "true", "2020"),
    ]
    assert "name a folder" in run("graph", saved, "--format", "neo4j", status=2)


def test_about_lists_what_is_stated_or_reported(saved):
    lines = run("about", "velmar", saved).splitlines()
    assert lines[0] == "Velmar (organisation)"
    assert [line.split(" │ ")[1].split()[0] for line in lines[1:]] == ["buy", "sell", "collapse", "cheat"]
    assert "Ada said" in lines[-1]
    assert "nothing is said" in run("about", "Zenith", saved, status=1)


def test_a_broken_line_is_named_and_loses_nothing_else(saved):
    saved.write_bytes(saved.read_bytes().replace(b"\n", b"\n{\n", 1))
    output = run("about", "Velmar", saved, status=1)
    assert "saved.jsonl:2: the line is no extraction" in output
    assert "collapse" in output


def test_records_are_not_taken_for_extractions(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"id": 1, "text": "Cats purr."}\n' * 3)
    output = run("graph", tmp_path / "in.jsonl", "-o", tmp_path / "out.graphml", status=1)
    assert (output.count("holds no extractions"), (tmp_path / "out.graphml").exists()) == (1, False)
