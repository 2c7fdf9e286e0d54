"""`oie-rules train`: a model from parsed or labelled sentences."""

from pathlib import Path

import click
from click.core import ParameterSource

from oie.cli.labelled import job
from oie.cli.options import files_argument, grammar_option, lang_option
from oie.learning.labelling import files_to_label
from oie.learning.learners import VARIANTS
from oie.learning.model import Learner
from oie.learning.neural.options import NeuralOptions
from oie.learning.training import train
from oie.writing.files import open_output, refuse_overwriting

_DEFAULTS = NeuralOptions()


@click.command()
@files_argument
@click.option("--learner", type=click.Choice(list(VARIANTS)), default="crf", show_default=True)
@click.option(
    "--variant",
    metavar="NAME",
    help="; ".join(f"{name}: {', '.join(known)}" for name, known in VARIANTS.items() if known[1:])
    + ".  [default: the first]",
)
@grammar_option(
    "Labels the sentences that have no labels. For those that have, the CRF starts from it.", None
)
@lang_option("The language.  [default: recognised]")
@click.option(
    "--hold-back",
    type=click.FloatRange(0, 0.9),
    default=0,
    metavar="SHARE",
    help="First score the model and the grammar on this share of the sentences.",
)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False), help="The model's file.")
@click.option(
    "--seed", type=click.IntRange(0, 2**32), default=_DEFAULTS.seed, show_default=True, help="Neural."
)
@click.option(
    "--epochs",
    type=click.IntRange(1),
    default=_DEFAULTS.epochs,
    show_default=True,
    help="Neural: at most this many.",
)
@click.option(
    "--vectors",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Neural: start the word vectors from this fastText .vec file.",
)
@click.option("--resume", is_flag=True, help="Neural: go on from the checkpoint of an interrupted run.")
@click.pass_context
def command(
    context: click.Context,
    files: tuple[str, ...],
    learner: Learner,
    variant: str | None,
    grammar: str | None,
    lang: str | None,
    hold_back: float,
    output: str,
    seed: int,
    epochs: int,
    vectors: Path | None,
    resume: bool,
) -> None:
    """Train a model for `apply --model`.

    Each FILE is CoNLL-U: parsed sentences, or labelled ones from `silver` or `project`.
    """
    if variant not in (None, *VARIANTS[learner]):
        raise click.UsageError(f"the variants of {learner} are {', '.join(VARIANTS[learner])}")
    for name in ("seed", "epochs", "vectors", "resume") if learner == "crf" else ():
        if context.get_parameter_source(name) != ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} is for the neural learners")
    if vectors and variant == "D":
        raise click.UsageError("variant D sees no words, so it has no use for --vectors")
    refuse_overwriting(output, [*(file.path for file in files_to_label(files)), vectors, grammar])
    checkpoint = Path(f"{output}.checkpoint")
    if resume and not checkpoint.exists():
        raise click.UsageError(f"there is no {checkpoint} to resume from")

    options = NeuralOptions(seed, epochs, vectors, checkpoint, resume)
    with job() as running:
        with open_output(output) as out:  # opened first, so that a bad path costs no training
            model = train(
                files,
                learner,
                grammar,
                lang=lang,
                variant=variant,
                options=options,
                hold_back=hold_back,
                progress=running.progress,
                on_error=running.refuse,
            ).model
            model.write(out)
        if learner != "crf":
            checkpoint.unlink(missing_ok=True)
        learnt = f"{model.training['facts']:,} facts in {model.training['sentences']:,} sentences"
        if trial := model.training["held_back"]:
            scores = ", ".join(f"the {name} {100 * trial[name]['f1']:.1f}" for name in ("grammar", "model"))
            click.echo(f"F1 on {trial['sentences']:,} sentences held back: {scores}", err=True)
        start = f", starting from {model.training['grammar']}" if model.start else ""
        click.echo(f"{output}: trained on {learnt}{start}", err=True)
