import pytest

from oie import InputError, parse_conllu
from oie.learning.labelling import Labeller
from oie.learning.silver import format_example, parse_example
from oie.pipeline.folders import find_files

SILVER = """\
# text = Cats have tails
# silver = 1
# fact_1 = Cats; have; tails
1\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\tGloss=x|Fact1=A1:subject
2\thave\thave\tVERB\t_\t_\t0\troot\t_\tStage1=B-R|Fact1=R
3\ttails\ttail\tNOUN\t_\t_\t2\tobj\t_\tFact1=A2:object

"""


def read(text):
    return parse_example(*parse_conllu(text))


def test_a_file_is_written_as_it_was_read():
    assert format_example(read(SILVER)) == SILVER


def test_a_correction_counts_and_needs_no_role():
    corrected = SILVER.replace("Fact1=A2:object", "Fact1=O|Fact7=A2").replace("Fact1=R", "Fact1=R|Fact7=R")
    first, second = read(corrected).extractions()
    assert (str(first), str(second)) == ("Cats; have", "; have; tails")
    assert [argument.role for argument in second.arguments] == ["subject", "object"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("silver = 1", "silver = 2", "1: this is silver data of version 2"),
        ("A2:object", "B2", "6: `B2` is not a tag"),
        ("|Fact1=R", "", "4: fact 1 has no relation"),
        ("Fact1=A2", "Fact=A2", "6: `Fact=A2:object` is not"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    with pytest.raises(InputError, match=message):
        read(SILVER.replace(old, new))


def test_a_sentence_that_is_cut_at_a_line_s_end_is_refused():
    with pytest.raises(InputError, match="cut short: its words end at `have`"):
        read(SILVER[: SILVER.index("3\ttails")])


def test_labels_of_another_scheme_are_written_as_ud_and_read_back(sentence, tmp_path):
    lives = sentence("[nsubj Ada/PROPN] lives/VERB/live [prep in/ADP [pobj Rome/PROPN]]")
    (tmp_path / "in.conllu").write_text(lives.conllu)
    [first] = Labeller(lang="en").read(find_files(tmp_path / "in.conllu"))
    again = read(format_example(first))
    assert (again.sentence.deprels[-1], again.facts) == ("obl", first.facts)
