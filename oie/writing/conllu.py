"""CoNLL-U with a sentence's extractions as comments, which leave the file as valid as it was."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

import msgspec

from oie.data import Extraction, Sentence
from oie.writing.formats import by_sentence

is_extraction = re.compile(r"# extraction_\d+ = ").match
_SAID_BY_THE_SENTENCE = ("source", "document", "sent_id", "sentence")
_NOT_IN_ID = re.compile(r"[^\w.-]+")
_UNICODE_BREAKS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}


def annotated(sentence: Sentence, extractions: Sequence[Extraction]) -> str:
    """The sentence's own lines, or its parse if it came from raw text. An earlier run's comments go."""
    lines = sentence.conllu.rstrip("\n").split("\n") if sentence.conllu else list(_lines(sentence))
    lines = [line for line in lines if not is_extraction(line)]
    first_word = next(index for index, line in enumerate(lines) if not line.startswith("#"))
    lines[first_word:first_word] = [f"# {comment}" for comment in comments(extractions)]
    return "\n".join(lines) + "\n\n"


def comments(extractions: Sequence[Extraction]) -> Iterator[str]:
    for number, extraction in enumerate(extractions, 1):
        record = msgspec.structs.asdict(extraction)
        for field in _SAID_BY_THE_SENTENCE:
            del record[field]
        yield f"extraction_{number} = {_one_line(msgspec.json.encode(record).decode())}"


def _one_line(json: str) -> str:
    return normalize("NFC", json).translate(_UNICODE_BREAKS)


def _lines(sentence: Sentence) -> Iterator[str]:
    if sentence.sent_id == "1":
        yield "# newdoc"
    # Each document counts from 1, but ids must differ throughout a file.
    document = _NOT_IN_ID.sub("_", normalize("NFC", sentence.source or "")).strip("_")
    yield f"# sent_id = {document}{'-' * bool(document)}{sentence.sent_id}"
    yield f"# text = {sentence.spell(range(1, len(sentence) + 1))[0]}"
    last_words = {first: word for word, first in sorted(sentence.fused.items())}
    columns = (sentence.lemmas, sentence.upos, sentence.xpos, sentence.feats)
    for word, row in enumerate(zip(*columns, sentence.heads, sentence.deprels, strict=True), 1):
        end = sentence.ends[word - 1]
        misc = "SpaceAfter=No" if sentence.text[end : end + 1].strip() else "_"
        written = sentence.spell([word])[0]
        if word in last_words:
            yield "\t".join([f"{word}-{last_words[word]}", written, *"_" * 7, misc])
        if word in last_words or word in sentence.fused:
            written, misc = sentence.forms[word - 1], "_"
        yield "\t".join(map(str, [word, written, *row, "_", misc]))


CONLLU = by_sentence(annotated)
