"""The data that the learners' benchmarks share, and a cache of their labels, links and models."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from oie import Extraction, Extractor, Sentence, load_model, read_conllu
from oie.learning.alignment import Links, align, format_links
from oie.learning.extractor import ModelExtractor
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import Labeller, write_examples
from oie.learning.learners import NeuralOptions, fit
from oie.learning.model import Learner
from oie.learning.parallel_text import read_links
from oie.learning.projection import Method, project
from oie.pipeline.folders import InputFile, find_files
from oie.writing.files import open_output

HELD_OUT = 1000
"""The last sentences of Europarl, which no model is trained on."""
EPOCHS = {"bilstm": 7, "seq2seq": 5}
"""At most."""
TARGETS = ("de", "es", "fr")


class Corpus:
    def __init__(self, data: Path, cache: Path) -> None:
        self.data, self.cache = data, cache
        cache.mkdir(parents=True, exist_ok=True)

    def file(self, name: str, lang: str) -> Path:
        return self.data / "parallel" / f"{name}.{lang}.conllu.gz"

    def sentences(self, name: str, lang: str) -> list[Sentence]:
        return list(read_conllu(self.file(name, lang)))

    def labelled(self, name: str, lang: str, grammar: str) -> list[LabelledSentence]:
        """A sentence that the grammar refuses has no facts, so that the languages stay in step."""
        silver = self.cache / f"{name}.{lang}.{grammar}.conllu"
        if not silver.exists():
            items = zip(
                Labeller(grammar, lang).items(InputFile(self.file(name, lang))),
                self.sentences(name, lang),
                strict=True,
            )
            with open_output(silver) as out:
                write_examples(
                    (
                        e if isinstance(e, LabelledSentence) else LabelledSentence(s, [], False)
                        for e, s in items
                    ),
                    out,
                )
        return list(Labeller(lang=lang).read(find_files(silver)))

    def gold_links(self, lang: str) -> list[list[str]]:
        text = (self.data / "alignments" / f"en-{lang}.tsv").read_text("utf-8")
        return [line.split("\t") for line in text.splitlines()]

    def links(self, name: str, lang: str) -> list[Links]:
        """Both corpora and the sentences that have gold links are aligned in one run."""
        files = {part: self.cache / f"{part}.en-{lang}.links" for part in ("europarl", "news", "gold")}
        if not files[name].exists():
            sides = [
                {part: [s.forms for s in self.sentences(part, side)] for part in ("europarl", "news")}
                | {"gold": [row[column].split() for row in self.gold_links(lang)]}
                for column, side in enumerate(("en", lang))
            ]
            found = iter(align(*([words for part in side.values() for words in part] for side in sides)))
            for part, file in files.items():
                file.write_text("".join(f"{format_links(next(found))}\n" for _ in sides[0][part]))
        return list(read_links(files[name]))

    def projected(self, name: str, lang: str, method: Method) -> list[LabelledSentence]:
        rows = self.labelled(name, "en", "clauses"), self.sentences(name, lang), self.links(name, lang)
        return [project(*row, method) for row in zip(*rows, strict=True)]

    def model(
        self,
        name: str,
        lang: str,
        examples: Callable[[], Iterable[LabelledSentence]],
        learner: Learner = "crf",
        variant: str | None = None,
    ) -> ModelExtractor:
        file = self.cache / f"{name}.{lang}.{learner}.{variant or 'default'}.oie"
        if not file.exists():
            click.echo(f"training {file.name}", err=True)
            ModelExtractor(
                fit(examples(), learner, variant, NeuralOptions(epochs=EPOCHS.get(learner, 0)))
            ).save(file)
        return load_model(file, lang)


def extractions(extractor: Extractor, sentences: Iterable[Sentence]) -> list[Extraction]:
    return [extraction for sentence in sentences for extraction in extractor.extract(sentence)]


def count_facts(examples: Iterable[LabelledSentence]) -> int:
    return sum(len(example.facts) for example in examples)


def benchmark(report: Callable[[Corpus], Iterable[str]]) -> Any:
    """Makes a command of a function that yields the parts of a report, which is written beside its script."""

    @click.command(help=report.__doc__)
    @click.argument("data", metavar="DATA_FOLDER", type=click.Path(exists=True, path_type=Path))
    @click.argument("cache", metavar="CACHE_FOLDER", type=click.Path(file_okay=False, path_type=Path))
    def command(data: Path, cache: Path) -> None:
        script = Path(inspect.getfile(report))
        parts = [
            f"# {script.stem}",
            f"{inspect.getdoc(report)} Written by `{script.name}`.",
            *report(Corpus(data, cache)),
        ]
        script.with_suffix(".md").write_text(text := "\n\n".join(parts) + "\n", "utf-8")
        click.echo(text)

    return command
