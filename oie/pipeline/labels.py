"""Labels that a grammar does not know would give wrong facts or none, so they are refused."""

from collections import Counter
from collections.abc import Callable

from oie.data import InputError, Sentence

UnknownLabels = Callable[[Sentence], set[str]]

# Half the sentences of a UD v1 treebank have a label that gives it away. A stray label is far rarer.
_LEAST_SHARE = 0.2
_LEAST_SENTENCES = 3


def check_scheme(sample: list[Sentence], unknown_labels: UnknownLabels) -> None:
    """Refuses input in another scheme as a whole: even its sentences with known labels mean other things."""
    strange = [(sentence, labels) for sentence in sample if (labels := unknown_labels(sentence))]
    if len(strange) >= max(_LEAST_SENTENCES, _LEAST_SHARE * len(sample)):
        counts = Counter(label for _, labels in strange for label in sorted(labels))
        first = strange[0][0]
        raise InputError(
            f"the file is skipped, as its labels are not the grammar's (UD v2, unless it declares others):"
            f" {len(strange)} of the first {len(sample)} sentences have labels or tags such as"
            f" {_listed([label for label, _ in counts.most_common()])}",
            first.source,
            first.line,
        )


def stray_labels(sentence: Sentence, labels: set[str]) -> InputError:
    cause = (
        f"the sentence has a label or tag that is neither UD v2 nor the grammar's: {_listed(sorted(labels))}"
    )
    return InputError(cause, sentence.source, sentence.line)


def _listed(labels: list[str]) -> str:
    return ", ".join(f"`{label[:30]}`" for label in labels[:6])
