"""`oie-rules diff`."""

from collections import Counter
from zipfile import is_zipfile

import click

from oie.cli.options import existing_grammar, files_argument
from oie.cli.workbench import lang_option, open_corpus, say, say_change
from oie.data import Extractor
from oie.engine import shipped_grammars
from oie.pipeline.plan import make_plan
from oie.workbench.diff import compare


@click.command()
@click.argument("old", callback=existing_grammar)
@click.argument("new", callback=existing_grammar)
@files_argument
@lang_option
def command(old: str, new: str, files: tuple[str, ...], lang: str | None) -> None:
    """Show what the grammar NEW adds to OLD, and what it loses. Either may be a model."""
    before, after = map(_extractor, (old, new))
    counts: Counter[tuple[str, str]] = Counter()
    sentences = changed = 0
    # Only for a shipped name is the language recognised.
    with open_corpus(files, before if old in shipped_grammars() else after, lang) as corpus:
        for sentence, changes in compare(corpus, before, after):
            sentences += 1
            if changes:
                changed += 1
                say(f"{sentence.sent_id}: {sentence.text}", bold=True)
                for sign, line, rule in changes:
                    counts[sign, rule] += 1
                    say_change(f"{sign} {line}  ({rule})", "  ")
                say()
        for rule in dict.fromkeys(rule for (_, rule), _ in counts.most_common()):
            say(f"{counts['+', rule]:+7,} {-counts['-', rule] or '-0':>7}  {rule}")
        added = sum(count for (sign, _), count in counts.items() if sign == "+")
        say(f"{added:,} added, {counts.total() - added:,} removed, in {changed:,} of {sentences:,} sentences")


def _extractor(name: str) -> Extractor:
    if name in shipped_grammars() or not is_zipfile(name):
        return make_plan(name).extractor
    from oie.learning.extractor import load_model

    return load_model(name)
