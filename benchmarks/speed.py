"""Times whole processes against the yardstick, and writes the tables to speed.md. Needs Linux.

    python benchmarks/speed.py DATA

DATA holds parallel/news.{en,de,es,fr}.conllu.gz, which are repeated up to the size asked for, and
documents/links-en.jsonl. It needs the extras `rdf` and `spacy`, and the model en_core_web_md.
"""

import compileall
import gzip
import os
import platform
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import click

from oie.scoring.tables import table
from oie.writing.formats import FORMATS, writes_folder

PAGE = Path(__file__).with_suffix(".md")
LANGUAGES = ("en", "de", "es", "fr")
OWN_GRAMMARS = ("facts", "clauses", "events", "atomic", "baseline")
TIMED_FORMATS = ("table", "tsv", "html", "conllu", "graphml", "turtle", "neo4j", "carb")
COMMAND = Path(sys.executable).with_name("oie-rules")
COLD_STARTS = 2
RAW_DOCUMENTS = 500

INTRODUCTION = """# Speed

Written by `speed.py`, on {machine}. One **yardstick** is the time that a process needs
just to read the same file with `conllu.parse_incr`. Each figure is the wall time of a whole process,
its start included, held to one core unless the table says otherwise. The input is {sentences:,} parsed news
sentences (WMT newstest), in English unless a language is named.
On a shared machine, single runs differ by a quarter. Memory is the peak of the largest process.
`baseline` has hardly any rules, and so shows the cost of reading and writing.
"""
YARDSTICK = "import conllu\nfor _ in conllu.parse_incr(open(FILE, encoding='utf-8')): pass"
BARE_SPACY = """import json, spacy
texts = (json.loads(line)['text'] for line in open(FILE, encoding='utf-8'))
for _ in spacy.load('en_core_web_md').pipe(texts): pass"""
API_CALLS = {
    "`extract_file`": "for _ in oie.extract_file(FILE): pass",
    "`extract`, once per sentence": "for s in oie.read_conllu(FILE): oie.extract(s, lang='en')",
    "the same, without entities": "for s in oie.read_conllu(FILE): oie.extract(s, lang='en', entities=False)",
}
CORPUS_COMMANDS = ["coverage", "diff atomic facts", "silver"]

Row = list[str]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: list, cores: int = 1) -> Cost:
    """Wall time, and the peak memory of the largest process."""
    allowed = sorted(os.sched_getaffinity(0))[-cores:]
    with TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            errors.seek(0)
            raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{errors.read(2000).decode()}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def python(code: str, file: Path) -> list:
    return [sys.executable, "-c", f"FILE = {str(file)!r}\n{code}"]


def oie_rules(*words: object) -> list:
    return [COMMAND, *map(str, words)]


apply = partial(oie_rules, "apply")


