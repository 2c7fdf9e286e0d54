from pathlib import Path

import pytest

import oie

DEALS = Path(__file__).parents[2] / "examples" / "deals.yaml"
TAGS = {"case": "ADP", "det": "DET", "aux": "AUX"}
ACME = "Acme/PROPN/NER=B-ORG|Number=Sing"
ZENITH = "Zenith/PROPN/NER=B-ORG|Number=Sing"
IT = "It/PRON/it/Gender=Neut|Number=Sing|Person=3|PronType=Prs"


def deals(*trees, **options):
    sentences = [oie.parse_tree(tree, TAGS) for tree in trees]
    found = oie.extract(sentences, DEALS, lang="en", across_sentences=True, **options)
    return [{each.role: each.entity.name for each in deal.arguments} for deal in found]


def load(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return oie.load_grammar(tmp_path / "mine.yaml")


def test_a_pronoun_has_the_type_of_its_antecedent():
    bought = f"[nsubj {IT}] bought/VERB/buy [obj {ZENITH}]"
    assert deals(f"[nsubj {ACME}] grew/VERB", bought) == [{"buyer": "Acme", "target": "Zenith"}]
    assert deals("[nsubj Peru/PROPN/NER=B-GPE|Number=Sing] grew/VERB", bought) == []
    assert deals(bought) == []


def test_types_are_checked_although_entities_are_not_asked_for():
    assert deals(f"[nsubj Mary/PROPN/NER=B-PERSON] bought/VERB/buy [obj {ZENITH}]", entities=False) == []


def test_a_thing_is_no_organisation():
    assert deals(f"[nsubj {ACME}] bought/VERB/buy [obj [det the] ship/NOUN]") == []


def test_an_optional_argument_of_a_wrong_type_is_left_out(tmp_path):
    grammar = load(
        tmp_path,
        "extends: en/roles\nrelations:\n  sold:\n    words: sell\n    roles:\n"
        "      seller: {from: subject}\n      buyer: {from: to, type: organisation, optional: yes}\n",
    )
    tree = oie.parse_tree(f"[nsubj {ACME}] sold/VERB/sell [obl [case to] Mary/PROPN/NER=B-PERSON]", TAGS)
    assert [str(each) for each in oie.extract(tree, grammar, lang="en")] == ["Acme; sold"]


@pytest.mark.parametrize(
    ("head", "roles", "line", "cause"),
    [
        ("version: 1", "{a: {from: subject}}", 3, "extends: en/roles"),
        ("extends: en/roles", "{}", 3, "at least one role"),
        ("extends: en/roles", "{a: {from: subject, optional: yes}}", 5, "cannot be optional"),
        ("extends: en/roles", "{a: {from: subject, type: organization}}", 5, "organisation"),
        ("extends: en/roles", "{a: {from: subjet}}", 5, "did you mean `subject`"),
        (
            "extends: en/roles",
            "{a: {from: subject}}\n    also: [{words: go, from: {b: to}}]",
            6,
            "unknown role `b`",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, head, roles, line, cause):
    with pytest.raises(oie.GrammarError, match=cause) as raised:
        load(tmp_path, f"{head}\nrelations:\n  sold:\n    words: sell\n    roles: {roles}\n")
    assert raised.value.line == line
