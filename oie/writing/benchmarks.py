"""The formats that the CaRB and BenchIE scorers read."""

from collections.abc import Callable

from oie.data import Extraction, Sentence
from oie.data.benchmark_rows import benchie_row, carb_row
from oie.writing.formats import Writer, by_sentence


def _writer(row_of: Callable[[Extraction], list[str] | None]) -> Writer:
    def lines(_: Sentence, extractions: list[Extraction]) -> str:
        return "".join(["\t".join(row) + "\n" for row in map(row_of, extractions) if row])

    return by_sentence(lines)


CARB = _writer(carb_row)
BENCHIE = _writer(benchie_row)
