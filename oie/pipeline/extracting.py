"""From a document's sentences to its extractions and entities."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from oie.data import Extraction, Extractor, InputError, Sentence
from oie.data.memory import no_garbage_collection
from oie.data.results import DocumentResult, Result
from oie.data.sentence_graph import SentenceGraph
from oie.engine import UNIVERSAL
from oie.pipeline.batches import Batcher, Parsed
from oie.pipeline.inputs import Input
from oie.pipeline.plan import Plan
from oie.reading.conllu import OnError, without_errors


def document_results(
    plan: Plan, inputs: Iterable[Input], on_error: OnError | None = None
) -> Iterator[DocumentResult]:
    """All of the pipeline, in this process. Refused input raises `InputError`, or goes to `on_error`."""
    return without_errors((extract(plan, parsed) for parsed in all_parsed(plan, inputs)), on_error)


def sentence_results(
    plan: Plan, inputs: Iterable[Input], on_error: OnError | None = None
) -> Iterator[Result]:
    for document in document_results(plan, inputs, on_error):
        yield from document.results


def all_parsed(plan: Plan, inputs: Iterable[Input]) -> Iterator[Parsed]:
    batcher = Batcher(plan)
    for batch in batcher.batches(inputs):
        yield from batcher.parsed(batch)


def extract(plan: Plan, parsed: Parsed) -> list[DocumentResult | InputError]:
    """The result, and then why any sentence is not in it."""
    document, errors = DocumentResult([]), list(parsed.errors)
    with no_garbage_collection():
        for extractor, sentences in _by_extractor(plan, parsed.sentences):
            least = extractor.min_confidence if plan.min_confidence is None else plan.min_confidence
            for sentence, found in zip(sentences, extractor.extract_each(sentences), strict=True):
                if isinstance(found, InputError):
                    source, line = found.source or sentence.source, found.line or sentence.line
                    errors.append(InputError(found.cause, source, line))
                    continue
                wanted = [e for e in found if e.asserted is not False] if plan.asserted_only else found
                kept = confident(wanted, least)
                if plan.min_confidence is None:
                    document.doubtful += len(wanted) - len(kept)
                document.results.append((sentence, kept))
        if plan.entities and document.results:
            from oie.entities import resolve

            lang = parsed.sentences[0].lang or UNIVERSAL
            document.chains = resolve(
                document.results,
                lang,
                plan.entity_rules,
                across_sentences=parsed.is_document,
                chains=plan.chains,
            )
        if plan.extractor.needs_entities:
            for _, kept in document.results:
                kept[:] = plan.extractor.with_right_types(kept)
    return [document, *errors]


def sentence_graphs(plan: Plan, parsed: Parsed) -> Iterator[SentenceGraph | InputError]:
    """Each sentence's graph as the rules leave it, or the reason why it is refused."""
    for extractor, sentences in _by_extractor(plan, parsed.sentences):
        for sentence in sentences:
            try:
                yield extractor.converted(sentence)
            except InputError as error:
                yield error
    yield from parsed.errors


def _by_extractor(plan: Plan, sentences: list[Sentence]) -> Iterator[tuple[Extractor, list[Sentence]]]:
    for lang, run in groupby(sentences, lambda sentence: sentence.lang):
        yield plan.extractor.in_language(lang or UNIVERSAL), list(run)


def confident(extractions: list[Extraction], least: float) -> list[Extraction]:
    return [e for e in extractions if e.confidence >= least] if least else extractions
