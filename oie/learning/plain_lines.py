"""Raw text with a sentence on each line, as parallel corpora come."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from oie.data import Document, InputError, Sentence
from oie.pipeline.batches import Batcher
from oie.pipeline.folders import CONLLU_SUFFIXES
from oie.pipeline.plan import make_plan
from oie.reading.conllu import looks_like_conllu
from oie.reading.decoding import decoded
from oie.reading.documents.lines import text_lines
from oie.reading.files import PathName, content_suffix, read_bytes, source_name
from oie.reading.language import recognise_language, words_of


class NotOneSentence(InputError):
    """A line with no sentence or with several, which is no fault of a corpus."""


def is_raw(path: PathName) -> bool:
    """A pipe is taken for CoNLL-U, since a look at its start would use that up."""
    if content_suffix(path) in CONLLU_SUFFIXES or not Path(path).is_file():
        return False
    return not looks_like_conllu(next(read_bytes(path), b""))


def parse_lines(path: PathName, lang: str | None = None) -> Iterator[Sentence | InputError]:
    """One item for each line. The language is that of the whole file, as a line may be too short to tell."""
    source = source_name(path)
    lines = [line.strip() for line in text_lines(decoded(read_bytes(path), source), source)]
    while lines and not lines[-1]:
        lines.pop()
    if not (lang := lang or recognise_language(words_of(" ".join(lines)))):
        raise InputError("the language is not recognised; parse the file with `apply -f conllu`", source)
    batcher = Batcher(make_plan(lang=lang, entities=False))
    batches = batcher.batches(Document(source, line, source) for line in lines)
    has_any = False
    for number, (sentences, errors, _) in enumerate((p for each in batches for p in batcher.parsed(each)), 1):
        if errors and not has_any:  # such as a missing parser
            raise errors[0]
        has_any |= bool(sentences)
        if errors:
            yield InputError(errors[0].cause, source, number)
        elif len(sentences) == 1:
            yield replace(sentences[0], sent_id=str(number), number=number, line=number, offset=None)
        else:
            yield NotOneSentence(f"the line holds {len(sentences)} sentences", source, number)
