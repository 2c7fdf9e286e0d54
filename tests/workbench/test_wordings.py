import pytest
from click.testing import CliRunner

from oie import OieError
from oie.cli.wordings import command

GRAMMAR = """
extends: en/roles
relations:
  acquired:
    words: buy
    roles:
      buyer: {from: subject}
      target: {from: object}
"""


def clause(subject, verb, other, negation=False):
    rows = [
        (subject, subject, "PROPN", 2, "nsubj"),
        (f"{verb}s", verb, "VERB", 0, "root"),
        (other, other, "PROPN", 2, "obj"),
        *[("never", "never", "ADV", 2, "advmod")] * negation,
    ]
    return "".join(
        f"{id}\t{form}\t{lemma}\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n"
        for id, (form, lemma, tag, head, label) in enumerate(rows, 1)
    )


@pytest.fixture
def wordings(tmp_path):
    def run(clauses, grammar=GRAMMAR):
        (tmp_path / "deals.yaml").write_text(grammar)
        (tmp_path / "news.conllu").write_text("\n".join(clause(*each) for each in clauses) + "\n")
        files = [str(tmp_path / name) for name in ("deals.yaml", "news.conllu")]
        result = CliRunner().invoke(command, [*files, "--lang", "en"], catch_exceptions=False)
        return [line for line in result.stdout.splitlines() if line.startswith("- ")]

    return run


DEALS = [("Acme", "buy", "Zenith"), ("Orbit", "buy", "Nadir")]


def test_the_wording_that_joins_most_pairs_comes_first(wordings):
    others = [("Zenith", "join", "Acme"), ("Acme", "own", "Zenith"), ("Orbit", "own", "Nadir")]
    assert wordings(DEALS + others) == [
        "- {words: own, from: {buyer: subject, target: object}}",
        "- {words: join, from: {buyer: object, target: subject}}",
    ]


def test_other_pairs_and_negated_events_are_no_evidence(wordings):
    assert wordings([*DEALS, ("Acme", "sue", "Nadir"), ("Acme", "own", "Zenith", True)]) == []


def test_a_line_can_be_pasted_and_is_then_no_longer_listed(wordings):
    corpus = [*DEALS, ("Zenith", "join", "Acme")]
    [line] = wordings(corpus)
    assert wordings(corpus, f"{GRAMMAR}    also:\n      {line}\n") == []


def test_a_grammar_needs_relations(wordings):
    with pytest.raises(OieError, match="has no `relations`"):
        wordings(DEALS, "extends: en/roles")
