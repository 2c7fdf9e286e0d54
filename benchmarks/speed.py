"""Times whole processes against the yardstick, and can put the figures in docs/speed.md. Needs Linux.

    python benchmarks/speed.py DATA --write

DATA holds parallel/news.{en,de,es,fr}.conllu.gz, which are repeated up to the size asked for, and
bench/carb-en.{conllu,gold}. The format `turtle` needs the extra `rdf`.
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

from oie.engine import shipped_grammars
from oie.writing.formats import FORMATS, FolderWriter

PAGE = Path(__file__).parent.parent / "docs/speed.md"
LANGUAGES = ("en", "de", "es", "fr")
COMMAND = Path(sys.executable).with_name("oie-rules")
COLD_STARTS = 5

YARDSTICK = "import conllu\nfor _ in conllu.parse_incr(open(FILE, encoding='utf-8')): pass"
API_CALLS = {
    "`read_conllu`": "for _ in oie.read_conllu(FILE): pass",
    "`extract_file`": "for _ in oie.extract_file(FILE): pass",
    "`extract`, once per sentence": "for s in oie.read_conllu(FILE): oie.extract(s, lang='en')",
    "`apply`": "oie.apply(FILE, '/dev/null', format='jsonl', jobs=1)",
}
CORPUS_COMMANDS = ["search 'verb: {lemma: zzz}'", "coverage", "diff atomic facts", "silver"]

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
        self, data: Path, scratch: Path, sentences: int, large: int, repeat: int, models: tuple[Path, ...]
    ) -> None:
        self.data, self.scratch, self.models = data, scratch, models
        self.sentences, self.large, self.repeat = sentences, large, repeat
        self.small = sentences // 5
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

    def both_sizes(self, command: Callable[[Path], list], sentences: int) -> Row:
        file = self.corpus("en", sentences)
        cost = self.best(command(file))
        ratio = cost.seconds / self.yardstick(file)
        return [f"{ratio:.2f}", f"{cost.megabytes:.0f} MB", self.cold(command(self.corpus("en", 1)))]

    def grammars(self) -> Iterator[Row]:
        yield [f"{self.sentences:,} sentences, one core", *LANGUAGES, "most memory"]
        files = list(map(self.corpus, LANGUAGES))
        yield ["the yardstick", *(f"{self.yardstick(file):.1f} s" for file in files), ""]
        for grammar in shipped_grammars():
            costs = {file: self.best(apply(file, "--grammar", grammar)) for file in files}
            ratios = [f"{cost.seconds / self.yardstick(file):.2f}" for file, cost in costs.items()]
            yield [f"`{grammar}`", *ratios, f"{max(cost.megabytes for cost in costs.values()):.0f} MB"]

    def start(self) -> Iterator[Row]:
        yield ["one sentence", *LANGUAGES]
        files = [self.corpus(lang, 1) for lang in LANGUAGES]
        for grammar in shipped_grammars():
            yield [f"`{grammar}`", *(self.cold(apply(file, "--grammar", grammar)) for file in files)]

    def cores(self) -> Iterator[Row]:
        yield ["sentences", "cores", "seconds", "sentences a second", "yardsticks (one core)", "memory"]
        for sentences in (self.sentences, self.large):
            file = self.corpus("en", sentences)
            for cores in (1, 2):
                seconds, megabytes = self.best(apply(file), cores)
                ratio = seconds / self.yardstick(file)
                rate = round(sentences / seconds, -2)
                yield [
                    f"{sentences:,}",
                    f"{cores}",
                    f"{seconds:.1f}",
                    f"{rate:,.0f}",
                    f"{ratio:.2f}",
                    f"{megabytes:.0f} MB",
                ]

    def formats(self) -> Iterator[Row]:
        yield ["format", f"{self.small:,} sentences", "memory", "one sentence"]
        for name, entry in FORMATS.items():
            output = self.scratch / name if isinstance(entry.writer, FolderWriter) else os.devnull
            yield [f"`{name}`", *self.both_sizes(partial(apply, "--format", name, "-o", output), self.small)]

    def api(self) -> Iterator[Row]:
        yield ["call", f"{self.small:,} sentences", "memory", "one sentence"]
        for name, code in API_CALLS.items():
            yield [name, *self.both_sizes(partial(python, f"import oie\n{code}"), self.small)]

    def commands(self) -> Iterator[Row]:
        yield ["command", f"{self.small:,} sentences", "memory", "one sentence"]
        for words in CORPUS_COMMANDS:
            command = partial(oie_rules, *shlex.split(words))
            yield [f"`{words}`", *self.both_sizes(command, self.small)]
        for model in self.models:
            yield [
                f"`apply --model {model.name}`",
                *self.both_sizes(partial(apply, "--model", model), self.small),
            ]

    def others(self) -> Iterator[Row]:
        yield ["command", "time", "memory"]
        sentences, gold = self.data / "bench/carb-en.conllu", self.data / "bench/carb-en.gold"
        predicted = self.scratch / "predicted.jsonl"
        measure(apply("--grammar", "clauses", "-o", predicted, sentences))
        for name, words in {
            "`test`, every shipped grammar": ["test"],
            "`check`, every shipped grammar": ["check"],
            "`explain`, one sentence": ["explain", self.corpus("en", 1)],
            "`evaluate`, CaRB's dev set": ["evaluate", predicted, "--gold", gold, "--metric", "carb"],
            "`calibrate`, CaRB's dev set": ["calibrate", "--data", sentences, gold, "--metric", "carb"],
        }.items():
            seconds, megabytes = self.best(oie_rules(*words))
            yield [name, f"{seconds:.2f} s", f"{megabytes:.0f} MB"]


TABLES = ("grammars", "start", "cores", "formats", "api", "commands", "others")


def machine() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{name[1] if name else platform.machine()}, Python {platform.python_version()}"


def rewrite(name: str, text: str) -> None:
    pattern = rf"(?s)(<!-- {name} -->\n).*?(<!-- end -->)"
    PAGE.write_text(
        re.sub(pattern, lambda found: found[1] + text + found[2], PAGE.read_text("utf-8")), "utf-8"
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--sentences", default=50_000, show_default=True, help="The main tables' size; others use a fifth."
)
@click.option("--large", default=500_000, show_default=True, help="The second size, in the table `cores`.")
@click.option("--repeat", default=1, show_default=True, help="Keep the best of this many runs.")
@click.option("--only", multiple=True, type=click.Choice(TABLES), help="Measure just these tables.")
@click.option(
    "--model", multiple=True, type=click.Path(exists=True, path_type=Path), help="Time an English model too."
)
@click.option("--write", is_flag=True, help="Replace the tables in docs/speed.md.")
def main(
    data: Path,
    sentences: int,
    large: int,
    repeat: int,
    only: tuple[str, ...],
    model: tuple[Path, ...],
    write: bool,
) -> None:
    compileall.compile_dir(PAGE.parents[1] / "oie", quiet=1)  # as installing a wheel does
    with TemporaryDirectory() as scratch:
        benchmark = Benchmark(data, Path(scratch), sentences, large, repeat, model)
        for name in only or TABLES:
            lines = []
            for row in getattr(benchmark, name)():
                line = f"| {' | '.join(row)} |\n"
                lines.append(line if lines else f"{line}|---|{'--:|' * (len(row) - 1)}\n")
                click.echo(lines[-1], nl=False)
            click.echo()
            if write:
                rewrite(name, f"\n{''.join(lines)}\n")
                rewrite("machine", f"\nMeasured on: {machine()}.\n\n")


if __name__ == "__main__":
    main()
