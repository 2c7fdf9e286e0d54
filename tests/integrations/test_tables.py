import pytest

import oie

TREE = r"[nsubj <i>Ada/PROPN] said/VERB/say [ccomp [nsubj R&D/NOUN] stopped/VERB/stop]"


def test_a_data_frame_has_a_row_for_each_extraction():
    pytest.importorskip("pandas")
    facts = oie.extract(oie.parse_tree(TREE), lang="en")
    frame = oie.to_dataframe(iter(facts))
    assert len(frame) == len(facts)
    [row] = frame[~frame.asserted].itertuples()
    assert (row.subject, row.lemma, row.context) == ("R&D", "stop", ["attribution"])
    assert list(oie.to_dataframe([]).columns) == list(frame.columns)


def test_a_notebook_gets_marked_slots_and_no_markup_from_the_text():
    shown = oie.show(oie.extract(oie.parse_tree(TREE), lang="en"))
    page = shown._repr_html_()
    assert '<mark class="oie-subject" title="subject">R&amp;D</mark>' in page
    assert "<i>" not in page
    assert "R&D; stopped [attribution]" in repr(shown)
