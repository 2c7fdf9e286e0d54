"""spaCy, Stanza and UDPipe behind one function: passages in, the sentences of each passage out."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from oie.data import OieError, Sentence
from oie.data.errors import suggestion
from oie.data.extras import extra
from oie.reading.conllu import parse_conllu
from oie.reading.objects import from_spacy, from_stanza

Parse = Callable[[list[str]], Iterator[list[Sentence]]]
"""Each sentence's `offset` is its place in its passage."""

_SPACY_SIZES = ("sm", "md", "lg", "trf")
_KEEP_TOGETHER = "oie_keep_sentences_together"
_LONGEST_KEPT_TOGETHER = 100  # tokens; more is a text without punctuation
_STOPS = tuple(".!?…。！？؟।")


class ParserError(OieError):
    """A parser or its model cannot be loaded."""


def _spacy(model: str | None, lang: str | None) -> Parse:
    with extra("spacy"):
        import spacy

    model = model or _largest_spacy_model(_language(lang), spacy.util.get_installed_models())
    try:
        nlp = spacy.load(model)
    except OSError:
        raise ParserError(
            f"`{model}` is neither an installed spaCy model nor a model's folder; "
            f"to install it, run `python -m spacy download {model}`"
        ) from None
    if "parser" in nlp.pipe_names:
        if not spacy.Language.has_factory(_KEEP_TOGETHER):
            spacy.Language.component(_KEEP_TOGETHER, func=_keep_sentences_together)
        nlp.add_pipe(_KEEP_TOGETHER, before="parser")

    def parse(passages: list[str]) -> Iterator[list[Sentence]]:
        # The models hardly know the typographic apostrophe. Slots are spelt from the document all the same.
        return (list(from_spacy(doc)) for doc in nlp.pipe(text.replace("’", "'") for text in passages))

    return parse


def _keep_sentences_together(doc: Any) -> Any:
    """Left to itself, the parser also ends sentences where no stop is, and cuts claims from their source."""
    stopped, last_stop = False, 0
    for token in doc:
        goes_on = token.text in ",;" or (token.is_lower and doc[token.i - 1].text != ".")
        if 0 < token.i <= last_stop + _LONGEST_KEPT_TOGETHER and (goes_on or not stopped):
            token.is_sent_start = False
        stopped = token.text.endswith(_STOPS) or (stopped and token.is_punct and not goes_on)
        last_stop = token.i if stopped else last_stop
    return doc


def _largest_spacy_model(lang: str, installed: list[str]) -> str:
    """If there is none, the name of the one to install."""
    from spacy.errors import OLD_MODEL_SHORTCUTS

    for size in reversed(_SPACY_SIZES):
        for name in sorted(installed):
            if name.startswith(f"{lang}_") and name.endswith(f"_{size}"):
                return name
    return str(OLD_MODEL_SHORTCUTS.get(lang, f"{lang}_core_news_sm")).removesuffix("sm") + "md"


def _stanza(model: str | None, lang: str | None) -> Parse:
    with extra("stanza"):
        import stanza

    if model and Path(model).is_dir():
        where = {"dir": model, "download_method": "none"}
    else:
        where = {"package": model or "default", "download_method": "reuse_resources"}
    try:
        # Stanza adds `mwt` itself for a language that has it.
        nlp = stanza.Pipeline(
            _language(lang), processors="tokenize,pos,lemma,depparse", verbose=False, **where
        )
    except (OSError, ValueError) as error:
        raise ParserError(f"Stanza cannot load its model: {error}") from None
    return lambda passages: (list(from_stanza(document)) for document in nlp.bulk_process(passages))


def _udpipe(model: str | None, lang: str | None) -> Parse:
    with extra("udpipe"):
        from ufal.udpipe import Model, Pipeline, ProcessingError

    if model is None:
        raise ParserError("UDPipe needs the path of a `.udpipe` file; give it with `--parser-model`")
    if not (loaded := Model.load(model)):
        raise ParserError("is not a UDPipe model" if Path(model).exists() else "no such file", model)

    def parse(passage: str) -> Iterator[Sentence]:
        error = ProcessingError()
        parsed = Pipeline(loaded, "tokenize", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu").process(
            passage, error
        )
        if error.occurred():
            raise ParserError(error.message, model)
        end = 0
        for sentence in parse_conllu(parsed):
            start = passage.index(sentence.text, end)
            end = start + len(sentence.text)
            yield replace(sentence, offset=start, conllu=None)

    return lambda passages: (list(parse(passage)) for passage in passages)


def _language(lang: str | None) -> str:
    if lang is None:
        raise ParserError("the parser needs to know the language; give it with `--lang`")
    return lang


PARSERS = {"spacy": _spacy, "stanza": _stanza, "udpipe": _udpipe}


@lru_cache(maxsize=4)
def load_parser(name: str, model: str | None, lang: str | None) -> Parse:
    """`model` is a name or a path. Without one, the parser's usual model for the language is taken."""
    if name not in PARSERS:
        raise ParserError(f"unknown parser `{name}`{suggestion(name, PARSERS)}")
    return PARSERS[name](model, lang)
