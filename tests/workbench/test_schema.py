import json

import jsonschema
import pytest
import yaml

from oie import load_grammar
from oie.workbench.schema import schema_text

GRAMMAR = load_grammar("facts", "es")
SCHEMA = json.loads(schema_text(GRAMMAR.definitions))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))


def test_shipped_files_are_valid():
    VALIDATOR.check_schema(SCHEMA)
    for path in GRAMMAR.definitions.files:
        VALIDATOR.validate(as_an_editor_reads(path.read_text("utf-8")))


@pytest.mark.parametrize(
    ("rule", "is_valid"),
    [
        ("match: {x: {Person: 3, Poss: Yes, lemma: [no, on], shared: yes}}", True),
        ("match: {x: {shared: 'no', via: my-label}}, emit: {relation: {my-span: x}, role: text}", True),
        ("match: {x: {uops: VERB}}", False),
        ("match: {x: VERB}", False),
        ("match: {x: {side: up}}", False),
        ("emit: {subject: {word: x}}", False),
        ("do: [{delete: x, mark: {x: y}}]", False),
    ],
)
def test_it_agrees_with_the_loader_on_shapes(rule, is_valid):
    assert VALIDATOR.is_valid(as_an_editor_reads(f"rules: [{{id: r, {rule}}}]")) == is_valid


def test_it_offers_the_names_of_the_grammar():
    test = SCHEMA["definitions"]["Test"]["properties"]
    assert "nsubj" in test["via"]["anyOf"][0]["enum"]
    assert "predicate" in test["is"]["anyOf"][0]["enum"]
    assert "VerbForm" in test
