"""`oie-rules search`."""

from bisect import insort
from collections import Counter

import click

from oie.cli.options import files_argument
from oie.cli.workbench import grammar_option, lang_option, limit_option, open_corpus, say
from oie.data import Sentence
from oie.engine import Grammar
from oie.workbench.explain import describe, nodes_of
from oie.workbench.search import CorpusSearch, Matches
from oie.writing.text import one_line


@click.command()
@click.argument("pattern", metavar="PATTERN|RULE")
@files_argument
@grammar_option
@lang_option
@click.option(
    "--rewritten", is_flag=True, help="Search the graph after the grammar's rewrites, not the tree."
)
@click.option(
    "--by",
    "keys",
    multiple=True,
    metavar="KEY",
    help="Only count the matches, by a value such as verb.lemma or it.label. Can be repeated.",
)
@limit_option
def command(
    pattern: str,
    files: tuple[str, ...],
    grammar: str,
    lang: str | None,
    rewritten: bool,
    keys: tuple[str, ...],
    limit: int,
) -> None:
    """Find sentences, and print the shortest as examples.

    A PATTERN is what a rule has under `match`: "verb: {upos: VERB}, it: {from: verb, via: expl}". A RULE's
    id finds where that rule fires.
    """
    search = CorpusSearch(pattern, rewritten=rewritten, keys=keys)
    sentences = with_matches = total = 0
    shortest: list[tuple[Grammar, Sentence, Matches]] = []
    with open_corpus(files, grammar, lang) as corpus:
        for used, sentence, matches in corpus.map(lambda *pair: (*pair, search.matches(*pair))):
            sentences += 1
            if matches:
                total += len(matches)
                with_matches += 1
                insort(shortest, (used, sentence, matches), key=lambda found: len(found[1]))
                del shortest[limit:]
        if keys:
            _say_counts(search.counts, keys, limit)
        for used, sentence, matches in () if keys else shortest:
            click.echo(f"# {one_line(sentence.sent_id)}: {_highlighted(sentence, matches)}")
            for match in matches:
                say(f"#   {describe(match)}")
            click.echo(f"{search.example(used, sentence)}\n")
        say(f"# matches: {total:,}, in {with_matches:,} of {sentences:,} sentences")


def _say_counts(counts: Counter[tuple[str, ...]], keys: tuple[str, ...], limit: int) -> None:
    say(f"{'matches':>9}  {'  '.join(keys)}", bold=True)
    for values, count in counts.most_common(limit):
        say(f"{count:9,}  {'  '.join(value or '_' for value in values)}")
    if others := counts.most_common()[limit:]:
        say(f"{sum(count for _, count in others):9,}  ({len(others):,} others)")


def _highlighted(sentence: Sentence, matches: Matches) -> str:
    ids = {node.id for match in matches for bound in match.values() for node in nodes_of(bound)}
    spans = {span for id, span in enumerate(zip(sentence.starts, sentence.ends, strict=True), 1) if id in ids}
    text, done, parts = one_line(sentence.text), 0, []
    for start, end in sorted(spans):
        parts += [text[done:start], click.style(text[max(start, done) : end], "yellow", bold=True)]
        done = end
    return "".join(parts) + text[done:]
