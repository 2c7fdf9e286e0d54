"""Generated clauses whose polarity is worked out here, from the textbook table, and not by the grammar."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oie

UP, DOWN, FLAT = 1, -1, 0
# A quantifier's monotonicity in its noun, and in the rest of the clause.
QUANTIFIERS = {
    "[det some]": (UP, UP),
    "[det every]": (DOWN, UP),
    "[det all]": (DOWN, UP),
    "[det no]": (DOWN, DOWN),
    "[amod few]": (DOWN, DOWN),
    "[amod most]": (FLAT, UP),
    "[nummod three]": (FLAT, FLAT),
}
PREPOSITIONS = {"with": UP, "without": DOWN}
NEGATIONS = {"": UP, "[aux did] [advmod not/PART]": DOWN, "[advmod never]": DOWN}
GRAMMARS = {name: oie.load_grammar(name, "en") for name in ("stanford", "stanford-entailed")}
USUAL_TAGS = GRAMMARS["stanford"].definitions.usual_tags


@st.composite
def phrases(draw, name, outside, polarities, depth=0):
    """A noun phrase and its monotonicity in the clause. Notes the polarity of each word that could go."""
    quantifier = draw(st.sampled_from(list(QUANTIFIERS)))
    inside, scope = QUANTIFIERS[quantifier]
    inside *= outside
    adjective = draw(st.sampled_from([f"{name}ish", "fake"]))
    polarities[f"{name}ish"] = inside
    words = f"{quantifier} [amod {adjective}] {name}"
    if depth < 2 and draw(st.booleans()):
        preposition = draw(st.sampled_from(list(PREPOSITIONS)))
        inner, _ = draw(phrases(f"{name}x", inside * PREPOSITIONS[preposition], polarities, depth + 1))
        polarities[f"{name}x"] = inside
        words += f" [nmod [case {preposition}] {inner}]"
    return words, scope


@st.composite
def clauses(draw):
    polarities = {"fake": FLAT}
    subject, scope = draw(phrases("cat", UP, polarities))
    negation = draw(st.sampled_from(list(NEGATIONS)))
    scope *= NEGATIONS[negation]
    object, object_scope = draw(phrases("rat", scope, polarities))
    # An exact number in the object is read as not reaching over the verb, as in the original.
    polarities["home"] = polarities["quickly"] = scope * (object_scope or UP)
    verb = "[advmod quickly] chased/VERB/Tense=Past"
    return f"[nsubj {subject}] {negation} {verb} [obj {object}] [obl [case at] home]", polarities


@pytest.mark.parametrize("grammar", GRAMMARS)
@settings(max_examples=300, derandomize=True, deadline=None)
@given(clauses())
def test_nothing_is_deleted_in_a_downward_or_non_monotone_position(grammar, clause):
    tree, polarities = clause
    sentence = oie.parse_tree(tree, USUAL_TAGS)
    extractions = GRAMMARS[grammar].extract(sentence)
    assert extractions
    for extraction in extractions:
        kept = {
            0,
            *extraction.relation.ids,
            *(id for argument in extraction.arguments for id in argument.ids),
        }
        for id, (form, head) in enumerate(zip(sentence.forms, sentence.heads, strict=True), 1):
            if id not in kept and head in kept:
                assert polarities.get(form) == UP, f"`{form}` is missing from {extraction}"


def triples(grammar, tree):
    return [str(extraction) for extraction in GRAMMARS[grammar].extract(oie.parse_tree(tree, USUAL_TAGS))]


def test_shorter_triples_come_only_on_request():
    tree = "[nsubj [det all] [amod young] rabbits] [advmod happily] drink/VERB [obj [amod fresh] milk]"
    assert triples("stanford", tree) == ["all young rabbits; happily drink; fresh milk"]
    assert sorted(triples("stanford-entailed", tree)) == [
        "all young rabbits; drink; fresh milk",
        "all young rabbits; drink; milk",
        "all young rabbits; happily drink; fresh milk",
        "all young rabbits; happily drink; milk",
    ]


def test_the_shorter_triples_of_a_match_are_capped():
    adjectives = " ".join(f"[amod a{number}]" for number in range(12))
    assert len(triples("stanford-entailed", f"[nsubj we/PRON] saw/VERB [obj {adjectives} cats]")) == 64


def test_an_infinitive_takes_the_object_or_else_the_subject():
    infinitive = "[xcomp [mark to/PART] sell [obj maps]]"
    assert "Bo; sell; maps [command]" in triples(
        "stanford", f"[nsubj Ada/PROPN] urged/VERB/urge [obj Bo/PROPN] {infinitive}"
    )
    assert "Ada; sell; maps [intention]" in triples(
        "stanford", f"[nsubj Ada/PROPN] plans/VERB/plan {infinitive}"
    )


def test_the_name_of_an_institution_is_not_taken_apart():
    assert triples("stanford", "Bank/PROPN [nmod [case of] Japan/PROPN]") == []
