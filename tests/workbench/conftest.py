import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from oie.cli import main

GRAMMAR = """\
version: 1
stages: {emit: {run: first}}
rules:
  - id: share-subject
    match:
      first: {upos: VERB}
      subject: {from: first, via: nsubj}
      other: {from: first, via: conj}
    unless:
      - own: {from: other, via: nsubj}
    do:
      - link: {from: other, to: subject, as: nsubj}
  - id: verb-object
    match:
      verb: {upos: VERB, lacks: aux}
      subject: {from: verb, via: nsubj}
      object: {from: verb, via: obj}
    emit: {subject: {word: subject}, relation: {word: verb}, object: {word: object}}
  - id: shadowed
    match: {verb: {has: obj, lacks: aux}}
    emit: {relation: {word: verb}}
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command line, in a folder with `mine.yaml` and the example sentences."""
    shutil.copytree(Path(__file__).parents[2] / "examples", tmp_path, dirs_exist_ok=True)
    (tmp_path / "mine.yaml").write_text(GRAMMAR)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output if status else result.stdout

    return run
