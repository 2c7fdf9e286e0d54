"""UDPipe as the parser of raw text."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from oie.data import Sentence
from oie.data.extras import extra
from oie.reading.conllu import parse_conllu
from oie.reading.parsers.base import LoadedParser, ParserError


class UDPipeParser(LoadedParser):
    lang = None  # a model does not say

    def __init__(self, model: str | None, lang: str | None) -> None:
        with extra("udpipe"):
            from ufal.udpipe import Model, Pipeline

        if model is None:
            raise ParserError("UDPipe needs the path of a `.udpipe` file in the option `parser_model`")
        self._model = Model.load(model)  # the pipeline does not keep it alive
        if not self._model:
            raise ParserError(
                f"`{model}` {'is not a UDPipe model' if Path(model).exists() else 'is no file'}"
            )
        self._pipeline = Pipeline(self._model, "tokenize", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
        self.name = f"udpipe/{Path(model).name}"

    def parse(self, texts: list[str]) -> Iterator[list[Sentence]]:
        return (list(self._sentences(text)) for text in texts)

    def _sentences(self, text: str) -> Iterator[Sentence]:
        from ufal.udpipe import ProcessingError

        error, end = ProcessingError(), 0
        parsed = self._pipeline.process(text, error)
        if error.occurred():
            raise ParserError(f"UDPipe failed: {error.message}")
        for sentence in parse_conllu(parsed):
            start = text.index(sentence.text, end)
            end = start + len(sentence.text)
            yield replace(sentence, offset=start, conllu=None)
