"""`oie-rules stages`."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from textwrap import wrap

import click

from oie.cli.workbench import grammar_argument, lang_option, say
from oie.engine import UNIVERSAL, load_grammar
from oie.engine.syntax.shipped import place_of
from oie.workbench.marks import Marks


@click.command()
@grammar_argument
@lang_option
@click.option("--rules", "by_rule", is_flag=True, help="Show each rule with its own line, doc and marks.")
def command(grammar: str, lang: str | None, by_rule: bool) -> None:
    """Show a grammar's stages in order, with their rules and the marks that they read and set."""
    loaded = load_grammar(grammar, lang or UNIVERSAL)
    marks = Marks(loaded)
    for name, group in groupby(loaded.program.rules.values(), attrgetter("stage")):
        stage, rules = loaded.program.stages[name], list(group)
        manner = f" (run: {stage.run})" * (stage.run != "once") + " (keep: longest)" * (stage.keep != "all")
        say(f"{name}{manner}  {stage.doc}".strip(), bold=True)
        if by_rule:
            for compiled in rules:
                say(f"  {compiled.rule.id} ({place_of(compiled.rule.id)})  {compiled.rule.doc}".rstrip())
                _say_names("    reads: ", sorted(marks.read_by(compiled)))
                _say_names("    sets:  ", sorted(marks.set_by(compiled)))
        else:
            _say_names("  rules: ", (compiled.rule.id for compiled in rules))
            _say_names("  reads: ", sorted(set().union(*map(marks.read_by, rules))))
            _say_names("  sets:  ", sorted(set().union(*map(marks.set_by, rules))))


def _say_names(heading: str, names: Iterable[str]) -> None:
    margin = " " * len(heading)
    for line in wrap(
        ", ".join(names), 110, initial_indent=heading, subsequent_indent=margin, break_on_hyphens=False
    ):
        say(line)
