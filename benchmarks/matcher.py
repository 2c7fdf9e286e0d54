"""Times the compiled matcher against spaCy's DependencyMatcher and DepEdit, on equal patterns.

    pip install spacy depedit
    python benchmarks/matcher.py TREEBANK.conllu

It writes the table to matcher.md.
"""

import gc
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

import click
import spacy
from depedit import DepEdit
from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from speed import machine

from oie import Sentence, load_grammar, read_conllu
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.engine.runtime.graph import Graph


class Node(NamedTuple):
    head: int | None = None
    """The number of an earlier node."""
    label: str | None = None
    upos: str | None = None
    lemma: str | None = None


VERB = Node(upos="VERB")
PATTERNS = {
    "adjective": [Node(upos="NOUN"), Node(0, "amod")],
    "subject and object": [VERB, Node(0, "nsubj"), Node(0, "obj")],
    "preposition": [VERB, Node(0, "nsubj"), Node(0, "obl"), Node(2, "case")],
    "copula": [Node(upos="NOUN"), Node(0, "cop"), Node(0, "nsubj")],
    "passive": [VERB, Node(0, "nsubj:pass"), Node(0, "aux:pass"), Node(0, "obl"), Node(3, "case")],
    "apposition": [Node(upos="PROPN"), Node(0, "appos", "NOUN")],
    "report": [Node(lemma="say"), Node(0, "nsubj"), Node(0, "ccomp"), Node(2, "nsubj")],
    "coordination": [VERB, Node(0, "nsubj"), Node(0, "conj", "VERB"), Node(2, "obj")],
}

CHARGED = "all at once, with our graph building"
PAGE = """# The matcher's speed

`python benchmarks/matcher.py {treebank}` writes this page. It times the compiled matcher against
spaCy's `DependencyMatcher` and DepEdit, on equal patterns of two to five words, in {words:,} words of text.
Each figure is CPU time on one core of {machine}, the best of three rounds.
Each tool gets its own objects ready made, and all three find the same number of matches.

| pattern | matches | ours, words a second | spaCy, times as long | DepEdit, times as long |
|---|--:|--:|--:|--:|
{rows}

Building a sentence's graph is done once for all rules, and costs far more than one pattern does. The last row
charges us for it, while the peers still get their objects free.
"""

Patterns = list[list[Node]]
Run = Callable[[], int]
"""Matches all sentences, and gives the number of matches."""


def given(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}


def ours(patterns: Patterns, sentences: list[Sentence], *, with_building: bool = False) -> Run:
    def test(node: Node) -> dict[str, object]:
        edge = {"from": f"n{node.head}", "via": {"exactly": node.label}} if node.label else {}
        return edge | given({"upos": node.upos, "lemma": node.lemma})

    matches = [{f"n{number}": test(node) for number, node in enumerate(nodes)} for nodes in patterns]
    rules = [{"id": f"r{n}", "match": match, "do": {"delete": []}} for n, match in enumerate(matches)]
    with TemporaryDirectory() as folder:
        (path := Path(folder, "patterns.yaml")).write_text(json.dumps({"rules": rules}))
        grammar = load_grammar(path)

    found = []

    def batches() -> Iterator[list[Graph]]:
        for start in range(0, len(sentences), SENTENCES_AT_ONCE):
            batch = sentences[start : start + SENTENCES_AT_ONCE]
            yield [grammar.graph(sentence, lambda rule, nodes: found.append(rule)) for sentence in batch]

    built = list(batches())

    def run() -> int:
        found.clear()
        for graphs in batches() if with_building else built:
            for stage in grammar.program.everything:
                stage.run(graphs)
        return len(found)

    return run


def spacy_matcher(patterns: Patterns, sentences: list[Sentence]) -> Run:
    vocab = spacy.blank("xx").vocab
    matcher = DependencyMatcher(vocab)
    for name, nodes in enumerate(patterns):
        pattern = [
            {
                "RIGHT_ID": f"n{number}",
                "RIGHT_ATTRS": given({"DEP": n.label, "POS": n.upos, "LEMMA": n.lemma}),
            }
            | ({"LEFT_ID": f"n{n.head}", "REL_OP": ">"} if n.label else {})
            for number, n in enumerate(nodes)
        ]
        matcher.add(f"r{name}", [pattern])
    docs = [
        Doc(
            vocab,
            words=s.forms,
            lemmas=[lemma.lower() for lemma in s.lemmas],
            pos=s.upos,
            deps=s.deprels,
            heads=[head - 1 if head else index for index, head in enumerate(s.heads)],
        )
        for s in sentences
    ]
    return lambda: sum(len(matcher(doc)) for doc in docs)


def depedit(patterns: Patterns, sentences: list[Sentence]) -> Run:
    editor, tokens, found = DepEdit(), [], []
    for nodes in patterns:
        tests = [given({"func": n.label, "upos": n.upos, "lemma": n.lemma}) for n in nodes]
        definitions = ";".join("&".join(f"{key}=/{value}/" for key, value in test.items()) for test in tests)
        edges = ";".join(
            f"#{n.head + 1}>#{number}" for number, n in enumerate(nodes, 1) if n.head is not None
        )
        editor.add_transformation(f"{definitions}\t{edges}\t#1:storage=x")
    # Keep the tokens that it reads, and count its matches instead of acting on them.
    editor.process_sentence = lambda read, stepwise: tokens.append(read)
    editor.execute_action = lambda results, *_: found.extend(results)
    for s in sentences:
        rows = enumerate(zip(s.forms, s.lemmas, s.upos, s.heads, s.deprels, strict=True), 1)
        editor.run_depedit(
            [f"{i}\t{f}\t{m.lower()}\t{u}\t_\t_\t{h}\t{d}\t_\t_" for i, (f, m, u, h, d) in rows]
        )

    def run() -> int:
        found.clear()
        for sentence in tokens:
            DepEdit.process_sentence(editor, sentence)
        return len(found)

    return run


def timed(run: Run) -> tuple[float, int]:
    gc.collect()
    start = process_time()
    count = run()
    return process_time() - start, count


@click.command(help=__doc__)
@click.argument("treebank", type=click.Path(exists=True))
def main(treebank: str) -> None:
    gc.disable()  # else one tool would pay for walking the others' objects
    sentences = list(read_conllu(treebank))
    words = sum(map(len, sentences))
    lines = []
    rows = {name: [nodes] for name, nodes in PATTERNS.items()} | {"all at once": list(PATTERNS.values())}
    rows[CHARGED] = rows["all at once"]
    for name, patterns in rows.items():
        runs = [ours(patterns, sentences, with_building=name == CHARGED)]
        runs += [prepare(patterns, sentences) for prepare in (spacy_matcher, depedit)]
        (own, count), *peers = [min(timed(run) for _ in range(3)) for run in runs]
        if any(found != count for _, found in peers):
            raise click.ClickException(f"{name}: we find {count}, the peers {[found for _, found in peers]}")
        ratios = " | ".join(f"{seconds / own:.1f}" for seconds, _ in peers)
        lines.append(f"| {name} | {count:,} | {round(words / own, -4):,.0f} | {ratios} |")
    page = PAGE.format(treebank=Path(treebank).name, words=words, machine=machine(), rows="\n".join(lines))
    Path(__file__).with_suffix(".md").write_text(page, "utf-8")
    click.echo(page)


if __name__ == "__main__":
    main()
