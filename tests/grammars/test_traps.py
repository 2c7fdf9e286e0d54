"""Sentences that invite a false fact, from raw text: what must come out, and what must not."""

import pytest

import oie

pytest.importorskip("en_core_web_md")

TRAPS = [
    ("In mice, the tumours shrank.", "the tumours; shrank In; mice", "the tumours; shrank"),
    ("Ada did not leave because it rained.", "Ada; did not leave because; it rained", "Ada; did not leave"),
    (
        "Doctors removed the hormone secreting tumour.",
        "Doctors; removed; the hormone secreting tumour",
        "Doctors; removed; the hormone",
    ),
    ("The alloy contains copper, tin, and zinc.", "The alloy; contains; tin", "copper; is; tin"),
    ("He has hobbies including chess.", "He; has hobbies including; chess", "He; has; chess"),
    ("Several banks, including Norvik, refused the loan.", "Norvik; refused; the loan", "Norvik; is; banks"),
    (
        "In rats, high doses of the dye caused tumours.",
        "high doses of the dye; caused; tumours In rats",
        "high doses of the dye; caused; tumours",
    ),
    (
        "The drug lowered blood pressure in diabetic women.",
        "The drug; lowered; blood pressure in diabetic women",
        "The drug; lowered; blood pressure",
    ),
    (
        "Workers exposed to benzene had more headaches.",
        "Workers exposed to benzene; had; more headaches",
        "Workers; had; more headaches",
    ),
    (
        "Although the plan failed, the mayor will resign only if the council insists.",
        "the plan; failed",
        "the mayor; will resign",
    ),
    ("The senator denied the affair; his wife left him.", "his wife; left; him", "The senator; denied"),
    (
        "The judge ordered that the mine be closed.",
        "The judge; ordered; that the mine be closed",
        "the mine; be closed",
    ),
    ("It was Nils Berg who built the mill.", "Nils Berg; built; the mill", "It; was; Nils Berg"),
    (
        "Nils Berg's decision angered the union.",
        "Nils Berg's decision; angered; the union",
        "Nils Berg; has; decision",
    ),
    (
        "The Alps, high mountains, attract climbers.",
        "The Alps; are; high mountains",
        "The Alps; is; high mountains",
    ),
    ("The General Assembly met in May.", "The General Assembly; met in; May", "Assembly; is; General"),
    (
        "Closing the mine angered the unions.",
        "Closing the mine; angered; the unions",
        "the mine; angered; the unions",
    ),
    (
        "We tested the theory that salt causes ulcers.",
        "We; tested; the theory that salt causes ulcers",
        "salt; causes; ulcers",
    ),
    (
        "The charity provides schools with books.",
        "The charity; provides schools with; books",
        "The charity; provides; schools",
    ),
]


def facts_of(text):
    return oie.extract(text, lang="en", parser_model="en_core_web_md", min_confidence=0)


@pytest.mark.parametrize(("text", "true", "false"), TRAPS)
def test_the_true_fact_is_stated_and_the_false_one_is_not(text, true, false):
    stated = [str(fact) for fact in facts_of(text) if fact.asserted]
    assert true in stated
    assert false not in stated


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("According to critics, the law harms farmers.", "attribution"),
        ("The law, according to critics, harms farmers.", "attribution"),
        ("The firm will hire staff provided that sales rise.", "condition"),
        ("We will sign, assuming the bank agrees.", "condition"),
        ("Had she known the price, she would have sold the farm.", "condition"),
        ("Should the river rise, the town will evacuate the school.", "condition"),
    ],
)
def test_nothing_is_stated(text, kind):
    facts = facts_of(text)
    assert {fact.context[0].kind if fact.context else None for fact in facts} == {kind}
    assert not any("ccording" in fact.relation.text for fact in facts)
