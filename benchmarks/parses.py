"""Raw texts parsed once and kept in a scratch folder, so that a change of the rules is measured quickly."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from oie import Sentence
from oie.reading.text import Parser
from oie.scoring.judging import parse_texts

T = TypeVar("T")
TRANSFORMER = "en_core_web_trf"
CACHE = Path(__file__).resolve().parent.parent / "build" / "parses"

_OPTIONS = [
    click.option("--lang", required=True),
    click.option("--grammar", default="facts", show_default=True, help="A shipped grammar or a rule file."),
    click.option("--model", help="The spaCy model.  [default: the language's `md` model]"),
    click.option("--min-confidence", type=float, help="[default: the grammar's threshold]"),
    click.option(
        "--part",
        type=click.Choice(["development", "test", "all"]),
        default="development",
        show_default=True,
        help="The first two thirds of each file, on which rules are tuned, or the last third.",
    ),
    click.option(
        "--cache",
        type=click.Path(file_okay=False, path_type=Path),
        default=CACHE,
        help="Where parses are kept. Empty it after a change to how text is read.  [default: build/parses]",
    ),
]


def parsing_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def part_of(items: Sequence[T], part: str) -> Sequence[T]:
    cut = len(items) * 2 // 3
    return {"development": items[:cut], "test": items[cut:], "all": items}[part]


def spread(items: Sequence[T], most: int | None) -> Sequence[T]:
    """At most so many, evenly spaced."""
    return [items[n * len(items) // most] for n in range(most)] if most and most < len(items) else items


def md_model(lang: str) -> str:
    return "en_core_web_md" if lang == "en" else f"{lang}_core_news_md"


def parsed(texts: Sequence[str], lang: str, model: str | None, cache: Path) -> list[list[Sentence]]:
    """The sentences of each text, as the parser gave them: the conversion to UD is among the rules."""
    model = model or md_model(lang)
    file = cache / f"{Path(model).name}.pickle"
    known: dict[str, bytes] = pickle.loads(file.read_bytes()) if file.exists() else {}
    if new := [text for text in dict.fromkeys(texts) if text not in known]:
        known |= zip(new, map(pickle.dumps, parse_texts(new, Parser("spacy", model, lang))), strict=True)
        cache.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(known))
    return [pickle.loads(known[text]) for text in texts]
