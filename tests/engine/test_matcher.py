"""The compiled matcher against the plain one, on random patterns and graphs."""

import json
import os
from collections import defaultdict
from random import Random

import pytest

from oie.reading import build_sentence
from oie.testing.plain_matcher import plain_matches

PATTERNS = int(os.environ.get("OIE_FUZZ_FACTOR", 1)) * 60
LABELS = ["nsubj", "nsubj:pass", "conj", "obj", "prep_in"]
VIAS = [
    *LABELS,
    *["any", "root", "prep_*", "conj|obj", "conj*", "conj+", "any+", "obj? nsubj", "conj* any", "conj? obj*"],
    *[
        ["obj", "nsubj"],
        {"exactly": "nsubj"},
        {"not": "conj"},
        {"not": {"exactly": "nsubj"}},
        {"in": "roles"},
    ],
]
SINGLE = [via for via in VIAS if not isinstance(via, str) or via == "prep_*" or not set(via) & set("*+?")]
HEADER = {
    "labels": ["prep_*"],
    "marks": {"seen": ""},
    "lexicons": {"words": ["a", "B"], "none": [], "roles": ["obj", "conj"]},
}


def random_test(random, scope, depth, patterns, has_edge=False):
    def inner(**options):
        return random_test(random, scope, depth - 1, patterns, **options)

    def neighbour():
        return random.choice(LABELS) if random.random() < 0.3 else inner(has_edge=True)

    choices = {
        "upos": lambda: random.choice(["NOUN", ["NOUN", "VERB"], {"not": "VERB"}]),
        "lemma": lambda: random.choice(["a", {"in": "words"}, {"regex": "[a-b]"}, {"not": {"in": "none"}}]),
        "word": lambda: random.choice(["b", {"in": "none"}, {"same": random.choice(scope)}]),
        "Case": lambda: random.choice(["Nom", "present", "absent", {"same": random.choice(scope)}]),
        "marks": lambda: {"seen": random.choice(["yes", "absent", {"not": "twice"}])},
        **{key: lambda: random.choice(scope) for key in ("before", "after", "just-before", "just-after")},
        **{key: lambda: random.choice(scope) for key in ("same", "besides")},
    }
    if depth:
        choices |= dict.fromkeys(["has", "lacks", "under"], neighbour)
        choices |= dict.fromkeys(["next", "previous"], inner)
        choices |= dict.fromkeys(["is", "not"], lambda: random.choice([*patterns, "seen", inner()]))
        choices["any"] = lambda: [inner(), inner()]
    keys = [*choices, *(["has", "lacks", "under", "is", "not", "any"] if depth else [])]
    test = {key: choices[key]() for key in random.sample(keys, random.choice([0, 0, 1, 1, 2]))}
    if has_edge or random.random() < 0.3:
        test["via"] = random.choice(VIAS if has_edge else SINGLE)
        test |= random.choice([{}, {}, {}, {"shared": "yes"}, {"shared": "no"}, {"side": "left"}])
    return test


def random_block(random, outer, prefix, depth, patterns, binds=True):
    names = [f"{prefix}{number}" for number in range(random.choice([1, 1, 2, 2 if outer else 3]))]
    scope = [*outer, *names]
    block = {}
    for name in names + random.sample(outer, min(len(outer), random.random() < 0.2)):
        others = [other for other in scope if other != name]
        has_edge = bool(others) and random.random() < 0.7
        block[name] = random_test(random, others or scope, 2, patterns, has_edge)
        if has_edge:
            block[name][random.choice(["from", "from", "to"])] = random.choice(others)

    def part(letter, binds):
        return random_block(random, scope, prefix + letter, depth - 1, patterns, binds)

    if depth and random.random() < 0.25:
        block["unless"] = part("u", False)
    if depth and random.random() < 0.15:
        block["any"] = [part("a", False), part("a", False)]
    if depth and binds and random.random() < 0.3:
        block["optional"] = [part("o", True), part("p", True)][: random.choice([1, 2])]
    if binds and random.random() < 0.2:
        test = random_test(random, scope, 1, patterns, has_edge=True)
        block["all"] = {f"{prefix}s": test | {"from": random.choice(scope)}}
    return block


