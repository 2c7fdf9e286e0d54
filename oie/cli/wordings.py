"""`oie-rules wordings`: other ways in which a corpus says a typed relation."""

import json
import re

import click

from oie.cli import options
from oie.cli.reporting import reporting_refusals
from oie.cli.workbench import limit_option, say
from oie.data.numbers import counted
from oie.engine import load_grammar
from oie.pipeline.extracting import sentence_results
from oie.pipeline.folders import find_files
from oie.pipeline.inputs import file_inputs
from oie.pipeline.plan import make_plan
from oie.workbench.wordings import Findings, find_wordings, with_all_events


@click.command()
@click.argument("grammar", callback=options.existing_grammar)
@options.files_argument
@options.lang_option("The language of the files. Without it, that is recognised.")
@click.option("--parser-model", metavar="NAME|PATH", help="The parser's model, for raw text.")
@limit_option
def command(
    grammar: str, files: tuple[str, ...], lang: str | None, parser_model: str | None, limit: int
) -> None:
    """List other wordings for a GRAMMAR's typed relations.

    A wording is listed if it joins a pair of entities that the relation joins somewhere in the files. Read
    its example, and paste the line under the relation's `also` if it says the same.
    """
    extended = with_all_events(load_grammar(grammar))
    plan = make_plan(extended, lang=lang, parser_model=parser_model)
    with reporting_refusals() as refuse:
        results = sentence_results(plan, file_inputs(find_files(files), plan), refuse)
        for findings in find_wordings(extended, (each for _, found in results for each in found)):
            _say_findings(findings, limit)


def _say_findings(findings: Findings, limit: int) -> None:
    pairs, others = counted(findings.pairs, "pair"), counted(len(findings.candidates), "other wording")
    say(f"# {findings.relation}: {pairs}, {others}", bold=True)
    for (action, sources), known, total, example in findings.candidates[:limit]:
        roles = ", ".join(
            f"{_yaml(role)}: {_yaml(at)}" for role, at in zip(findings.roles, sources, strict=True)
        )
        say(f"- {{words: {_yaml(action)}, from: {{{roles}}}}}")
        say(f"  # {known:,} of its {counted(total, 'pair')}: {' '.join(example.split())}")


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"\w[\w -]*", text) else json.dumps(text, ensure_ascii=False)
