from random import Random

import pytest
from msgspec.structs import replace

from oie import InputError, parse_tree
from oie.learning.shifts import refuse_shift


def corpus(stretch, ids=False):
    lengths, noise = Random(1), Random(stretch)
    texts = ["x" * int(lengths.randint(10, 200) * stretch * noise.uniform(0.8, 1.2)) for _ in range(12)]
    blank = parse_tree("go/VERB")
    return [replace(blank, text=text, sent_id=f"s{n}" if ids else "1") for n, text in enumerate(texts)]


@pytest.mark.parametrize(("ids", "size"), [(False, 11), (True, 2)])
def test_a_shift_shows_in_lengths_or_ids(ids, size):
    source, target = corpus(1, ids), corpus(1.3, ids)
    refuse_shift(list(zip(source, target, strict=True)))
    for pairs in (zip(source[1:], target, strict=False), zip(source, target[1:], strict=False)):
        with pytest.raises(InputError, match="a sentence apart"):
            refuse_shift(list(pairs)[:size])
