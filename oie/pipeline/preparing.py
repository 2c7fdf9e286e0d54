"""The defaults and checks of a run, which the command and the API share."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from oie.data.errors import UsageError
from oie.graph.aliases import Aliases, read_aliases
from oie.graph.building import GraphOptions
from oie.pipeline.folders import InputFile
from oie.pipeline.plan import GrammarChoice, Options, make_plan
from oie.pipeline.running import Run
from oie.reading.files import PathName, content_suffix
from oie.writing.files import is_same_file, refuse_overwriting
from oie.writing.formats import FORMATS, GRAPH_FORMATS, format_named, format_with_suffix, writes_folder


def prepare_run(
    inputs: list[InputFile],
    output: PathName | None,
    grammar: GrammarChoice | None,
    format_name: str | None,
    jobs: int | None,
    options: Options,
    *,
    aliases: Aliases | None = None,
    reported: bool = False,
    to_folder: bool = False,
) -> Run:
    """Without an output the run is for a stream."""
    format_name = format_name or _default_format(None if to_folder else output)
    chosen = format_named(format_name)
    if writes_folder(chosen.writer):
        if not output:
            raise UsageError(f"{format_name} has several files; name a folder with the option `output`")
    elif output and not to_folder and (Path(output).is_dir() or str(output).endswith(os.sep)):
        raise UsageError(f"the output {output} is a folder; name a file")
    if (aliases or reported) and format_name not in GRAPH_FORMATS:
        option = "aliases" if aliases else "reported"
        raise UsageError(f"the option `{option}` is for a knowledge graph: {', '.join(GRAPH_FORMATS)}")

    if format_name == "entities" and not options.get("entities", True):
        raise UsageError("the format entities has nothing to write if no entities are looked for")
    options = options | {"entities": options.get("entities", True) and chosen.entities}
    if options.get("asserted_only") is None:
        options["asserted_only"] = not (chosen.unasserted or reported)
    plan = replace(make_plan(grammar or chosen.grammar, **options), chains=chosen.chains)
    if output:
        # An earlier result in an input folder is not read, so it may be replaced.
        read = [file.path for file in inputs if is_same_file(output, file.path) and not file.is_passed_over]
        table = None if isinstance(aliases, Mapping) else aliases
        refuse_overwriting(output, [*read, *plan.files, plan.parser.model, table])
    return Run(plan, format_name, jobs, GraphOptions(read_aliases(aliases), reported))


def _default_format(output: PathName | None) -> str:
    suffix = content_suffix(output) if output else ""
    if suffix and not format_with_suffix(suffix):
        known = ", ".join(suffix for entry in FORMATS.values() for suffix in entry.suffixes)
        raise UsageError(f"`{suffix}` names no format; give the option `format`, or use one of {known}")
    return format_with_suffix(suffix) or "jsonl"
