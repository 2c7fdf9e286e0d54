import gc
import json
import pickle
import zipfile

import pytest
from msgspec.structs import replace

from oie import Grammar, InputError, OieError, extract, load_grammar, load_model
from oie.learning.crf.thesis import WordTagging
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import Fact, LabelledSentence, Slot
from oie.learning.learners import fit
from oie.learning.scheme import Cue
from oie.learning.tree import Tree
from oie.testing.laws import laws_of


@pytest.fixture(scope="module")
def extractor(toy):
    return ModelExtractor(fit(toy[0]), "en")


def test_it_imitates_its_teacher(extractor, toy, recall):
    assert any(len(example.facts) > 1 for example in toy[1])
    assert recall(extractor, toy[1]) > 0.95
    assert all(0.3 < found.confidence <= 1 for found in extractor.extract(toy[1][0].sentence))


def test_a_delexicalised_model_reads_another_language(toy, sentence):
    model = fit(toy[0], variant="delexicalised")
    assert b"chased" not in b"".join(model.parts.values())
    finnish = sentence("[nsubj Kissat/NOUN] löysivät/VERB [obj [amod vanhat/ADJ] kirjat/NOUN]")
    assert list(map(str, ModelExtractor(model).extract(finnish))) == ["Kissat; löysivät; vanhat kirjat"]


def test_the_features_of_the_thesis_learn_too(toy, recall):
    simple = [example for example in toy[1] if len(example.facts) == 1]
    assert recall(ModelExtractor(fit(toy[0], variant="thesis")), simple) > 0.9


def test_the_features_of_the_thesis_are_those_of_its_tables(sentence):
    tagging = WordTagging(Tree(sentence("[nsubj Cats/NOUN] sleep/VERB")))
    ((_, items, _),) = tagging.sequences(Cue((2,)), {})
    own = "0:pos=NOUN 0:dep=nsubj 0:posf=VERB 0:noun 0:relf 0:path index1 indexlast2"
    following = "1:pos=VERB 1:dep=root 1:posf= 1:verb 1:root 1:child 1:nsubj 1:rel"
    assert sorted(items[0]) == sorted(f"{own} {following}".split())


def test_a_saved_and_a_pickled_model_give_the_same(extractor, toy, tmp_path):
    extractor.save(tmp_path / "m.oie")
    copies = load_model(tmp_path / "m.oie", "en"), pickle.loads(pickle.dumps(extractor))
    gc.collect()
    for copy in copies:
        assert all(copy.extract(one.sentence) == extractor.extract(one.sentence) for one in toy[1])


def test_training_on_nothing_is_refused(toy):
    for examples in [], [LabelledSentence(toy[0][0].sentence, [])], [replace(toy[0][0], complete=False)]:
        with pytest.raises(OieError, match="nothing to learn from"):
            fit(examples)


def test_one_short_sentence_is_enough_to_train_on(toy, sentence):
    short = sentence("[nsubj Cats/NOUN] sleep/VERB")
    model = ModelExtractor(fit([LabelledSentence.of(short, extract(short, lang="en"))]))
    assert list(map(str, model.extract(short))) == ["Cats; sleep"]
    assert all(found.relation.text for one in toy[1] for found in model.extract(one.sentence))


def test_a_file_that_is_cut_short_is_refused(extractor, tmp_path):
    extractor.save(file := tmp_path / "m.oie")
    whole = file.read_bytes()
    for size in 0, 10, len(whole) // 2, len(whole) - 30:
        file.write_bytes(whole[:size])
        with pytest.raises(InputError, match="not a model of oie-rules, or it is damaged"):
            load_model(file)


def test_weights_that_are_cut_short_never_reach_crfsuite(extractor, tmp_path):
    parts = extractor.model.parts
    with (tmp_path / "m.oie").open("wb") as out:
        replace(extractor.model, parts=parts | {"near": parts["near"][:500]}).write(out)
    with pytest.raises(InputError, match="damaged"):
        load_model(tmp_path / "m.oie")


def test_a_newer_version_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "m.oie", "w") as archive:
        archive.writestr("model.json", json.dumps({"format": "oie-rules model", "version": 9}))
    with pytest.raises(InputError, match="version 9"):
        load_model(tmp_path / "m.oie")


def test_a_missing_folder_is_reported(extractor, tmp_path):
    with pytest.raises(OieError, match="cannot be written"):
        extractor.save(tmp_path / "missing" / "m.oie")


def test_a_sentence_past_the_limit_is_refused(extractor, sentence):
    with pytest.raises(InputError, match="1,001 words"):
        extractor.extract(sentence("go/VERB" + " [obj x/NOUN]" * 1000))


@pytest.mark.parametrize(
    ("helpers", "relation", "negated", "modality"),
    [
        ("[aux have/AUX] [advmod never/ADV]", "have never sold", True, None),
        ("[aux may/AUX] [aux have/AUX]", "may have sold", False, "possible"),
    ],
)
def test_words_that_it_never_saw_still_negate_and_hedge(
    extractor, sentence, helpers, relation, negated, modality
):
    (found,) = extractor.extract(sentence(f"[nsubj cats/NOUN] {helpers} sold/VERB [obj boats/NOUN]"))
    assert (found.relation.text, found.negated, found.modality) == (relation, negated, modality)


def test_a_reported_clause_is_not_asserted(sentence):
    report = sentence(
        "[nsubj pilots/NOUN] said/VERB/say [ccomp [nsubj cats/NOUN] sold/VERB [obj boats/NOUN]]"
    )
    extractor = ModelExtractor(
        fit([LabelledSentence.of(report, extract(report, "clauses", lang="en"))] * 3), "en"
    )
    (found,) = [one for one in extractor.extract(report) if one.relation.text == "sold"]
    assert (found.asserted, found.context[0].kind) == (False, "attribution")


def test_it_does_not_depend_on_the_subtypes_of_one_parser(extractor, sentence):
    tree = "[nsubj cats/NOUN] sold/VERB [obj boats/NOUN] [obl [case near/ADP] dogs/NOUN]"
    (found,) = extractor.extract(sentence(tree.replace("[obl", "[obl:mod")))
    assert [str(found)] == list(map(str, extract(sentence(tree), "clauses", lang="en")))


def test_it_learns_the_order_in_which_its_teacher_writes_a_relation(sentence):
    tree = "[nsubj Brot/NOUN] {}/VERB/VerbForm=Part [aux wurde/AUX/VerbForm=Fin]"
    fact = Fact(Slot("relation", (2, 3), "wurde gekauft"), (Slot("subject", (1,)),))
    model = ModelExtractor(fit([LabelledSentence(sentence(tree.format("gekauft")), [fact])] * 3), "de")
    (found,) = model.extract(sentence(tree.format("gebacken")))
    assert (found.relation.text, found.relation.ids) == ("wurde gebacken", (3, 2))


def test_it_does_not_split_what_the_rules_keep_whole(extractor, sentence):
    tree = "[nsubj cats/NOUN] sold/VERB [obj boats/NOUN [conj [cc or/CCONJ] books/NOUN]]"
    assert len(extractor._predictor.predict(Tree(sentence(tree)))) == 2
    assert list(map(str, extractor.extract(sentence(tree)))) == ["cats; sold; boats or books"]


def test_the_laws_of_negation_condition_and_denial_hold(extractor, toy):
    class WithModel(Grammar):
        def extract(self, sentence, trace=None):
            return extractor.extract(sentence)

    laws = laws_of(WithModel(load_grammar("facts", "en").path))
    for name in ("negation", "condition", "denial"):
        assert all(laws[name](example.sentence, example.sentence) for example in toy[1])
