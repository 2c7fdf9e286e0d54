"""Which parser reads which paragraph."""

from typing import NamedTuple

from oie.data import Document
from oie.reading.language import other_language, recognise_language, words_of
from oie.reading.parsers import LoadedParser, ParserError, load_parser


class Parser(NamedTuple):
    """What the user chose for raw text. All of it may be left open."""

    name: str | None = None
    model: str | None = None
    lang: str | None = None


class DocumentParsers:
    """The parsers for one document. Each language has its own."""

    def __init__(self, document: Document, choice: Parser) -> None:
        self._choice = choice
        self._name = choice.name or ("udpipe" if str(choice.model).endswith(".udpipe") else "spacy")
        recognised = recognise_language(words_of(document.text))
        named = load_parser(self._name, choice.model, choice.lang or recognised) if choice.model else None
        self.lang = choice.lang or (named and named.lang) or recognised
        # A user who gives one language for a whole file of another has a reason, such as a close relative.
        self._is_overruled = bool(choice.lang and document.line is None and recognised != choice.lang)

    def language_of(self, paragraph: str) -> str | None:
        if self.lang is None or self._is_overruled:
            return self.lang
        return other_language(paragraph, self.lang) or self.lang

    def parser_for(self, lang: str | None) -> LoadedParser:
        if lang != self.lang and self._choice.lang:
            raise ParserError(
                f"the option `lang` is `{self._choice.lang}`; leave it out to read each language"
            )
        is_for_it = lang == self.lang or self._name == "stanza"
        return load_parser(self._name, self._choice.model if is_for_it else None, lang)
