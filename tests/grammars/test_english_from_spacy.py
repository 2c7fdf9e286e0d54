import pytest

import oie

TRAPS = {
    "The mill closed in 1950; the town shrank.": "The mill; closed in; 1950",
    "Ada moved back to Leeds.": "Ada; moved back to; Leeds",
    "Marks and Spencer sells tea.": "Marks and Spencer; sells; tea",
    "The crew used a crane to lift the boat.": "The crew; used; a crane",
}


@pytest.mark.parametrize("model", ["en_core_web_md", "en_core_web_trf"])
def test_true_facts_are_kept_by_default(model):
    pytest.importorskip(model)
    found = oie.extract(list(TRAPS), lang="en", parser_model=model, asserted_only=True)
    assert set(TRAPS.values()) <= set(map(str, found))
    assert "Marks; sells; tea" not in map(str, found)


def test_what_comes_of_a_jumble_is_given_only_on_request():
    pytest.importorskip("en_core_web_md")
    jumble = (
        "works well, lasts long prices, the staff book rooms view fine, who parking left it sold cheap and"
    )
    options = {"lang": "en", "parser_model": "en_core_web_md"}
    assert len(oie.extract(jumble, **options)) < len(oie.extract(jumble, min_confidence=0, **options))
