"""What the commands that make and learn from labelled data share."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from oie.cli.options import Decorator, grammar_option, lang_option
from oie.cli.reporting import Refusals, reporting_refusals
from oie.cli.signals import exit_on_signals
from oie.data import OieError
from oie.data.numbers import counted
from oie.learning.facts import LabelledSentence
from oie.learning.labelling import write_examples
from oie.learning.progress import Progress
from oie.learning.scheme import count_held
from oie.reading.files import content_suffix
from oie.writing.files import open_output

_SENTENCES_SAMPLED = 1000


def teacher_options(default: str) -> Decorator:
    grammar = grammar_option("Labels the sentences that have no labels yet.", default)
    lang = lang_option("Their language.  [default: recognised]")
    return lambda command: grammar(lang(command))


class Job:
    """Reports refused sentences and progress while a command runs."""

    def __init__(self, progress: Progress, refuse: Refusals) -> None:
        self.progress = progress
        self.refuse = refuse

    def write(self, examples: Iterable[LabelledSentence], output: str | None) -> int:
        """Says how much of it the tagging scheme holds, and returns the number of facts."""
        sentences = facts = sampled = held = 0

        def tallied() -> Iterator[LabelledSentence]:
            nonlocal sentences, facts, sampled, held
            for sentences, example in enumerate(examples, 1):
                facts += len(example.facts)
                if sentences <= _SENTENCES_SAMPLED:
                    sampled += len(example.facts)
                    held += count_held(example)
                self.progress("labelling sentences", sentences, None)
                yield example
            if not sentences:
                raise OieError("there is no sentence to write")

        with open_output(output) if output else nullcontext(sys.stdout.buffer) as out:
            write_examples(tallied(), out, as_jsonl=content_suffix(output or "") == ".jsonl")
        about = "about " * (sampled < facts)
        lost = f"the tagging scheme cannot hold {about}{(sampled - held) / (sampled or 1):.1%}"
        logging.getLogger("oie").info(
            "%s, %s; %s", counted(sentences, "sentence"), counted(facts, "fact"), lost
        )
        return facts


@contextmanager
def job(*, bar: bool = True) -> Iterator[Job]:
    """Exits with status 1 if input was refused."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    display = Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,  # crfsuite holds the interpreter's lock, so a thread would not get to draw
        redirect_stdout=False,
        disable=not (bar and sys.stderr.isatty()),
    )
    task = display.add_task("starting", total=None)

    def show(description: str, done: int, total: int | None) -> None:
        if total or done % 100 == 0:
            display.update(task, description=description, completed=done, total=total, refresh=True)

    exit_on_signals()
    with display, reporting_refusals() as refuse:
        yield Job(show, refuse)
