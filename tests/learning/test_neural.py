import pickle
import subprocess
import sys

import pytest

from oie import InputError, extract, load_grammar, load_model
from oie.learning import training
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import write_examples
from oie.learning.learners import NeuralOptions, fit, predictor
from oie.learning.tree import Tree

torch = pytest.importorskip("torch")
pytest.importorskip("safetensors")


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.mark.parametrize("variant", ["D", "TD"])
def test_a_bilstm_learns(toy, recall, variant):
    model = ModelExtractor(fit(toy[0], "bilstm", variant, NeuralOptions(epochs=6)), "en")
    assert recall(model, toy[1]) > 0.8


def test_variant_t_reads_tokenised_text_and_does_not_claim_to_know_what_is_asserted(toy, tmp_path):
    ModelExtractor(fit(toy[0], "bilstm", "T", NeuralOptions(epochs=8))).save(tmp_path / "t.oie")
    model = pickle.loads(pickle.dumps(load_model(tmp_path / "t.oie")))
    (found,) = extract("\n the cats have sold old boats .\n", model)
    assert (str(found), found.asserted, found.offset) == ("the cats; have sold; old boats", None, 2)
    assert model.extract(toy[1][0].sentence)[0].asserted is True


def test_a_run_that_holds_sentences_back_can_be_resumed(toy, tmp_path):
    with (data := tmp_path / "toy.conllu").open("wb") as out:
        write_examples(toy[0][:40], out)
    first, resumed = (
        training.train(data, "bilstm", lang="en", hold_back=0.3, options=options).model.parts
        for options in (
            NeuralOptions(1, 1, None, tmp_path / "checkpoint", resume) for resume in (False, True)
        )
    )
    assert first == resumed


def test_an_interrupted_run_ends_as_an_unbroken_one(toy, tmp_path):
    def interrupt(task, done, total):
        if task == "epoch 2":
            raise KeyboardInterrupt

    def train(examples=toy[0][:40], progress=lambda *_: None, **options):
        return fit(examples, "bilstm", "D", NeuralOptions(epochs=3, **options), progress).parts

    checkpoint = tmp_path / "checkpoint"
    with pytest.raises(KeyboardInterrupt):
        train(progress=interrupt, checkpoint=checkpoint)
    with pytest.raises(InputError, match="from other data"):
        train(toy[1], checkpoint=checkpoint, resume=True)
    tasks = set()
    resumed = train(progress=lambda task, *_: tasks.add(task), checkpoint=checkpoint, resume=True)
    assert "epoch 1" not in tasks
    assert resumed == train() != train(seed=2)


def test_training_stops_when_validation_gains_nothing(toy):
    assert fit(toy[0][:6], "bilstm", "T", NeuralOptions(epochs=500)).training["epochs"] < 100


def test_vectors_come_from_a_fasttext_file(toy, tmp_path):
    from safetensors.torch import load

    (vectors := tmp_path / "words.vec").write_text("2 3\ncats 1 0 0.5 \nOwls 0 1 0\n")
    options = NeuralOptions(epochs=1, vectors=vectors)
    model = fit(toy[0][:30], "bilstm", "T", options)
    assert model.settings["nodes"]["vector_words"] == ["cats", "owls"]
    assert load(model.parts["weights.safetensors"])["vectors"].tolist()[1:] == [[1, 0, 0.5], [0, 1, 0]]
    vectors.write_text("cats 1 0 0.5\nowls 0 1\n")
    with pytest.raises(InputError, match=r"words\.vec:2: expected a word and 3 numbers"):
        fit(toy[0][:30], "bilstm", "T", options)


def test_the_core_does_not_import_torch():
    check = "import sys, oie.cli.train, oie.learning.crf.learner; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.fixture(scope="module")
def propositions(toy):
    grammar = load_grammar("props", "en")
    return [[LabelledSentence.of(e.sentence, grammar.extract(e.sentence)) for e in part] for part in toy]


def test_the_sequence_model_learns_propositions_and_copies_new_words(propositions, recall, sentence):
    model = ModelExtractor(fit(propositions[0], "seq2seq", options=NeuralOptions(epochs=6)), "en")
    assert recall(model, propositions[1]) > 0.8
    (found,) = model.extract(sentence("[nsubj owls/NOUN] sold/VERB [obj zithers/NOUN] [punct ./PUNCT]"))
    assert [(one.role, one.text) for one in found.arguments] == [("subj", "owls"), ("dobj", "zithers")]


def test_even_a_model_that_knows_nothing_writes_well_formed_propositions(propositions):
    model = predictor(fit(propositions[0][:2], "seq2seq", options=NeuralOptions(epochs=1)))
    model._network.to_symbols.bias.data[[a.kind.name == "END" for a in model._network.actions]] = -1e3
    model._network.to_pointers.weight.data.normal_()
    facts = [fact for one in propositions[1][:4] for fact in model.predict(Tree(one.sentence))]
    assert facts
    for fact in facts:
        assert fact.relation.ids or fact.relation.wording
        assert all(list(slot.ids) == sorted(set(slot.ids)) for slot in fact.slots)
