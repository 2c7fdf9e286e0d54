"""`oie-rules coverage`."""

from textwrap import shorten, wrap

import click

from oie.cli.options import files_argument
from oie.cli.workbench import grammar_option, lang_option, limit_option, open_corpus, say
from oie.workbench.coverage import Coverage


@click.command()
@files_argument
@grammar_option
@lang_option
@limit_option
def command(files: tuple[str, ...], grammar: str, lang: str | None, limit: int) -> None:
    """Count and time rules, and list clauses that give nothing."""
    coverage = Coverage()
    with open_corpus(files, grammar, lang) as corpus:
        for _ in corpus.map(coverage.add):
            pass
        say(f"{'firings':>9} {'ms':>8}  rule", bold=True)
        for rule, count in (+coverage.firings).most_common():
            say(f"{count:9,} {1000 * coverage.seconds[rule]:8.1f}  {rule}")
        if idle := [rule for rule, count in coverage.firings.items() if not count]:
            say()
            say(f"Never fire ({1000 * sum(coverage.seconds[rule] for rule in idle):.1f} ms)", bold=True)
            for line in wrap(", ".join(idle), 100, break_on_hyphens=False):
                say(f"  {line}")
        if wasteful := coverage.wasteful()[:limit]:
            say()
            say("Cost most for what they give", bold=True)
            say(f"{'searches':>9} {'fruitful':>8} {'ms':>8}  rule")
            for rule in wasteful:
                milliseconds = 1000 * coverage.seconds[rule]
                say(f"{coverage.searches[rule]:9,} {coverage.fruitful[rule]:8,} {milliseconds:8.1f}  {rule}")
        if coverage.silent and limit:
            say()
            say("Clauses that give nothing", bold=True)
            for shape, count in coverage.silent.most_common(limit):
                sentence, word = coverage.shortest[shape]
                say(f"{count:9,}  {shape}")
                text = shorten(sentence.text, 100)
                say(f"{'':11}“{sentence.forms[word - 1]}” in {sentence.sent_id}: {text}")
        say()
        say(f"{coverage.silent_sentences:,} of {coverage.sentences:,} sentences give nothing")