class Benchmark:
    def __init__(
        self, data: Path, scratch: Path, sentences: int, repeat: int, models: tuple[Path, ...]
    ) -> None:
        self.data, self.scratch, self.models = data, scratch, models
        self.sentences, self.repeat = sentences, repeat
        self.yardstick = cache(lambda file: self.best(python(YARDSTICK, file)).seconds)

    def corpus(self, lang: str, sentences: int | None = None) -> Path:
        sentences = sentences or self.sentences
        path = self.scratch / f"{lang}-{sentences}.conllu"
        if not path.exists():
            with path.open("wb") as file:
                file.writelines(islice(self._endless(lang), sentences))
        return path

    def _endless(self, lang: str) -> Iterator[bytes]:
        # Line by line: a child's peak memory counts this process's as well.
        while True:
            with gzip.open(self.data / f"parallel/news.{lang}.conllu.gz") as file:
                block = b""
                for line in file:
                    block += line
                    if line == b"\n":
                        yield block
                        block = b""

    def best(self, command: list, cores: int = 1) -> Cost:
        return min(measure(command, cores) for _ in range(self.repeat))

    def cold(self, command: list) -> str:
        return f"{min(measure(command) for _ in range(COLD_STARTS)).seconds:.2f} s"

    def row(self, command: Callable[[Path], list]) -> Row:
        file = self.corpus("en")
        cost = self.best(command(file))
        return [f"{cost.seconds / self.yardstick(file):.2f}", f"{cost.megabytes:.0f} MB"]

    def grammars(self) -> Iterator[Row]:
        """Grammars, in yardsticks. Entities are off unless the row says otherwise."""
        yield ["grammar", *LANGUAGES, "most memory", "one English sentence"]
        files = list(map(self.corpus, LANGUAGES))
        yield ["the yardstick", *(f"{self.yardstick(file):.1f} s" for file in files), "", ""]
        options = {"`facts`, with entities": []}
        options |= {f"`{name}`": ["--grammar", name, "--no-entities"] for name in OWN_GRAMMARS}
        for name, words in options.items():
            costs = {file: self.best(apply(file, *words)) for file in files}
            ratios = [f"{cost.seconds / self.yardstick(file):.2f}" for file, cost in costs.items()]
            memory = f"{max(cost.megabytes for cost in costs.values()):.0f} MB"
            yield [name, *ratios, memory, self.cold(apply(self.corpus("en", 1), *words))]

    def text(self) -> Iterator[Row]:
        """Raw English documents with `en_core_web_md`, on two cores, beside spaCy alone with its entities."""
        yield [f"{RAW_DOCUMENTS} documents", "seconds", "times spaCy alone", "memory"]
        lines = (self.data / "documents/links-en.jsonl").read_bytes().splitlines(keepends=True)
        (file := self.scratch / "records.jsonl").write_bytes(b"".join(lines[:RAW_DOCUMENTS]))
        bare = self.best(python(BARE_SPACY, file), 2)
        ours = self.best(apply(file, "--parser-model", "en_core_web_md"), 2)
        for name, (seconds, megabytes) in {"`nlp.pipe`": bare, "`apply`": ours}.items():
            yield [name, f"{seconds:.1f}", f"{seconds / bare.seconds:.2f}", f"{megabytes:.0f} MB"]

    def formats(self) -> Iterator[Row]:
        """Formats, each with its default grammar and with entities if it shows them."""
        yield ["format", "yardsticks", "memory"]
        for name in TIMED_FORMATS:
            output = self.scratch / name if writes_folder(FORMATS[name].writer) else os.devnull
            yield [f"`{name}`", *self.row(partial(apply, "--format", name, "-o", output))]

    def api(self) -> Iterator[Row]:
        """The API."""
        yield ["call", "yardsticks", "memory"]
        for name, code in API_CALLS.items():
            yield [name, *self.row(partial(python, f"import oie\n{code}"))]

    def commands(self) -> Iterator[Row]:
        """Other commands."""
        yield ["command", "yardsticks", "memory"]
        for words in [
            *CORPUS_COMMANDS,
            *(f"apply --model {shlex.quote(str(model))}" for model in self.models),
        ]:
            yield [f"`{words}`", *self.row(partial(oie_rules, *shlex.split(words)))]
        seconds, megabytes = self.best(oie_rules("check"), 2)
        yield ["`check`, every shipped grammar, two cores", f"{seconds:.1f} s", f"{megabytes:.0f} MB"]


TABLES = ("grammars", "text", "formats", "api", "commands")


def machine() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{name[1] if name else platform.machine()}, Python {platform.python_version()}"


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--sentences", default=20_000, show_default=True, help="The size of the input.")
@click.option("--repeat", default=1, show_default=True, help="Keep the best of this many runs.")
@click.option(
    "--only", multiple=True, type=click.Choice(TABLES), help="Print just these tables, and write none."
)
@click.option(
    "--model", multiple=True, type=click.Path(exists=True, path_type=Path), help="Time a model too."
)
def main(data: Path, sentences: int, repeat: int, only: tuple[str, ...], model: tuple[Path, ...]) -> None:
    compileall.compile_dir(PAGE.parents[1] / "oie", quiet=1)  # as installing a wheel does
    parts = [INTRODUCTION.format(sentences=sentences, machine=machine())]
    with TemporaryDirectory() as scratch:
        benchmark = Benchmark(data, Path(scratch), sentences, repeat, model)
        for name in only or TABLES:
            rows = getattr(benchmark, name)
            header, *body = rows()
            parts.append(f"{rows.__doc__}\n\n{table(header, body)}\n")
            click.echo(parts[-1])
    if not only:
        PAGE.write_text("\n".join(parts), "utf-8")


if __name__ == "__main__":
    main()
