"""A toy language, regular enough to be learnt in a second."""

from random import Random

import pytest

from oie import load_grammar, parse_conllu, parse_tree
from oie.learning.facts import LabelledSentence

NOUNS = ["cats", "dogs", "farmers", "pilots", "boats", "apples", "books", "children"]
VERBS = ["chased", "found", "painted", "sold", "carried"]


def as_conllu(tree):
    s = parse_tree(tree)
    columns = zip(s.forms, s.lemmas, s.upos, s.xpos, s.feats, s.heads, s.deprels, strict=True)
    return "".join("\t".join(map(str, [n, *row, "_", "_"])) + "\n" for n, row in enumerate(columns, 1)) + "\n"


def toy_tree(random):
    def phrase(label, more=""):
        return f"[{label} {random.choice(['', '[det the/DET]', '[amod old/ADJ]'])} {noun()} {more}]"

    def noun():
        return f"{random.choice(NOUNS)}/NOUN"

    verb = f"{random.choice(['', '[aux have/AUX]'])} {random.choice(VERBS)}/VERB"
    second = random.choice(["", "", f"[conj [cc and/CCONJ] {noun()}]"])
    place = random.choice(["", f"[obl [case near/ADP] {noun()}]"])
    return f"{phrase('nsubj')} {verb} {phrase('obj', second)} {place} [punct ./PUNCT]"


@pytest.fixture(scope="session")
def sentence():
    """Makes a sentence that has CoNLL-U lines from a tree in brackets."""
    return lambda tree: parse_conllu(as_conllu(tree))[0]


@pytest.fixture(scope="session")
def toy_text():
    random = Random(0)
    return "".join(as_conllu(toy_tree(random)) for _ in range(260))


@pytest.fixture(scope="session")
def toy(toy_text):
    """Examples to train on, and others to test on."""
    grammar = load_grammar("clauses", "en")
    examples = [LabelledSentence.of(one, grammar.extract(one)) for one in parse_conllu(toy_text)]
    return examples[:220], examples[220:]


@pytest.fixture(scope="session")
def recall():
    """The share of the examples' facts that an extractor gives word for word."""

    def measure(extractor, examples):
        wanted = [(e.sentence, str(one)) for e in examples for one in e.extractions()]
        return sum(text in map(str, extractor.extract(s)) for s, text in wanted) / len(wanted)

    return measure
