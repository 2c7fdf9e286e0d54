"""Running parsers over the passages of many documents at once, and placing each sentence in its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from oie.data import Document, InputError, Sentence
from oie.data.extras import MissingExtra
from oie.reading.parsers import LoadedParser, ParserError
from oie.reading.raw_sentence import placed
from oie.reading.tags import text_tags
from oie.reading.text.asides import parse_with_asides
from oie.reading.text.capitals import in_usual_case
from oie.reading.text.choice import DocumentParsers, Parser
from oie.reading.text.layout import blocks
from oie.reading.text.passages import Frame, Passage, passages
from oie.reading.text.tidying import Tidier
from oie.reading.tokenised import TOKENISED, tokenised_sentences
from oie.reading.words import text_words

_BATCH_CHARACTERS = 40_000
_LONGEST_FRAME = 16  # words


class _Job(NamedTuple):
    document: int
    passage: Passage
    lang: str | None
    parser: LoadedParser


def parse_documents(documents: Sequence[Document], parser: Parser) -> Iterator[list[Sentence | InputError]]:
    """One list for each document. What has no parser is an error in its list, and the rest is parsed."""
    if parser.name == TOKENISED:
        for document in documents:
            yield [*tokenised_sentences(document)]
        return
    results: list[list[Sentence | InputError]] = [[] for _ in documents]
    batch, size = [], 0
    for index, document in enumerate(documents):
        for job in _jobs(index, document, parser):
            if isinstance(job, InputError):
                results[index].append(job)
                continue
            batch.append(job)
            if (size := size + len(job.passage.excerpt.text)) >= _BATCH_CHARACTERS:
                _run(batch, documents, results)
                batch, size = [], 0
    _run(batch, documents, results)
    yield from map(_numbered, documents, results)


def _jobs(index: int, document: Document, choice: Parser) -> Iterator[_Job | InputError]:
    text = document.text
    if not any(map(str.isalpha, text)):
        return
    try:
        parsers = DocumentParsers(document, choice)
    except (ParserError, MissingExtra) as error:
        yield InputError(error.cause, document.source, document.line)
        return
    tidiers: dict[str | None, Tidier] = {}
    failed = set()
    for lang, run in groupby(
        blocks(text, text_words(parsers.lang)),
        lambda block: parsers.language_of(text[block.lines[0][0] : block.lines[-1][1]]),
    ):
        if lang in failed:
            continue
        try:
            parser = parsers.parser_for(lang)
        except (ParserError, MissingExtra) as error:
            failed.add(lang)
            if lang == parsers.lang:
                yield InputError(error.cause, document.source, document.line)
            else:
                line = document.line or text.count("\n", 0, next(run).lines[0][0]) + 1
                yield InputError(f"text in `{lang}` is left out: {error.cause}", document.source, line)
            continue
        words = text_words(lang)
        tidier = tidiers.setdefault(lang, Tidier(text, words, parser))
        tidy = ((block, tidier.tidy(block)) for block in run)
        for passage in passages(tidy, words, partial(_is_unfinished, lang, parser)):
            if any(map(str.isalnum, passage.excerpt.text)):
                yield _Job(index, passage, lang, parser)


def _is_unfinished(lang: str | None, parser: LoadedParser, lead_in: str, item: str) -> bool:
    """By the tag of its last word. A tagger may need the item to see the verb in "The mill exports:"."""
    texts = [
        in_usual_case(text, lang, text_words(lang), parser)
        for text in (f"{lead_in}:", f"{lead_in} {item[:100]}")
    ]
    alone, completed = (
        [
            tag
            for s in sentences
            for tag, start in zip(s.upos, s.starts, strict=True)
            if (s.offset or 0) + start < len(lead_in)
        ]
        for sentences in parser.parse(texts)
    )
    if len(alone) < 2:
        return False
    tags = text_tags()
    has_verb = any(map(tags.is_verbal, alone))
    return alone[-1] in tags.unfinishing_tags or (not has_verb and completed[-1] in tags.verb_tags)


def _run(
    batch: list[_Job], documents: Sequence[Document], results: list[list[Sentence | InputError]]
) -> None:
    groups = defaultdict(list)
    for job in batch:
        groups[job.parser, job.lang].append(job.passage)
    parsed = {}
    for (parser, lang), group in groups.items():
        words = text_words(lang)
        texts = [(in_usual_case(p.excerpt.text, lang, words, parser, p.seams), p.seams) for p in group]
        parsed[parser, lang] = parse_with_asides(texts, parser, words)
    for job in batch:
        document = documents[job.document]
        results[job.document] += [_in_document(s, job, document) for s in next(parsed[job.parser, job.lang])]


def _in_document(sentence: Sentence, job: _Job, document: Document) -> Sentence:
    """The sentence with a slice of the document as its text."""
    (tidy, starts, ends), first = job.passage.excerpt, sentence.offset or 0
    offset = starts[first]
    own_ends = [ends[first + end - 1] - offset for end in sentence.ends]
    frame = job.passage.frame
    misc = _framed(sentence, frame) if frame else sentence.misc
    return placed(
        replace(sentence, text=tidy[first : first + len(sentence.text)], misc=misc),
        document.text[offset : offset + own_ends[-1]],
        [starts[first + start] - offset for start in sentence.starts],
        own_ends,
        offset=offset,
        lang=job.lang,
        parser=job.parser.name,
        document=document.id,
        source=document.source,
    )


def _framed(sentence: Sentence, frame: Frame) -> list[str]:
    """MISC with a note for `rules/text.yaml` on each word that the frame holds for."""
    text = " ".join(frame.text.replace("|", "/").rstrip(": ").split()[-_LONGEST_FRAME:]) or "…"
    note = "Quoted=Yes" if frame.is_quotation else f"Frame={text}"
    first = frame.start - (sentence.offset or 0)
    return [
        notes if start < first else note if notes == "_" else f"{notes}|{note}"
        for start, notes in zip(sentence.starts, sentence.misc or ["_"] * len(sentence), strict=True)
    ]


def _numbered(document: Document, items: list[Sentence | InputError]) -> list[Sentence | InputError]:
    line, counted = 1, 0
    for number, sentence in enumerate((item for item in items if isinstance(item, Sentence)), 1):
        offset = max(counted, sentence.offset or 0)
        line, counted = line + document.text.count("\n", counted, offset), offset
        sentence.sent_id, sentence.number, sentence.line = str(number), number, document.line or line
    return items
