import random

import networkx as nx
import pytest

import oie
from oie.data.folders import GRAMMARS
from oie.pipeline.conversion import choose_conversion, convert
from oie.reading import build_sentence
from oie.writing.conllu import annotated

CLEARNLP = "[nsubj Ada/PROPN] [aux did/AUX/do] [neg not/PART] live/VERB [prep in/ADP [pobj Rome/PROPN]]"
UD_V1 = "[nsubj Ada/PROPN] [aux did/AUX/do] [neg not/PART] live/VERB [nmod [case in/ADP] Rome/PROPN]"
UD_V2 = "[nsubj Ada/PROPN] [aux did/AUX/do] [advmod not/PART] live/VERB [obl [case in/ADP] Rome/PROPN]"
TIGER = "[sb Ada/PROPN] hat/AUX/haben [oc [ng nicht/PART] [oa Rom/PROPN] besucht/VERB/besuchen]"
STRAY = "[nsubj Ada/PROPN] saw/VERB [dobj Rome/PROPN]"
UNKNOWN = "[SBJ Ada/PROPN] saw/VERB [OBJ Rome/PROPN]"


@pytest.mark.parametrize(
    ("trees", "name"),
    [
        ([CLEARNLP], "clearnlp"),
        ([UD_V1], "ud-v1"),
        ([TIGER], "tiger"),
        ([UD_V1, CLEARNLP], "clearnlp"),
        ([UD_V2], None),
        ([UD_V2, UD_V2, STRAY], None),
        ([UNKNOWN], None),
    ],
)
def test_the_labels_choose_the_conversion(trees, name):
    chosen = choose_conversion(list(map(oie.parse_tree, trees)), oie.load_grammar().unknown_labels)
    assert (chosen and chosen.stem) == name


@pytest.mark.parametrize(("tree", "lang"), [(CLEARNLP, "en"), (UD_V1, "en"), (TIGER, "de")])
def test_a_converted_file_keeps_its_negation_and_its_ids(tree, lang):
    sentence = oie.parse_tree(tree)
    # More than one chunk, and only the first is looked at.
    facts = oie.extract(annotated(sentence, []) * 300, lang=lang)
    assert len(facts) == 300
    assert facts[-1].negated
    assert sentence.forms[facts[-1].arguments[1].head - 1] in ("Rome", "Rom")


def test_a_grammar_for_the_other_scheme_gets_it_unconverted(tmp_path):
    (tmp_path / "own.yaml").write_text("""
labels: [sb, oc, ng, oa]
rules:
  - id: subject
    match: {verb: {}, subject: {from: verb, via: sb}}
    emit: {subject: {word: subject}, relation: {word: verb}}
""")
    assert list(map(str, oie.extract(oie.parse_tree(TIGER), tmp_path / "own.yaml"))) == ["Ada; hat"]


def random_sentence(chance, examples):
    """Any tree at all, crossing edges included, over the labels and words of a few examples."""
    words = [word for s in examples for word in zip(s.forms, s.lemmas, s.upos, s.feats, strict=True)]
    labels = [label for s in examples for label in s.deprels if label != "root"] or ["dep"]
    size = chance.randint(2, 9)
    order = chance.sample(range(1, size + 1), size)
    heads = {word: chance.choice(order[:place] or [0]) for place, word in enumerate(order)}
    forms, lemmas, upos, feats = map(list, zip(*chance.choices(words, k=size), strict=True))
    return build_sentence(
        forms=forms,
        lemmas=lemmas,
        upos=upos,
        xpos=["_"] * size,
        feats=feats,
        heads=[heads[word] for word in sorted(heads)],
        deprels=[chance.choice(labels) if heads[word] else "root" for word in sorted(heads)],
    )


@pytest.mark.parametrize(
    "conversion", sorted(GRAMMARS.glob("*/conversion/*.yaml")), ids=lambda path: path.stem
)
def test_whatever_a_parser_makes_becomes_a_tree_in_ud(conversion):
    grammar, chance = oie.load_grammar(conversion), random.Random(1)
    definitions = grammar.definitions
    trees = [example.tree for placed in definitions.rules.values() for example in placed.rule.examples]
    examples = [oie.parse_tree(tree, definitions.usual_tags) for tree in trees if tree]
    examples = [example for example in examples if not grammar.unknown_labels(example)]
    unknown_labels = oie.load_grammar("rules/base").unknown_labels
    for _ in range(1000):
        sentence = random_sentence(chance, chance.sample(examples, 2))
        converted = convert(sentence, conversion)
        assert nx.is_tree(nx.MultiGraph(list(enumerate(converted.heads, 1)))), annotated(sentence, [])
        assert not unknown_labels(converted), annotated(sentence, [])


def test_a_conversion_that_ties_a_loop_refuses_the_sentence(tmp_path):
    (tmp_path / "loop.yaml").write_text("""
labels: [root, nsubj]
rules:
  - id: loop
    match: {verb: {upos: VERB}, subject: {from: verb, via: nsubj}}
    do: [{attach: {node: verb, to: subject, as: nsubj}}]
""")
    with pytest.raises(oie.InputError, match="from loop leaves this sentence without a tree"):
        convert(oie.parse_tree("[nsubj Ada/PROPN] left/VERB"), tmp_path / "loop.yaml")
