"""Lists in a language that has no `text.yaml`."""

import pytest

from oie.reading.text.excerpt import Excerpt
from oie.reading.text.layout import blocks
from oie.reading.text.passages import passages
from oie.reading.words import text_words


@pytest.mark.parametrize("is_unfinished", [True, False])
@pytest.mark.parametrize(
    ("lang", "lead_in", "item"),
    [
        ("da", "Aftalen ophører, hvis:", "ejeren sælger huset"),
        ("is", "Samningurinn fellur úr gildi ef:", "eigandinn selur húsið"),
        ("is", "Hann fellur úr gildi í þessum tilvikum.", "Eigandinn selur húsið."),
        ("zh", "如果出现以下情况，合同终止：", "房东卖掉房子。"),
    ],
)
def test_no_lead_in_vouches_for_its_items(lang, lead_in, item, is_unfinished):
    text, words = f"{lead_in}\n\n- {item}\n\nAda 1.", text_words(lang)
    parts = ((block, Excerpt.of(text, *block.lines[0])) for block in blocks(text, words))
    *_, listed, after = passages(parts, words, lambda *_: is_unfinished)
    assert item in listed.excerpt.text
    assert listed.frame
    assert not after.frame
