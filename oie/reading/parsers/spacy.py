"""spaCy as the parser of raw text: choosing a model, and running it at its best."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from oie.data import Sentence
from oie.data.extras import extra
from oie.reading.language import common_words
from oie.reading.objects import from_spacy
from oie.reading.parsers.base import LoadedParser, ParserError, required
from oie.reading.parsers.spacy_tokens import tokenised
from oie.reading.parsers.spacy_verbs import with_lost_verbs
from oie.reading.words import text_words

_SIZES = ("trf", "lg", "md", "sm")  # the most accurate first
_WEB_LANGUAGES = ("en", "zh")
_NEWS_LANGUAGES = "ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk"
_TRANSFORMERS = ("curated_transformer", "transformer")
_COMMON_RANK = 1000


class SpacyParser(LoadedParser):
    def __init__(self, model: str | None, lang: str | None) -> None:
        with extra("spacy"):
            import spacy

            from oie.reading.parsers.spacy_pipeline import Pipeline

        self._nlp = nlp = _load(spacy, model or _best_model(required(lang).partition("-")[0]))
        self._pipeline = Pipeline(nlp)
        self.lang = nlp.lang
        self.name = f"spacy/{nlp.lang}_{nlp.meta['name']}"
        self._transformers = [nlp.get_pipe(n) for n, f in nlp.pipe_factories.items() if f in _TRANSFORMERS]
        self.can_fork = self.is_misled_by_asides = not self._transformers
        for transformer in self._transformers:
            _use_bfloat16(transformer)
        # Taken now, because parsing adds to the strings, and a text must not depend on those before it.
        self._vocabulary = nlp.vocab.vectors.key2row or {nlp.vocab.strings[s] for s in nlp.vocab.strings}

    def parse(self, texts: list[str]) -> Iterator[list[Sentence]]:
        words = text_words(self.lang)
        # A transformer pads each batch to its longest text, so texts of a length go together.
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        docs = self._annotated([tokenised(self._nlp, texts[index], words) for index in order])
        if not self._transformers:
            docs = with_lost_verbs(self._nlp, docs, words, self._annotated)
        parsed = dict(zip(order, docs, strict=True))
        return (list(from_spacy(parsed[index])) for index in range(len(texts)))

    def _annotated(self, docs: list[Any]) -> list[Any]:
        return self._pipeline.annotated(docs, 16 if self._transformers else 128)

    def knows(self, word: str) -> bool:
        return self._nlp.vocab.strings[word] in self._vocabulary

    def rank(self, word: str) -> int | None:
        return self._ranks.get(self._nlp.vocab.strings[word])

    @cached_property
    def _ranks(self) -> dict[int, int]:
        """Most models list the words that they have vectors for by frequency."""
        keys = self._nlp.vocab.vectors.key2row
        first = {self._nlp.vocab.strings[key] for key, _ in zip(keys, range(_COMMON_RANK), strict=False)}
        common = common_words(self.lang)
        return dict(zip(keys, range(len(keys)), strict=True)) if len(common & first) > len(common) / 2 else {}


def _load(spacy: Any, model: str) -> Any:
    if model.endswith("_trf"):
        spacy.prefer_gpu()
    try:
        nlp = spacy.load(model)
    except Exception as error:  # a model is a program, and may fail in any way
        if "[E050]" in str(error):
            cause = "is neither an installed spaCy model nor a model's folder"
            if model in [_model_name(model.partition("_")[0], size) for size in _SIZES]:
                cause += f"; to install it, run `python -m spacy download {model}`"
        else:
            cause = f"cannot be loaded: {str(error).strip().partition(chr(10))[0]}"
        raise ParserError(f"`{model}` {cause}") from None
    if not any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names):
        raise ParserError(f"the spaCy model `{model}` has no dependency parser")
    return nlp


def _best_model(lang: str) -> str:
    for size in _SIZES:
        for name, components in _installed_models().items():
            if name.startswith(f"{lang}_") and name.endswith(f"_{size}") and "parser" in components:
                return name
    if quick := _model_name(lang, "md"):
        raise ParserError(f"no spaCy model for `{lang}` is installed; run `python -m spacy download {quick}`")
    raise ParserError(
        f"spaCy has no parser for the language `{lang}`; set the option `parser` to stanza, "
        "or the option `lang` if the text is in another language"
    )


@cache
def _installed_models() -> dict[str, list[str]]:
    """The components of each. Those that find entities too come first: `core` before `dep`."""
    from spacy import util

    models = {}
    for name in sorted(util.get_installed_models(), key=lambda name: ("_core_" not in name, name)):
        try:
            models[name] = util.load_meta(util.get_package_path(name) / "meta.json").get("pipeline", [])
        except (ImportError, OSError, ValueError):  # a broken package must not hide the others
            continue
    return models


def _model_name(lang: str, size: str) -> str | None:
    if lang in _WEB_LANGUAGES:
        return f"{lang}_core_web_{size}"
    return f"{lang}_core_news_{size}" if lang in _NEWS_LANGUAGES.split() else None


def _use_bfloat16(transformer: Any) -> None:
    """Where the processor has instructions for it, this is much quicker and gives nearly the same trees."""
    import torch

    if not getattr(torch.cpu, "_is_avx512_bf16_supported", bool)():
        return
    for shim in (shim for layer in transformer.model.walk() for shim in layer.shims):
        if shim.device.type != "cpu":
            continue
        # Only the products of matrices: sums and norms lose too much, and spaCy takes float32.
        for module in shim._model.modules():
            if isinstance(module, torch.nn.Linear):
                module.bfloat16()
                module.register_forward_pre_hook(lambda _, inputs: inputs[0].bfloat16())
                module.register_forward_hook(lambda _, inputs, output: output.float())
