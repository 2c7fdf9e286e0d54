"""The count that closes a run."""

from dataclasses import dataclass

from oie.data.numbers import counted


@dataclass
class Summary:
    sentences: int = 0
    extractions: int = 0
    without_extractions: int = 0
    refused: int = 0
    """Sentences, or whole files, that were reported and not processed."""
    documents: int = 0
    """Of raw text."""
    doubtful: int = 0
    """Extractions that were left out as probably false."""
    passed_over: int = 0
    """Files in a folder that are no documents."""

    @property
    def all_refused(self) -> bool:
        return self.refused > 0 and not (self.sentences or self.documents)

    def count(self, extractions: list[int]) -> None:
        """Takes how many each sentence has."""
        self.add(Summary(len(extractions), sum(extractions), extractions.count(0)))

    def add(self, other: "Summary") -> None:
        for name, number in vars(other).items():
            vars(self)[name] += number

    def __str__(self) -> str:
        done = [counted(self.documents, "document")] if self.documents else []
        if self.sentences or not self.documents:
            done += [
                counted(self.sentences, "sentence"),
                counted(self.extractions, "extraction"),
                f"{counted(self.without_extractions, 'sentence')} with none",
            ]
        notes = {
            f"{self.doubtful:,} left out as probably false": self.doubtful,
            f"{counted(self.passed_over, 'file')} passed over": self.passed_over,
            counted(self.refused, "error"): self.refused,
        }
        return "; ".join([", ".join(done), *filter(notes.get, notes)])
