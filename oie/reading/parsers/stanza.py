"""Stanza as the parser of raw text."""

from collections.abc import Iterator
from pathlib import Path

from oie.data import Sentence
from oie.data.extras import extra
from oie.reading.objects import from_stanza
from oie.reading.parsers.base import LoadedParser, ParserError, required

_PROCESSORS = "tokenize,pos,lemma,depparse"  # Stanza adds `mwt` itself for a language that has it


class StanzaParser(LoadedParser):
    can_fork = False

    def __init__(self, model: str | None, lang: str | None) -> None:
        with extra("stanza"):
            import stanza

        is_folder = model and Path(model).is_dir()
        if is_folder:
            where = {"dir": model, "download_method": "none"}
        else:
            where = {"package": model or "default", "download_method": "reuse_resources"}
        self.lang = required(lang)
        self.name = f"stanza/{lang}_{'default' if is_folder else where['package']}"
        try:
            try:
                self._nlp = stanza.Pipeline(lang, processors=f"{_PROCESSORS},ner", verbose=False, **where)
            except Exception:  # not every language has a model for entities
                self._nlp = stanza.Pipeline(lang, processors=_PROCESSORS, verbose=False, **where)
        except Exception as error:  # of Stanza, torch or the download
            raise ParserError(f"Stanza cannot load its model: {error}") from None

    def parse(self, texts: list[str]) -> Iterator[list[Sentence]]:
        return (list(from_stanza(document)) for document in self._nlp.bulk_process(texts))
