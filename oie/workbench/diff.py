"""What a change to a grammar adds and removes."""

from oie.data import Extraction


def differences(old: list[Extraction], new: list[Extraction]) -> list[tuple[str, str, str]]:
    """The sign, the extraction and its rule. One that only another rule gives now is no difference."""
    before, after = ({_reading(e): e.rule for e in extractions} for extractions in (old, new))
    removed = [("-", line, rule) for line, rule in before.items() if line not in after]
    return removed + [("+", line, rule) for line, rule in after.items() if line not in before]


def _reading(extraction: Extraction) -> str:
    flags = [*["negated"] * extraction.negated, *filter(None, [extraction.modality])]
    return f"{extraction} ({', '.join(flags)})" if flags else str(extraction)
