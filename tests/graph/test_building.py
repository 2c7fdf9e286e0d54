import io
import json
from pathlib import Path

import msgspec
import networkx as nx
import pytest
from msgspec.structs import replace

import oie
from oie import Context

EXAMPLES = Path(__file__).parents[2] / "examples"


def edges(extractions, **options):
    return sorted((s, key, t) for s, t, key in oie.knowledge_graph(extractions, **options).edges)


@pytest.mark.parametrize(
    ("name", "type", "nodes"),
    [
        ("Ada Roth", "person", 1),
        ("Velmar", "organisation", 1),
        ("fever", "other", 1),
        ("Roth", "person", 2),
        ("company", None, 2),
        ("1990", "date", 2),
    ],
)
def test_what_merges_across_documents(make, name, type, nodes):
    facts = [make.fact(make.thing(name, type, document=d), "worry", make.thing("Arlex")) for d in "aab"]
    assert len(list(oie.knowledge_graph(facts).predecessors("Arlex"))) == nodes


def test_names_of_two_types_and_unresolved_pronouns_stay_apart(make):
    she = replace(make.thing("She", kind="pronoun"), entity=None)
    facts = [make.fact(make.thing("Jordan", "place"), "face", make.thing("Jordan", "organisation"))]
    facts += [make.fact(she, "run", sentence=sentence) for sentence in ("She ran.", "She ran again.")]
    assert [kind for _, kind in oie.knowledge_graph(facts).nodes(data="kind")] == ["name"] * 2 + [
        "pronoun"
    ] * 2


def test_a_node_has_its_type_and_its_names_but_no_pronoun(make):
    mentions = [("BA", "name"), ("it", "pronoun"), ("the airline", "description")]
    facts = [make.fact(make.thing("British Airways", text=text, kind=kind), "fly") for text, kind in mentions]
    node = oie.knowledge_graph(facts).nodes["British Airways"]
    assert (node["type"], json.loads(node["aliases"])) == ("organisation", ["BA"])
    assert [fact["predicate"] for fact in json.loads(node["properties"])] == ["fly"]


def test_each_participant_is_reached_and_time_and_amount_are_attributes(make):
    sale = make.fact(
        make.thing("Acme", role="subject"),
        "sell",
        make.thing("Zenith"),
        make.thing("Velmar", role="to", preposition="to"),
        make.thing("$3 billion", "amount", "amount", preposition="for"),
        make.thing("2019", "date", "time", preposition="in"),
        make.thing("Bonn", "place", "place", preposition="in"),
    )
    assert edges([sale]) == [
        ("Acme", "sell", "Zenith"),
        ("Acme", "sell in", "Bonn"),
        ("Acme", "sell to", "Velmar"),
    ]
    edge = oie.knowledge_graph([sale])["Acme"]["Velmar"]["sell to"]
    assert [edge[role] for role in ("object", "amount", "time", "place")] == [
        "Zenith",
        "$3 billion",
        "2019",
        "Bonn",
    ]


def test_roles_of_ones_own_survive(make):
    price, target = make.thing("$3 billion", "amount", "price"), make.thing("Zenith", role="target")
    edge = oie.knowledge_graph([make.fact(make.thing("Acme"), "acquired", price, target)])["Acme"]["Zenith"]
    assert (edge["acquired"]["role"], edge["acquired"]["price"]) == ("target", "$3 billion")


def test_a_preposition_is_not_doubled(make):
    bonn = make.thing("Bonn", "place", text="in Bonn", preposition="in")
    assert edges([make.fact(make.thing("Acme"), "wohnen in", bonn)]) == [("Acme", "wohnen in", "Bonn")]


def test_a_predicate_shows_negation_and_modality(make):
    statuses = [{"negated": True}, {"modality": "possible"}]
    facts = [make.fact(make.thing("Acme"), "buy", make.thing("Zenith"), **status) for status in statuses]
    assert [key for _, key, _ in edges(facts)] == ["buy (possible)", "not buy"]


