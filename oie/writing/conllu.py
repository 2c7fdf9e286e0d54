"""CoNLL-U with a sentence's extractions as comments and its entities in MISC, as valid as it was."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

import msgspec

from oie.data import Extraction, Sentence
from oie.data.results import DocumentResult
from oie.writing.coreference import HEADER, Brackets, entity_brackets
from oie.writing.formats import StreamWriter
from oie.writing.text import one_line

is_extraction = re.compile(r"# extraction_\d+ = ").match
_SAID_BY_THE_SENTENCE = ("source", "document", "sent_id", "sentence")
_NOT_IN_ID = re.compile(r"[^\w.-]+")
_UNICODE_BREAKS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}


def _document(document: DocumentResult) -> bytes:
    brackets, texts, before = entity_brackets(document), [], None
    for (sentence, extractions), own in zip(document.results, brackets, strict=True):
        lines = _with_entities(_own_lines(sentence), own)
        about = [] if sentence.conllu else list(_about(sentence, before))
        if before is None and any(brackets):
            about.append(HEADER)
        texts.append(_block(lines, about, extractions))
        before = sentence
    return "".join(texts).encode()


def annotated(sentence: Sentence, extractions: Sequence[Extraction]) -> str:
    """One sentence, without entities."""
    return _block(_own_lines(sentence), [] if sentence.conllu else list(_about(sentence, None)), extractions)


def _block(lines: list[str], about: list[str], extractions: Sequence[Extraction]) -> str:
    first_word = next(index for index, line in enumerate(lines) if not line.startswith("#"))
    lines[first_word:first_word] = [f"# {comment}" for comment in comments(extractions)]
    start = sum(line.startswith(("# global.columns", "# newdoc")) for line in lines[:2])
    lines[start:start] = about
    return "\n".join(lines) + "\n\n"


def _own_lines(sentence: Sentence) -> list[str]:
    """As they were read, but for an earlier run's comments; or the parse, if it came from raw text."""
    if sentence.conllu:
        return [line for line in sentence.conllu.rstrip("\n").split("\n") if not is_extraction(line)]
    return list(_lines(sentence))


def _with_entities(lines: list[str], brackets: Brackets) -> list[str]:
    for index, line in enumerate(lines if brackets else ()):
        *cells, misc = line.rstrip().split("\t")
        if len(cells) == 9 and cells[0].isdecimal() and (value := brackets.get(int(cells[0]))):
            lines[index] = "\t".join([*cells, _misc(f"Entity={value}", misc)])
    return lines


def comments(extractions: Sequence[Extraction]) -> Iterator[str]:
    for number, extraction in enumerate(extractions, 1):
        record = msgspec.structs.asdict(extraction)
        for field in _SAID_BY_THE_SENTENCE:
            del record[field]
        json = normalize("NFC", msgspec.json.encode(record).decode()).translate(_UNICODE_BREAKS)
        yield f"extraction_{number} = {json}"


def _about(sentence: Sentence, before: Sentence | None) -> Iterator[str]:
    if before is None and sentence.sent_id == "1":
        name = normalize("NFC", one_line(sentence.document or ""))
        yield f"# newdoc id = {name}" if name else "# newdoc"
    if sentence.parser and (before is None or before.parser != sentence.parser):
        yield f"# parser = {one_line(sentence.parser)}"


def _lines(sentence: Sentence) -> Iterator[str]:
    # Each document counts from 1, but ids must differ throughout a file.
    names = dict.fromkeys(filter(None, [sentence.source, sentence.document]))
    document = _NOT_IN_ID.sub("_", normalize("NFC", "-".join(names))).strip("_")
    yield f"# sent_id = {document}{'-' * bool(document)}{sentence.sent_id}"
    written = [sentence.spell([word])[0] for word in range(1, len(sentence) + 1)]
    # Markup and the lead-in of a list leave gaps, so the text is made of the tokens.
    joined = [end == start for end, start in zip(sentence.ends, [*sentence.starts[1:], -1], strict=True)]
    last_words = {first: word for word, first in sorted(sentence.fused.items())}
    rows, text = [], ""
    columns = (sentence.lemmas, sentence.upos, sentence.xpos, sentence.feats)
    for word, row in enumerate(zip(*columns, sentence.heads, sentence.deprels, strict=True), 1):
        form, space = written[word - 1], "_"
        if word not in sentence.fused:
            is_joined = joined[last_words.get(word, word) - 1]
            space = "SpaceAfter=No" if is_joined else "_"
            text += form if is_joined else f"{form} "
        if word in last_words:
            rows.append("\t".join([f"{word}-{last_words[word]}", form, *"_" * 7, space]))
        if word in last_words or word in sentence.fused:
            form, space = sentence.forms[word - 1], "_"
        notes = sentence.misc[word - 1].split("|") if sentence.misc else []
        kept = [note for note in notes if not note.startswith(("SpaceAfter=", "Entity="))]
        rows.append("\t".join(map(str, [word, form, *row, "_", _misc(*kept, space)])))
    yield f"# text = {text.rstrip()}"
    yield from rows


def _misc(*notes: str) -> str:
    return "|".join(note for note in notes if note != "_") or "_"


CONLLU = StreamWriter(_document)
