"""stages and glossary."""

from pathlib import Path

GRAMMAR = """\
public: yes
marks: {heard: Makes a sound.}
patterns: {loud: {doc: "Is heard, or | shouts.", is: heard}}
rules:
  - {id: hear, match: {x: {is: predicate}}, do: {mark: {x: heard}}}
  - {id: give, match: {x: {is: loud}}, emit: {relation: {word: x}}}
"""


def test_stages_with_their_rules_and_marks(run):
    Path("r.yaml").write_text(GRAMMAR)
    lines = [line for line in run("stages", "r.yaml").splitlines() if line.startswith(" ")]
    assert lines == [
        "  rules: hear",
        "  reads: predicate",
        "  sets:  heard",
        "  rules: give",
        "  reads: heard",
    ]


def test_a_glossary_has_only_public_names(run):
    Path("r.yaml").write_text(GRAMMAR)
    Path("more.yaml").write_text("extends: r.yaml\npatterns: {quiet: {not: loud}}")
    output = run("glossary", "more.yaml")
    assert "| `loud` | Is heard, or \\| shouts. | `r.yaml` |" in output
    assert "quiet" not in output


def test_the_manual_has_the_present_glossary(run):
    page = Path(__file__).parents[2] / "docs" / "glossary.md"
    output = run("glossary")
    assert "` |  | `" not in output, "a public name has no `doc`"
    assert page.read_text("utf-8") == output, "run: oie-rules glossary > docs/glossary.md"
