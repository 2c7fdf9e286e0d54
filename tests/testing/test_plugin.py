import subprocess
import sys

RULES = """\
rules:
  - id: clause
    match: {verb: {}, subject: {from: verb, via: nsubj}}
    emit: {subject: {word: subject}, relation: {word: verb}}
    examples:
      - {tree: "[nsubj cats] purr", gives: cats; purr}
      - {tree: "[nsubj cats] purr", gives: dogs; bark}
"""


def test_each_example_is_a_test_and_other_yaml_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    (tmp_path / "mine.yaml").write_text(RULES)
    (tmp_path / "compose.yaml").write_text("services: {}")
    command = [sys.executable, "-m", "pytest", "-p", "oie.testing.plugin"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in output
    assert "FAILED mine.yaml::clause[7]" in output
    assert "missing: dogs; bark" in output