def test_a_repeated_fact_is_one_edge_and_another_time_is_another(make):
    facts = [
        make.fact(
            make.thing("Acme"), "sue", make.thing("Zenith"), make.thing(year, "date", "time"), sentence=text
        )
        for year, text in [("2019", "One."), ("2019", "Two."), ("2020", "Three.")]
    ]
    between = oie.knowledge_graph(facts)["Acme"]["Zenith"]
    assert [(e["time"], len(json.loads(e["sentences"]))) for e in between.values()] == [
        ("2019", 2),
        ("2020", 1),
    ]


def test_reports_come_on_request_with_their_source_and_conditions_never(make):
    contexts = [(Context("attribution", "Ada said"),), (Context("condition", "if it rains"),)]
    facts = [make.fact(make.thing("Acme"), "cheat", make.thing("Zenith"), context=c) for c in contexts]
    assert edges(facts) == []
    [(*_, edge)] = oie.knowledge_graph(facts, reported=True).edges(data=True)
    assert (edge["predicate"], edge["reported_by"]) == ("cheat (reported)", "Ada said")


@pytest.mark.parametrize("table", ["alias,name\nRoth,Ada Roth\n", "\ufeffName;Alias\r\nAda Roth;ROTH\r\n"])
def test_a_table_of_aliases_overrides(make, tmp_path, table):
    (tmp_path / "aliases.csv").write_text(table, "utf-8")
    facts = [
        make.fact(make.thing(name, "person"), "own", make.thing("Acme")) for name in ("Roth", "Ada Roth")
    ]
    assert edges(facts, aliases=tmp_path / "aliases.csv") == [("Ada Roth", "own", "Acme")]


@pytest.mark.parametrize(
    ("table", "cause"),
    [("a,b\n", "header"), ("alias,name\nA,B\nA,C\n", ":3: .*already"), ("alias,name\n,B\n", ":2:")],
)
def test_a_faulty_table_of_aliases(tmp_path, table, cause):
    (tmp_path / "aliases.csv").write_text(table)
    with pytest.raises(oie.InputError, match=cause):
        oie.knowledge_graph([], aliases=tmp_path / "aliases.csv")


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_gexf, nx.write_gml])
def test_networkx_writes_the_graph_of_a_file(write):
    write(oie.knowledge_graph(EXAMPLES / "en.conllu"), out := io.BytesIO())
    assert b"be born in" in out.getvalue()


def test_saved_extractions_give_the_same_graph(tmp_path):
    oie.apply(EXAMPLES / "en.conllu", tmp_path / "saved.jsonl", "events")
    saved = oie.knowledge_graph(oie.read_extractions(tmp_path / "saved.jsonl"))
    assert nx.utils.graphs_equal(saved, oie.knowledge_graph(EXAMPLES / "en.conllu"))
    assert "Paris" in saved["Marie Curie"]


def test_a_name_is_one_whatever_its_stops_spaces_and_accents(make):
    facts = [make.fact(make.thing(name), "grow") for name in ("Café Roth", "Cafe\u0301,\u00a0Roth.")]
    assert len(oie.knowledge_graph(facts)) == 1
    assert list(oie.knowledge_graph(facts, aliases={"cafe\u0301 roth": "Velmar"})) == ["Velmar"]


def test_an_acronym_is_an_alias_of_a_description_and_a_long_phrase_is_none(make):
    texts = "GrB", "GrB or any of its members"
    facts = [make.fact(make.thing("grain board", None, text=text, kind="name"), "vote") for text in texts]
    assert [json.loads(each) for _, each in oie.knowledge_graph(facts).nodes(data="aliases")] == [["GrB"]]


def test_a_broken_first_line_of_saved_extractions_loses_no_other(make, tmp_path):
    line = msgspec.json.encode(make.fact(make.thing("Velmar"), "grow"))
    (path := tmp_path / "saved.jsonl").write_bytes(line[:-9] + b"\n" + line)
    errors = []
    assert len(list(oie.read_extractions(path, errors.append))) == 1
    assert [error.line for error in errors] == [1]
