"""Figures as tables, which read well in a terminal and are Markdown too."""

from collections.abc import Iterable, Sequence


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns of numbers are set to the right. A row is never wrapped, so `grep` finds it whole."""
    body = [[str(cell).replace("|", r"\|") for cell in row] for row in rows]
    columns = []
    for title, *cells in zip(header, *body, strict=True):
        width = max(3, len(title), *map(len, cells))
        numeric = not any(cell.strip("0123456789.-+e") for cell in cells)
        rule = "-" * (width - 1) + (":" if numeric else "-")
        columns.append(
            [cell.rjust(width) if numeric else cell.ljust(width) for cell in [title, rule, *cells]]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))
