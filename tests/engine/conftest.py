from textwrap import dedent

import pytest

from oie import load_grammar, parse_tree


@pytest.fixture
def load(tmp_path):
    """A grammar from the text of its file, and of the files beside it."""

    def load(text, **others):
        for name, content in {"grammar": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(dedent(content).lstrip("\n"), "utf-8")
        return load_grammar(tmp_path / "grammar.yaml")

    return load


@pytest.fixture
def tree(load):
    usual_tags = load("rules: []").definitions.usual_tags | {"conj": "NOUN"}
    return lambda text: parse_tree(text, usual_tags)


@pytest.fixture
def gives(load, tree):
    return lambda text, sentence, **others: list(map(str, load(text, **others).extract(tree(sentence))))
