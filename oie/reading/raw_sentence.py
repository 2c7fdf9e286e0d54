"""A sentence that is a slice of a document, with all its line breaks and marks, and is spelt without them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict, replace

from oie.data.sentence import Sentence, Span


class RawSentence(Sentence, kw_only=True):
    tidy_text: str
    """`text` with single spaces, whole words and no citation marks."""
    tidy_starts: list[int]
    tidy_ends: list[int]

    def written(self, spans: Sequence[Span]) -> str:
        pieces = [
            self.tidy_text[
                self.tidy_starts[bisect_left(self.starts, start)] : self.tidy_ends[
                    bisect_left(self.ends, end)
                ]
            ]
            for start, end in spans
        ]
        return self.word_gap.join(pieces)


def placed(tidy: Sentence, text: str, starts: list[int], ends: list[int], **fields: Any) -> Sentence:
    """The same sentence, in a text that has its words at these places."""
    if text == tidy.text:
        return replace(tidy, **fields)
    place: dict[str, Any] = {"text": text, "starts": starts, "ends": ends}
    return RawSentence(
        **asdict(tidy) | place | fields, tidy_text=tidy.text, tidy_starts=tidy.starts, tidy_ends=tidy.ends
    )
