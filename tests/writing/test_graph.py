import csv
import json

import networkx as nx
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import oie
from oie.cli import main
from oie.writing.conllu import annotated

THE = "[det the/DET/Definite=Def|PronType=Art]"
ODD_NAME = '=A1&"<b>,x</b>\x08'
TREES = [
    r'[nsubj =A1&"<b>,x<\/b>' + "\x08/PROPN] bought/VERB/buy [obj Velmar/PROPN]",
    "[nsubj Velmar/PROPN] [aux did/AUX/do] [advmod not/PART/Polarity=Neg] buy/VERB [obj Arlex/PROPN]",
    "[nsubj Velmar/PROPN] collapsed/VERB/collapse",
    "[nsubj Ada/PROPN] said/VERB/say [ccomp [nsubj Velmar/PROPN] cheated/VERB/cheat [obj Arlex/PROPN]]",
]


def document(*trees):
    sentences = [replace(oie.parse_tree(tree), sent_id=str(number)) for number, tree in enumerate(trees, 1)]
    return "".join(annotated(sentence, []) for sentence in sentences)


def buys(subject):
    return f"[nsubj {subject}] bought/VERB/buy [obj Arlex/PROPN]"


@pytest.mark.parametrize(
    ("subject", "in_one_document", "in_two"),
    [
        ("Velmar/PROPN", 1, 1),
        (f"{THE} company/NOUN", 1, 2),
        ("[det a/DET/Definite=Ind] company/NOUN", 2, 2),
        ("[nmod:poss her/PRON] Velmar/PROPN", 2, 2),
        ("she/PRON", 2, 2),
    ],
)
def test_how_far_mentions_merge(subject, in_one_document, in_two):
    def buyers(source):
        return len(list(oie.knowledge_graph(source, lang="en").predecessors("Arlex")))

    once = document(buys(subject))
    assert buyers(document(buys(subject), buys(subject))) == in_one_document
    assert buyers([once, once]) == buyers(once + once) == in_two


def test_a_name_is_the_same_with_an_article_or_in_capitals():
    graph = oie.knowledge_graph(document(buys(f"{THE} Senate/PROPN"), buys("SENATE/PROPN")), lang="en")
    [(subject, _, edge)] = graph.edges(data=True)
    assert subject == "the Senate"
    assert (edge["relation"], edge["lemma"]) == ("bought", "buy")
    assert [sentence["text"] for sentence in edge["sentences"]] == [
        "the Senate bought Arlex",
        "SENATE bought Arlex",
    ]
    assert 0 < edge["confidence"] <= 1


def test_a_common_noun_with_a_capital_is_no_name():
    text = document(buys(f"{THE} Company/PROPN"), buys(f"{THE} company/NOUN"))
    assert len(list(oie.knowledge_graph([text, text], lang="en").predecessors("Arlex"))) == 2


def test_dropped_subjects_stay_apart():
    tree = "Compró/VERB/comprar/Mood=Ind|Person=3|VerbForm=Fin [obj Arlex/PROPN]"
    graph = oie.knowledge_graph(document(tree, tree), lang="es")
    assert [graph.nodes[node]["kind"] for node in graph.predecessors("Arlex")] == ["dropped", "dropped"]


def test_further_arguments_join_the_relation():
    tree = "[nsubj Ada/PROPN] sold/VERB/sell [obj Arlex/PROPN] [obl [case to/ADP] Velmar/PROPN]"
    graph = oie.knowledge_graph(document(tree), "clauses", lang="en")
    assert ("Ada", "Velmar", "sold Arlex to") in graph.edges


@pytest.fixture
def written(tmp_path):
    def write(name, *options):
        (tmp_path / "in.conllu").write_text(document(*TREES), "utf-8")
        arguments = ["apply", str(tmp_path / "in.conllu"), "--lang", "en", "-o", str(tmp_path / name)]
        # Even when asked, a graph has no edge for what is only reported.
        assert CliRunner().invoke(main, [*arguments, "--include-unasserted", *options]).exit_code == 0
        return tmp_path / name

    return write


def test_graphml_reads_back(written):
    graph = nx.read_graphml(written("out.graphml"))
    assert graph[ODD_NAME.replace("\x08", "\ufffd")]["Velmar"]["lemma"] == "buy"
    edge = graph["Velmar"]["Arlex"]
    assert (edge["label"], edge["negated"]) == ("did not buy", True)
    assert json.loads(edge["sentences"])[0]["text"] == "Velmar did not buy Arlex"
    assert list(json.loads(graph.nodes["Velmar"]["properties"])) == ["collapsed"]
    assert "cheated" not in {relation for *_, relation in graph.edges(data="relation")}


def test_turtle_reads_back(written):
    rdflib = pytest.importorskip("rdflib")
    graph = rdflib.Graph().parse(written("out.ttl"))
    label = {thing: str(text) for thing, text in graph.subject_objects(rdflib.RDFS.label)}
    facts = {(label[s], label[p], label.get(o, o)) for s, p, o in graph if p in label and label[s] != "Ada"}
    assert facts == {
        (ODD_NAME, "bought", "Velmar"),
        ("Velmar", "did not buy", "Arlex"),
        ("Velmar", "collapsed", rdflib.Literal(True)),
    }
    query = "SELECT ?text { ?fact rdf:predicate rel:did_not_buy; oie:sentence/oie:text ?text }"
    assert [str(text) for (text,) in graph.query(query)] == ["Velmar did not buy Arlex"]


def test_neo4j_files_read_back(written):
    folder = written("import", "--format", "neo4j")
    nodes, edges = (
        list(csv.DictReader((folder / name).read_text("utf-8").splitlines()))
        for name in ("nodes.csv", "relationships.csv")
    )
    label = {node[":ID"]: node["label"] for node in nodes}
    facts = {(label[e[":START_ID"]], e["relation"], label[e[":END_ID"]], e["negated:boolean"]) for e in edges}
    assert {fact for fact in facts if fact[0] != "Ada"} == {
        ("'" + ODD_NAME.replace("\x08", "\ufffd"), "bought", "Velmar", "false"),
        ("Velmar", "did not buy", "Arlex", "true"),
    }
    assert json.loads(edges[0]["sentences"])[0]["text"] == f"{ODD_NAME} bought Velmar"
    assert written("import", "--format", "neo4j") == folder


def test_neo4j_needs_a_folder():
    done = CliRunner().invoke(main, ["apply", "-", "--format", "neo4j"], input="")
    assert done.exit_code == 2
    assert "name a folder" in done.stderr
