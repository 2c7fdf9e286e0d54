import json

import networkx as nx
import pytest
from click.testing import CliRunner

import oie
from oie.cli import main

ROWS = """\
1 Cats cat NOUN NNS _ 2 nsubj
2 played play VERB VBD _ 0 root
3 with with ADP IN _ 4 case
4 yarn yarn NOUN NN _ 2 obl

1 Dogs dog NOUN _ _ 2 nsubj
2 bark bark VERB _ _ 0 root

1 Do do AUX _ _ 3 aux
2 a"\\N&lt; fish NOUN _ _ 3 nsubj
3 eat eat VERB _ _ 0 root
4 flies fly NOUN _ _ 3 obj
5 ? ? PUNCT _ _ 3 punct
"""
CONLLU = "".join(f"{row} _ _\n".replace(" ", "\t") if row else "\n" for row in ROWS.splitlines())


def written(grammar, format, *options):
    command = ["apply", "--lang", "en", "--grammar", grammar, "--format", format, *options]
    result = CliRunner().invoke(main, command, input=CONLLU, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def test_props_prints_roles():
    assert written("props", "props") == ["played:(subj:Cats , prep_with:yarn )", "bark:(subj:Dogs )"]


def test_ollie_prints_three_slots():
    lines = [line.split(": ") for line in written("facts", "ollie")]
    assert [slots for _, slots in lines] == ["(Cats; played with; yarn)", "(Dogs; bark; )"]
    assert all(len(confidence) == 5 and 0 < float(confidence) <= 1 for confidence, _ in lines)


def test_reverb_has_18_columns_and_counts_sentences_from_1():
    first, second = [line.split("\t") for line in written("facts", "reverb")]
    assert first[1:11] == ["1", "Cats", "played with", "yarn", "0", "1", "1", "3", "3", "4"]
    assert first[12:] == ["Cats played with yarn", "NNS VBD IN NN", "O O O O", "cat", "play with", "yarn"]
    assert (second[1], second[9:11], second[13]) == ("2", ["-1", "-1"], "NOUN VERB")


@pytest.mark.parametrize("format", ["props", "ollie", "reverb"])
def test_unasserted_extractions_come_only_on_request(format):
    assert len(written("props", format)) == 2
    assert len(written("props", format, "--include-unasserted")) == 3


def test_the_graph_is_the_same_in_json_and_in_networkx():
    read = [nx.node_link_graph(json.loads(line), edges="edges") for line in written("props", "graph-json")]
    built = oie.sentence_graphs(CONLLU, lang="en")
    assert [list(graph.edges(data="label")) for graph in read] == [list(g.edges(data="label")) for g in built]
    assert list(built[0].edges(data="label")) == [(2, 1, "subj"), (2, 4, "prep_with")]
    assert built[0].nodes[4]["absorbed"] == (3,)
    assert read[2].nodes[3]["context"] == ["question"]


def test_dot_keeps_text_as_text():
    lines = written("props", "dot")
    assert '  2 -> 4 [label="prep_with"]' in lines
    assert '  label="Do a\\"\\\\N&amp;lt; eat flies ?"' in lines
