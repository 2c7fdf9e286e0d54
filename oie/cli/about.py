"""`oie-rules about`: what saved extractions say about a name."""

import click

from oie.cli.options import aliases_option, files_argument
from oie.cli.saved import saved_extractions
from oie.data import OieError
from oie.graph.aliases import read_aliases
from oie.graph.lookup import facts_about
from oie.writing.slots import context_note, labelled_slots
from oie.writing.text import one_line


@click.command()
@click.argument("name")
@files_argument
@aliases_option
@click.option("-s", "--sentences", is_flag=True, help="Show each fact's sentence too.")
def command(name: str, files: tuple[str, ...], aliases: str | None, sentences: bool) -> None:
    """List what saved extractions say about NAME.

    Each FILE is JSON Lines from `apply`. Reported facts are marked; denied and supposed ones are left out.
    """
    with saved_extractions(files) as extractions:
        found = facts_about(name, extractions, read_aliases(aliases))
        if not found:
            raise OieError(f"nothing is said about `{name}`")
        for node, facts in found.items():
            also = f"; also {', '.join(node.aliases)}" if node.aliases else ""
            click.secho(one_line(f"{node.label} ({node.type or node.kind}{also})"), bold=True)
            for fact in facts:
                note = f"  ({note})" if (note := context_note(fact)) else ""
                place = click.style(one_line(f"  [{fact.document or '-'}, {fact.sent_id}]"), dim=True)
                click.echo(one_line(f"  {' │ '.join(labelled_slots(fact))}{note}") + place)
                if sentences:
                    click.secho(one_line(f"    {' '.join(fact.sentence.split())}"), dim=True)
