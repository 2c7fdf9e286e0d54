import pytest

import oie
from oie.pipeline.conversion import choose_conversion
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
