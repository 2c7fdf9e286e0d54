"""What the pipeline hands to a writer, a graph or a scorer."""

from collections.abc import Sequence

from msgspec import Struct

from oie.data.document import Chain
from oie.data.extraction import Extraction
from oie.data.sentence import Sentence

Result = tuple[Sentence, list[Extraction]]


class DocumentResult(Struct):
    """A document's extractions and entities. Where no documents are marked, those of some lone sentences."""

    results: list[Result]
    chains: Sequence[Chain] = ()
    doubtful: int = 0
    """How many extractions were left out as probably false."""
