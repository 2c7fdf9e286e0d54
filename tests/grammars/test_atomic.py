import pytest

import oie

USUAL_TAGS = oie.load_grammar("baseline").definitions.usual_tags


def extracted(tree, grammar, lang):
    return oie.extract(oie.parse_tree(tree, USUAL_TAGS), grammar, lang=lang)


@pytest.mark.parametrize(
    ("lang", "tree", "expected"),
    [
        ("de", "[nsubj Tom/PROPN [conj [cc und] Jerry/PROPN]] kämpfen/VERB", "Tom; kämpfen; Jerry"),
        ("es", "[nsubj Tom/PROPN [conj [cc y] Jerry/PROPN]] pelean/VERB/pelear", "Tom; pelean; Jerry"),
        ("fr", "[nsubj Tom/PROPN [conj [cc et] Jerry/PROPN]] luttent/VERB/lutter", "Tom; luttent; Jerry"),
        (
            "de",
            "[expl Es] gibt/VERB/geben [obj Katzen/Number=Plur [nmod [case mit] Schwänzen]]",
            "Katzen; haben; Schwänzen",
        ),
        ("es", "Hay/VERB/haber [obj gatos/Number=Plur [nmod [case con] cola]]", "gatos; tienen; cola"),
        (
            "fr",
            "[expl Il] [expl:comp y] a/VERB/avoir [obj [det un] chat [nmod [case avec] moustaches]]",
            "un chat; a; moustaches",
        ),
        ("en", "[expl There] is/VERB/be [nsubj [det a] fish [nmod [case with] legs]]", "a fish; has; legs"),
        ("universal", "[nsubj gatti] giocano/VERB [obl [case con] lana]", "gatti; giocano con; lana"),
    ],
)
def test_the_patterns_hold_in_every_language(lang, tree, expected):
    assert list(map(str, extracted(tree, "atomic", lang))) == [expected]


def test_baseline_says_that_it_is_unsafe(caplog):
    tree = "[nsubj we/PRON] deny/VERB [ccomp [nsubj cats] bark]"
    assert [extraction.asserted for extraction in extracted(tree, "baseline", "en")] == [None, None]
    assert "exempt from all safety rules" in caplog.text
