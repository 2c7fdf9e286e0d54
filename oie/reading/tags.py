"""The tags and labels that reading needs, from the lexicons of `rules/text.yaml`."""

from functools import cache

import msgspec

from oie.data.folders import RULES
from oie.reading.words import Words, read_word_lists


class TextTags(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    verb_tags: Words
    auxiliary_tags: Words
    noun_tags: Words
    punctuation_tags: Words
    punctuation_labels: Words
    unfinishing_tags: Words
    described_tags: Words
    opening_tags: Words
    mistaken_tags: Words
    preverbal_tags: Words
    postverbal_features: Words
    complement_tags: Words
    subject_labels: Words
    conjunct_labels: Words

    def is_verbal(self, tag: str) -> bool:
        return tag in self.verb_tags or tag in self.auxiliary_tags


@cache
def text_tags() -> TextTags:
    lists = {
        name.removeprefix("text-"): lexicon["words"] if isinstance(lexicon, dict) else lexicon
        for name, lexicon in read_word_lists(RULES / "text.yaml")["lexicons"].items()
    }
    return msgspec.convert(lists, TextTags)
