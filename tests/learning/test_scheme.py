from hypothesis import given, settings
from hypothesis import strategies as st

from oie import parse_conllu
from oie.learning.facts import Fact, LabelledSentence, Slot
from oie.learning.scheme import MAX_FACTS, NEXT, Cue, count_held, decode, encode, read_cues, relation_tags
from oie.learning.silver import format_example, parse_example
from oie.learning.tree import Tree

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)


def fact(relation, *arguments, wording=""):
    slots = (Slot("object" if n else "subject", ids) for n, ids in enumerate(arguments))
    return Fact(Slot("relation", relation, wording), tuple(slots))


def round_trip(facts, sentence):
    rows = encode(facts, Tree(sentence))
    cues = read_cues(relation_tags(rows, len(sentence)))
    return decode(cues, lambda asked: [(rows[cue], 1.0) for cue in asked])


def test_the_example_of_the_thesis(sentence):
    kafka = sentence(
        "[nsubj Kafka/PROPN [acl born/VERB [obl [case in/ADP] Prague/PROPN]]] wrote/VERB [obj books/NOUN]"
    )
    rows = encode([fact((2, 3), (1,), (4,)), fact((5,), (1,), (6,))], Tree(kafka))
    assert relation_tags(rows, 6) == ["O", "B-R", "I-R", "O", "B-R", "O"]
    assert rows[Cue((2, 3))] == {1: "A1:subject", 2: "R", 3: "R", 4: "A2:object"}


def test_a_discontinuous_relation_survives_a_clause_inside_it(sentence):
    german = sentence(
        "[nsubj Er/PRON] [aux hat/AUX] [obj Brot/NOUN [acl [nsubj das/PRON] duftet/VERB]] gekauft/VERB"
    )
    outer, inner = fact((2, 6), (1,), (3,)), fact((5,), (3,))
    assert relation_tags(encode([outer], Tree(german)), 6) == ["O", "B-R", "O", "O", "O", "C-R"]
    assert set(round_trip([outer, inner], german)) == {outer, inner}


def test_one_verb_gives_every_pair_of_conjuncts(sentence):
    both = sentence("[nsubj A/PROPN [conj B/PROPN]] saw/VERB [obj C/PROPN [conj D/PROPN]]")
    facts = [fact((3,), (a,), (b,)) for a in (1, 2) for b in (4, 5)]
    assert set(round_trip(facts, both)) == set(facts)


def test_added_words_and_an_empty_subject_survive(sentence):
    words = sentence("saw/VERB [obj Ada/PROPN [appos pilot/NOUN]]")
    facts = [fact((1,), (), (2,)), fact((), (2,), (3,), wording="is")]
    assert round_trip(facts, words) == facts


def test_a_word_in_two_slots_is_counted_as_not_held(sentence):
    words = sentence("[nsubj A/PROPN] saw/VERB [obj B/PROPN] [conj left/VERB]")
    assert count_held(LabelledSentence(words, [fact((2,), (1,), (1, 3)), fact((4,), (1,))])) == 1


def test_a_tagger_that_always_wants_more_is_stopped():
    endless = {1: "R"} | dict.fromkeys(range(2, 12), NEXT)
    assert len(decode([Cue((1,))], lambda cues: [(endless, 1.0)] * len(cues))) == MAX_FACTS


@st.composite
def random_sentences(draw):
    order = draw(st.permutations(range(1, draw(st.integers(4, 12)) + 1)))
    heads = {word: draw(st.sampled_from(order[:at] or [0])) for at, word in enumerate(order)}
    tags = st.sampled_from(["VERB", "AUX", "NOUN"])
    rows = (f"{n}\tw{n}\t_\t{draw(tags)}\t_\t_\t{heads[n]}\tdep\t_\t_\n" for n in sorted(heads))
    return parse_conllu("".join(rows))[0]


@st.composite
def holdable(draw):
    """Relations share no word, nor do a fact's slots, and each fact of a relation has a word of its own."""
    sentence = draw(random_sentences())
    words = draw(st.permutations(range(1, len(sentence) + 1)))
    facts = []
    for relation in [words[: draw(st.integers(1, 2))], words[2:3]][: draw(st.integers(1, 2))]:
        free = draw(st.permutations([word for word in words if word not in relation]))
        count = draw(st.integers(1, min(3, len(free))))
        for own in free[:count]:
            slots = {word: draw(st.integers(0, 2)) for word in free[count:]} | {own: 2}
            arguments = (tuple(sorted(w for w in slots if slots[w] == n)) for n in (1, 2))
            facts.append(fact(tuple(sorted(relation)), *arguments))
    return sentence, facts


@seeded
@given(holdable())
def test_tags_give_the_facts_back(case):
    sentence, facts = case
    restored = round_trip(facts, sentence)
    assert len(restored) == len(facts)
    assert set(restored) == set(facts)


@st.composite
def any_examples(draw):
    sentence = draw(random_sentences())
    ids = st.sets(st.integers(1, len(sentence))).map(lambda words: tuple(sorted(words)))
    wordings = st.sampled_from(["", "is", "is {}", "a | b = c"])
    roles = st.sampled_from(["subject", "object", "prep_à cause", "a|b,c%"])
    arguments = st.lists(st.builds(Slot, roles, ids, wordings), min_size=1, max_size=3).map(tuple)
    facts = st.builds(Fact, st.builds(Slot, st.just("relation"), ids, wordings), arguments, st.just(1.0))
    return LabelledSentence(sentence, draw(st.lists(facts, max_size=3)), draw(st.booleans()))


@seeded
@given(any_examples())
def test_the_file_holds_even_what_the_tags_cannot(example):
    restored = parse_example(*parse_conllu(format_example(example)))
    assert (restored.facts, restored.complete) == (example.facts, example.complete)