def random_change(random, graph):
    one, other = random.choices(graph.nodes, k=2)
    label, every = random.choice(LABELS), defaultdict(lambda: True)
    method, *arguments = random.choice(
        [
            (graph.set_feature, "Case", random.choice(["Nom", ""])),
            (graph.set_column, "upos", random.choice(["NOUN", "VERB"])),
            (graph.set_column, random.choice(["form", "lemma"]), random.choice("abc")),
            (graph.attach, other, label),
            (graph.relabel, other, every, label),
            (graph.unlink, other, every),
            (random.choice([graph.hand_heads, graph.hand_dependents]), other, every, random.random() < 0.5),
            (random.choice([graph.absorb, graph.merge]), other),
        ]
    )
    method(one, *arguments)


def random_graph(random, grammar, is_rewritten):
    size = random.randint(1, 5)
    order = random.sample(range(1, size + 1), size)
    head_of = {word: random.choice(order[:place] or [0]) for place, word in enumerate(order)}
    heads = [head_of[word] for word in sorted(order)]
    sentence = build_sentence(
        forms=random.choices("aAbc", k=size),
        lemmas=random.choices("aBc", k=size),
        upos=random.choices(["NOUN", "VERB"], k=size),
        xpos=["_"] * size,
        feats=random.choices(["_", "Case=Nom", "Case=Acc,Nom", "Case=Acc"], k=size),
        heads=heads,
        deprels=[random.choice(LABELS) if head else "root" for head in heads],
    )
    graph = grammar.graph(sentence)
    if is_rewritten:
        if random.random() < 0.3:
            graph.add("a", "a", "NOUN", random.randint(0, size) + 0.25)
        for _ in range(random.randint(1, 5)):
            graph.link(random.choice(graph.nodes), random.choice(graph.nodes), random.choice(LABELS))
            graph.set_mark(random.choice(graph.nodes), "seen", random.choice(["yes", "twice", ""]))
        for _ in range(random.randint(0, 3)):
            random_change(random, graph)
    return graph


def ids(bound):
    return [node.id for node in bound] if isinstance(bound, list | tuple) else bound and bound.id


@pytest.mark.parametrize("is_rewritten", [False, True], ids=["trees", "shared edges and cycles"])
def test_compiled_matcher_fires_for_the_same_nodes_in_the_same_order(load, is_rewritten):
    fired, with_matches = [], 0
    for seed in range(PATTERNS):
        random = Random(f"{seed} {is_rewritten}")
        patterns = {"p": random_test(random, ["it"], 1, [])}
        patterns["q"] = random_test(random, ["it"], 2, ["p"])
        while json.dumps(match := random_block(random, [], "x", 2, list(patterns))).count('"x') > 25:
            pass
        rule = {"id": "r", "match": match, "emit": {"relation": "r"}}
        grammar = load(json.dumps(HEADER | {"patterns": patterns, "rules": [rule]}))
        for _ in range(6):
            fired.clear()
            graph = random_graph(random, grammar, is_rewritten)
            graph.trace = lambda _, bound: fired.append({name: ids(nodes) for name, nodes in bound.items()})
            grammar.run(grammar.program.everything, graph)
            assert fired == plain_matches(grammar.program.rules["r"].match, graph), (seed, patterns, match)
            with_matches += bool(fired)
    assert with_matches > PATTERNS


def test_a_guard_never_keeps_a_rule_from_firing(load):
    fired, spared = [], 0
    for seed in range(PATTERNS // 30):
        random = Random(seed)
        patterns = {"p": random_test(random, ["it"], 1, [])}
        matches = [random_block(random, [], "x", 1, ["p"], binds=False) for _ in range(100)]
        rules = [{"id": f"r{n}", "match": match, "do": {"delete": []}} for n, match in enumerate(matches)]
        grammar = load(json.dumps(HEADER | {"patterns": patterns, "rules": rules}))
        for _ in range(300):
            graph = random_graph(random, grammar, is_rewritten=random.random() < 0.8)
            graph.trace = lambda rule, _: fired.append(rule)
            for id, rule in grammar.program.rules.items():
                if not all(graph.traits & need for need in grammar.program.needs.get(id, [0])):
                    grammar.program.call(rule.function, graph)
                    spared += 1
            assert not fired, seed
    assert spared > 100 * PATTERNS
