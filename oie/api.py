"""The functions that the package `oie` offers. Their keywords are the command's options."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import IOBase
from itertools import chain, islice
from typing import TYPE_CHECKING, Unpack, cast

from oie.data import Chain, Document, Extraction, InputError
from oie.graph.aliases import Aliases, read_aliases
from oie.graph.building import GraphOptions, KnowledgeGraph
from oie.pipeline import extracting
from oie.pipeline.extracting import all_parsed, document_results, sentence_results
from oie.pipeline.folders import find_files
from oie.pipeline.inputs import Input, Source, file_inputs, inputs_in
from oie.pipeline.plan import GrammarChoice, Options, Plan, make_plan
from oie.pipeline.preparing import prepare_run
from oie.pipeline.summary import Summary
from oie.reading.conllu import OnError, without_errors
from oie.reading.files import PathName

if TYPE_CHECKING:
    from networkx import MultiDiGraph


def extract(
    source: Source,
    grammar: GrammarChoice = "facts",
    *,
    on_error: OnError | None = None,
    **options: Unpack[Options],
) -> list[Extraction]:
    """The extractions of a text (raw or CoNLL-U), a path, records, a parse, or several of these.

    Without `lang` the language is recognised. A sentence that is refused raises `InputError`, or goes to
    `on_error` while the others are processed.
    """
    plan = make_plan(grammar, **options)
    return list(_extractions(plan, inputs_in(source, plan), on_error))


def extract_file(
    path: PathName,
    grammar: GrammarChoice = "facts",
    *,
    on_error: OnError | None = None,
    **options: Unpack[Options],
) -> Iterator[Extraction]:
    """Like `extract`, but streams a file, which may be compressed, or a folder of files."""
    plan = make_plan(grammar, **options)
    return _extractions(plan, file_inputs(find_files(path), plan), on_error)


def find_entities(
    source: Source, *, on_error: OnError | None = None, **options: Unpack[Options]
) -> list[Chain]:
    """Each entity of each document, with its mentions. It takes what `extract` takes."""
    plan = replace(make_plan(**options), chains=True)
    documents = document_results(plan, inputs_in(source, plan), on_error)
    return [found for document in documents for found in document.chains]


def read_documents(
    path: PathName, *, id_field: str = "id", text_field: str = "text", on_error: OnError | None = None
) -> Iterator[Document]:
    """The documents of a file or folder, with the text that offsets refer to."""
    inputs = file_inputs(find_files(path), make_plan(id_field=id_field, text_field=text_field))
    return without_errors([(item for item in inputs if isinstance(item, Document | InputError))], on_error)


def knowledge_graph(
    source: "Source | Iterable[Extraction]",
    grammar: GrammarChoice = "events",
    *,
    aliases: Aliases | None = None,
    reported: bool = False,
    on_error: OnError | None = None,
    **options: Unpack[Options],
) -> "MultiDiGraph":
    """What `source` asserts, as a networkx graph. It takes what `extract` takes, or what that gives."""
    from oie.graph.attributes import to_networkx

    plan = make_plan(grammar, **options)
    if isinstance(source, Iterator) and not isinstance(source, IOBase):
        first = list(islice(source, 1))
        source = chain(first, source)
    else:
        first = list(source[:1]) if isinstance(source, list | tuple) else []
    if first and isinstance(first[0], Extraction):
        least = plan.min_confidence or 0
        extractions: Iterable[Extraction] = (
            one for one in cast(Iterable[Extraction], source) if one.confidence >= least
        )
    else:
        extractions = _extractions(plan, inputs_in(cast(Source, source), plan), on_error)
    return to_networkx(KnowledgeGraph(extractions, GraphOptions(read_aliases(aliases), reported)))


def sentence_graphs(
    source: Source,
    grammar: GrammarChoice = "props",
    *,
    on_error: OnError | None = None,
    **options: Unpack[Options],
) -> "list[MultiDiGraph]":
    """For each sentence, the graph into which the grammar converts it. It takes what `extract` takes."""
    from oie.writing.sentence_graphs import to_networkx

    plan = make_plan(grammar, **options)
    graphs = (
        extracting.sentence_graphs(plan, parsed) for parsed in all_parsed(plan, inputs_in(source, plan))
    )
    return list(map(to_networkx, without_errors(graphs, on_error)))


def apply(
    inputs: PathName | Iterable[PathName],
    output: PathName,
    grammar: GrammarChoice | None = None,
    *,
    format: str | None = None,
    jobs: int | None = None,
    aliases: Aliases | None = None,
    reported: bool = False,
    **options: Unpack[Options],
) -> Summary:
    """What `oie-rules apply INPUTS -o OUTPUT` does. Refused input is counted and logged."""
    files = find_files(inputs)
    run = prepare_run(files, output, grammar, format, jobs, options, aliases=aliases, reported=reported)
    return run.to_file(files, output)


def _extractions(plan: Plan, inputs: Iterable[Input], on_error: OnError | None) -> Iterator[Extraction]:
    for _, extractions in sentence_results(plan, inputs, on_error):
        yield from extractions
