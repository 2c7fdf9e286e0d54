"""Each of these would run for ever, or fill the memory, if it were not refused."""

import gc
import json
import sys

import pytest

from oie import GrammarError, InputError
from oie.engine import regexes
from oie.engine.runtime import graph

LIST = "first/NOUN " + " ".join(f"[conj w{number}]" for number in range(199))
EMIT = {"relation": "r"}


def one_rule(**rule):
    return json.dumps({"rules": [{"id": "r", "emit": EMIT, **rule}]})


def repeated(*rules):
    rules = ", ".join(f"{{id: r{number}, {rule}}}" for number, rule in enumerate(rules))
    return f"marks: {{note: ''}}\nstages: {{rewrite: {{run: repeat}}}}\nrules: [{rules}]"


def chained(count, test, order=1):
    patterns = [(f"p{number + 1}", json.loads(test.replace("P", f"p{number}"))) for number in range(count)]
    return json.dumps({"patterns": dict([("p0", {"upos": "NOUN"}), *patterns][::order])})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("doc: " + "[" * 50 + "]" * 50, "nested more than 40 deep"),
        ("doc: " + "x" * 5_000_000, "at most 5,000,000 bytes"),
        (chained(40, '{"is": ["P", "P"]}'), "unfolds to more than 5,000 tests"),
        (chained(2000, '{"is": "P"}'), "nested more than 50 deep"),
        (chained(19, '{"not": ' * 30 + '"P"' + "}" * 30, order=-1), "nested more than 50 deep"),
        (one_rule(match={f"x{number}": {} for number in range(17)}), "at most 16 variables"),
    ],
    ids=["nesting", "size", "doubling patterns", "chain of patterns", "deep patterns", "variables"],
)
def test_files_past_a_limit(load, text, message):
    with pytest.raises(GrammarError, match=message):
        load(text)


def test_a_rule_that_python_cannot_compile_is_named(load, tree):
    grammar = load(one_rule(match={"x": {}}, optional=[{"x": {"upos": "VERB"}}] * 30))
    with pytest.raises(GrammarError, match=r"grammar.yaml:1: `r` is too intricate"):
        grammar.extract(tree("purr"))


def test_a_stage_that_never_settles_names_the_looping_rules(gives):
    rules = repeated(
        "match: {x: {}}, do: {mark: {x: negated}}",
        "match: {x: {}}, do: {mark: {x: marker}}",
        "match: {x: {}}, do: {unset: {x: negated}}",
    )
    with pytest.raises(
        GrammarError, match=r"grammar.yaml:3: the stage `rewrite` never settles.*`r0`, `r2` still"
    ):
        gives(rules, "purr")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("add: {node: y, upos: X, after: x}", "more than 10 nodes are added for each word"),
        ("set: {x: {note: 'a{x.note}{x.note}'}}", "grows without end"),
        ("set: {x: {form: '{x.form}{x.form}'}}", "grows without end"),
        ("attach: {node: x, as: 'dep:{x.label}{x.label}'}", "grows without end"),
    ],
)
def test_growth_without_end(gives, action, message):
    with pytest.raises(InputError, match=message):
        gives(repeated(f"match: {{x: {{}}}}, do: {{{action}}}"), LIST)


FRUITLESS = {name: {"via": "conj"} for name in "abcdef"} | {"unless": {"a": {"besides": list("bcdef")}}}


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"match": {"a": {}, "b": {}, "c": {}}}, "`r` matches more than 20,000 times"),
        ({"match": {"a": {}}, "optional": {"b": {}, "c": {}, "d": {}}}, "`r` matches more than 20,000 times"),
        ({"match": {"a": {"via": "root"}, "b": {}}, "optional": {"c": {}}}, "more than 2,000 extractions"),
        ({"match": FRUITLESS}, "steps in the rule `r`"),
        (
            {"match": {"a": json.loads('{"has": {"under": ' * 8 + '{"xpos": "X"}' + "}}" * 8)}},
            "steps in the rule `r`",
        ),
        (
            {
                "match": {"a": {}},
                "optional": [{name: {}} for name in "bcde"],
                "emit": [],
                "do": {"delete": []},
            },
            "steps",
        ),
    ],
)
def test_searches_that_explode(gives, monkeypatch, rule, message):
    monkeypatch.setattr(graph, "MAX_STEPS", 200_000)
    with pytest.raises(InputError, match=message):
        gives(one_rule(**rule), LIST)


def test_a_refused_sentence_costs_the_others_of_its_batch_nothing(load, tree):
    grammar = load(one_rule(match={"a": {}, "b": {}, "c": {}}, emit={"relation": {"word": ["a", "b", "c"]}}))
    short = tree("[nsubj cats] have [obj tails]")
    first, refused, last = grammar.extract_each([short, tree(LIST), short])
    assert first == last == grammar.extract(short) != []
    assert "`r` matches more than 20,000 times" in refused.cause


@pytest.mark.parametrize("method", ["extract", "rewrite", "converted"])
def test_no_node_outlives_its_sentence(load, tree, method):
    """The garbage collector does not see nodes, so a cycle that is left would stay for ever."""
    cycles = [{"link": {"from": "b", "to": "a", "as": "dep"}}, {"scope": {"node": "b", "under": "b"}}]
    grammar = load(one_rule(match={"a": {}, "b": {"from": "a"}}, do=cycles))
    sentence = tree("[nsubj Cats] purr")
    holders = sys.getrefcount(sentence.forms[0])
    getattr(grammar, method)(sentence)
    grammar.extract_each([sentence])
    gc.collect()
    remaining = sys.getrefcount(sentence.forms[0])
    assert remaining == holders


def test_a_regular_expression_that_backtracks_is_stopped(gives, monkeypatch):
    monkeypatch.setattr(regexes, "MAX_SECONDS", 0.02)
    with pytest.raises(GrammarError, match=r"grammar.yaml:1: the regular expression does not finish"):
        gives(one_rule(match={"x": {"form": {"regex": "(a|aa)+b"}}}), "a" * 100)


def test_long_lists_in_three_slots_are_capped_aloud(gives, caplog):
    rules = """
        spans: {each: {instead: conj}}
        rules:
          - id: r
            match: {verb: {}, s: {from: verb, via: nsubj}, o: {from: verb, via: obj}}
            emit: {subject: {each: s}, relation: {each: verb}, object: {each: o}}"""
    assert len(gives(rules, f"[nsubj {LIST}] {LIST} [obj {LIST}]")) == 64
    assert "only its first 64 alternatives" in caplog.text


def test_a_deep_chain_is_searched_but_too_deep_to_spell(gives):
    chain = "top " + "[nmod x " * 1500 + "[amod end]" + "]" * 1500
    match = {"a": {"via": "root"}, "b": {"from": "a", "via": "nmod+ amod"}}
    assert gives(one_rule(match=match, emit={"relation": {"word": "b"}}), chain) == ["end"]
    with pytest.raises(InputError, match="nested too deeply"):
        gives(one_rule(match=match, emit={"relation": {"subtree": "a"}}), chain)
