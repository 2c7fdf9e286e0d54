"""Each law catches a grammar that is broken on purpose, and shows it on a small tree."""

from itertools import count

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from oie import Grammar, load_grammar, parse_tree
from oie.cli import main
from oie.testing import BrokenLaw, check_laws
from oie.testing.properties import try_laws
from oie.workbench.notation import parse_rows

SOUND = """
include: rules/laws
stages: {rewrite: {run: repeat}}
patterns:
  chosen: {upos: VERB}
  subject: {}
spans:
  verb: {take: {via: advmod, Polarity: Neg}}
rules:
  - {id: embed, match: {verb: {via: advcl|ccomp}}, do: {scope: {node: verb, kind: embedded}}}
  - {id: negate, match: {verb: {has: {via: advmod, Polarity: Neg}}}, do: {mark: {verb: negated}}}
  - id: fact
    match: {verb: {is: chosen}, subject: {from: verb, via: nsubj, is: subject}}
    emit: {subject: {word: subject}, relation: {verb: verb}}
"""
BREAKS = [
    ("ends", "rules: [{id: grow, match: {x: {via: obj}}, do: {set: {x: {lemma: 'a{x.lemma}'}}}}]"),
    ("words-from-sentence", "rules: [{id: own, match: {x: {via: obj}}, emit: {relation: '='}}]"),
    (
        "words-from-sentence",
        "rules: [{id: own, match: {x: {via: obj}}, emit: {relation: {word: x, spelt: '='}}}]",
    ),
    ("negation", "spans: {verb: {}}"),
    ("negation", "disable: negate"),
    ("condition", "rules: [{id: embed, match: {x: {via: ccomp}}, do: {scope: {node: x, kind: embedded}}}]"),
    ("denial", "rules: [{id: embed, match: {x: {via: advcl}}, do: {scope: {node: x, kind: embedded}}}]"),
    ("renaming", "patterns: {subject: {form: {regex: '[^Z].*'}}}"),
    ("conjunction", "patterns: {chosen: {upos: VERB, lacks: conj}}"),
]


@pytest.fixture
def changed(tmp_path):
    def changed(change):
        (tmp_path / "sound.yaml").write_text(SOUND)
        (tmp_path / "changed.yaml").write_text(f"extends: sound.yaml\n{change}\n")
        return tmp_path / "changed.yaml"

    return changed


def broken_laws(grammar):
    return {verdict.law: verdict.broken for verdict in try_laws(grammar, 30) if verdict.broken}


def test_a_sound_grammar_obeys_every_law_on_trees_that_put_it_to_the_test(changed):
    verdicts = list(try_laws(Grammar(changed("")), 60))
    assert len(verdicts) == 9
    assert [verdict for verdict in verdicts if verdict.broken or verdict.trees < 5] == []


@pytest.mark.parametrize(("law", "change"), BREAKS)
def test_a_law_catches_the_grammar_that_breaks_it(changed, law, change):
    broken = broken_laws(Grammar(changed(change)))
    assert list(broken) == [law]
    assert len(broken[law].sentence) <= 5


class Moody(Grammar):
    runs = count()

    def extract(self, sentence, trace=None):
        return [replace(e, confidence=next(self.runs)) for e in super().extract(sentence, trace)]


class Careless(Grammar):
    def extract(self, sentence, trace=None):
        sentence.xpos[0] += "!"
        return super().extract(sentence, trace)


@pytest.mark.parametrize(("law", "kind"), [("deterministic", Moody), ("input-unchanged", Careless)])
def test_faults_that_no_rule_file_can_cause(changed, law, kind):
    assert list(broken_laws(kind(changed("")))) == [law]


def test_the_shrunk_tree_can_be_pasted_in_as_an_example_that_fails(changed):
    change = "spans: {verb: {}}"
    result = CliRunner().invoke(main, ["test", "--properties", "--trees", "20", str(changed(change))])
    assert result.exit_code == 1
    pasted = "\n".join(line for line in result.stdout.splitlines() if line.startswith("  "))
    assert CliRunner().invoke(main, ["test", str(changed(f"{change}\nexamples:\n{pasted}"))]).exit_code == 1
    assert (
        CliRunner().invoke(main, ["test", str(changed(f"examples:\n{pasted}"))]).stdout
        == "1 passed, 0 failed\n"
    )


def test_several_grammars_are_tried_by_workers_and_reported_in_order(changed):
    broken = changed("spans: {verb: {}}")
    sound = broken.with_name("sound.yaml")
    result = CliRunner().invoke(main, ["test", "--properties", "--trees", "20", str(broken), str(sound)])
    assert result.exit_code == 1
    before, _, after = result.stdout.partition("sound.yaml: laws that hold")
    assert "changed.yaml: the law `negation` is broken" in before
    assert "never: " in before
    assert after.endswith("17 passed, 1 failed\n")


def test_check_laws_raises_an_assertion_with_the_example(changed):
    tree = parse_tree("[nsubj cats/NOUN] purr/VERB")
    check_laws(Grammar(changed("")), tree)
    with pytest.raises(BrokenLaw, match='never: "cats; purr"'):
        check_laws(Grammar(changed("spans: {verb: {}}")), tree)


def test_the_spelling_of_a_multiword_token_is_no_change(changed):
    rows = [
        "1-2 Ada's _ _ _ _ _ _",
        "1 Ada Ada PROPN _ _ 3 nsubj",
        "2 has have AUX _ _ 3 aux",
        "3 left _ VERB _ _ 0 root",
    ]
    check_laws(Grammar(changed("")), parse_rows("".join(f"{row} _ _\n" for row in rows)))


def test_a_law_can_be_reworded_or_disabled(changed):
    change = "disable: [denial, negate]\nlaws: {negation: {becomes: '[advmod nie] WORD'}}"
    grammar = Grammar(changed(change))
    assert "denial" not in grammar.definitions.laws
    assert "nie" in broken_laws(grammar)["negation"].sentence.forms


@pytest.mark.parametrize("lang", ["en", "de", "es", "fr", "universal"])
def test_the_default_grammar_declares_every_law(lang):
    """That the shipped grammars obey them takes longer, so `.ci/run` checks it."""
    laws = load_grammar("facts", lang).definitions.laws
    assert list(laws) == ["negation", "condition", "denial", "renaming", "conjunction"]


def test_laws_reach_a_relation_in_the_authors_words(tmp_path):
    rule = """
extends: en/analysis
rules:
  - id: acquired
    match: {verb: {lemma: buy}, buyer: {from: verb, via: nsubj}, target: {from: verb, via: obj}}
    emit: {%s buyer: {word: buyer}, relation: acquired, target: {word: target}, implicit: yes}
"""
    for name, status, is_broken in (("careful", "status: verb,", False), ("careless", "", True)):
        (path := tmp_path / f"{name}.yaml").write_text(rule % status)
        verdict = next(each for each in try_laws(Grammar(path), 20) if each.law == "negation")
        assert bool(verdict.broken) == is_broken
        assert verdict.trees or is_broken
