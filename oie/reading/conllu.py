"""CoNLL-U and CoNLL-U Plus. A sentence is split into its columns by a few string operations."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from oie.data import InputError, Sentence
from oie.reading.blocks import MAX_BLOCK_BYTES, ByteBlock, split_blocks
from oie.reading.columns import Token, WordError, build_sentence
from oie.reading.files import PathName, read_bytes, source_name
from oie.reading.space_tokens import rejoined, without_space_tokens

MAX_WORDS = 10_000
CHUNK_SENTENCES = 250
_CHUNK_BYTES = 1 << 20
_DOCUMENT_BYTES = 32 << 20  # a longer one is a corpus under one `# newdoc`, and is cut to bound memory

OnError = Callable[[InputError], object]
_Item = TypeVar("_Item")

_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NEEDED = ("ID", "FORM", "HEAD", "DEPREL")
_IDS = list(map(str, range(1, MAX_WORDS + 1)))
_HEADS = dict(zip(["0", *_IDS], range(MAX_WORDS + 1), strict=True))
_COMMENTS = re.compile(r"(?:#[ \t]*(?:sent_id[ \t]*=(.*)|text[ \t]*=(.*)|.*)\n)*")
_ONLY_COMMENTS = re.compile(rb"(?:#(?![ \t]*text[ \t]*=[ \t]*\S).*+\n?)++")
_GLOBAL_COLUMNS = re.compile(rb"#[ \t]*global\.columns[ \t]*=(.*)")
_NEWDOC = re.compile(rb"^#[ \t]*newdoc(?:[ \t_]+id[ \t]*=(.*)|[ \t]*$)", re.MULTILINE)
# Loose on purpose: broken CoNLL-U must get its error, and not be parsed as prose.
_LIKE_CONLLU = re.compile(
    r"\A\s*1\t\S+\s*(?:\t|\n2\t|\Z)|^(?:# ?(?:sent_id|text|global\.columns) ?=|# ?newdoc"
    r"|1(?:\t[^\t\n]*){7}|1(?: +\S+){5} +[\d_]+ .* _)",
    re.MULTILINE,
)
_PARSER = re.compile(rb"^# parser = (\w+/.*)", re.MULTILINE)
_RANGE = re.compile(r"([1-9][0-9]{0,4})-([1-9][0-9]{0,4})")
_NO_TABS = "; CoNLL-U separates them with tabs, and raw text goes in a .txt file"
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")


class ConlluChunk(Struct):
    """Sentences not yet read, with all that another process needs to read them."""

    blocks: list[ByteBlock]
    source: str | None
    first_number: int
    columns: tuple[str, ...]
    documents: dict[int, str] = {}
    """The id of each document that begins here, by the number of its first sentence."""
    parsers: dict[int, str] = {}
    """Likewise each parser that a `# parser` comment names."""

    @property
    def has_documents(self) -> bool:
        """Whether it holds whole documents, which `# newdoc` marks, and not just a run of sentences."""
        return bool(self.documents)

    def __iter__(self) -> Iterator[Sentence | InputError]:
        document, parser = self.source, None
        for number, (line, block) in enumerate(self.blocks, self.first_number):
            document, parser = self.documents.get(number, document), self.parsers.get(number, parser)
            try:
                yield _read_block(block, self.source, line, number, self.columns, document, parser)
            except InputError as error:
                yield error


def read_conllu(path: PathName, on_error: OnError | None = None) -> Iterator[Sentence]:
    """Streams a file, which may be compressed; `-` is standard input.

    A broken sentence raises `InputError`, or goes to `on_error` while reading goes on.
    """
    return without_errors(conllu_chunks(read_bytes(path), source_name(path)), on_error)


def parse_conllu(text: str, on_error: OnError | None = None) -> list[Sentence]:
    """The sentences of a text in CoNLL-U. Errors are as in `read_conllu`."""
    return list(without_errors(text_chunks(text), on_error))


def looks_like_conllu(start: bytes | str) -> bool:
    """Whether a text that might also be prose is CoNLL-U, to judge by its start."""
    text = start.decode("utf-8-sig", "replace") if isinstance(start, bytes) else start
    return bool(_LIKE_CONLLU.search(text.replace("\0", "")))  # what is left of UTF-16 gets its error too


def without_errors(
    chunks: Iterable[Iterable[_Item | InputError]], on_error: OnError | None
) -> Iterator[_Item]:
    for chunk in chunks:
        for item in chunk:
            if not isinstance(item, InputError):
                yield item
            elif on_error is None:
                raise item
            else:
                on_error(item)


def text_chunks(text: str) -> Iterator[ConlluChunk | list[InputError]]:
    return conllu_chunks([text.encode(errors="surrogatepass")], None)


def conllu_chunks(
    pieces: Iterable[bytes], source: str | None, whole_documents: bool = True
) -> Iterator[ConlluChunk | list[InputError]]:
    """Cuts a file into chunks, between documents if it marks any and they must stay whole.

    A fault that ends the reading comes last, as a chunk of its own.
    """
    chunk, size = ConlluChunk([], source, 1, _COLUMNS), 0
    document = parser = None
    try:
        for line, block in rejoined(split_blocks(pieces, source)):
            declared = _GLOBAL_COLUMNS.match(block)
            opening = b"newdoc" in block and _NEWDOC.search(block)
            is_full = len(chunk.blocks) >= CHUNK_SENTENCES or size > _CHUNK_BYTES
            if opening:
                must_cut = is_full or document is None
                document = _document_id(opening[1], source, line, is_first=_next_number(chunk) == 1)
            else:
                must_cut = size > _DOCUMENT_BYTES if whole_documents and document else is_full
            if declared or must_cut:
                if chunk.blocks:
                    yield chunk
                chunk, size = ConlluChunk([], source, _next_number(chunk), chunk.columns), 0
            if document is not None and (opening or not chunk.blocks):
                chunk.documents[_next_number(chunk)] = document
            if named := b"# parser = " in block and _PARSER.search(block):
                parser = named[1].decode(errors="replace").strip()
            if parser and (named or not chunk.blocks):
                chunk.parsers[_next_number(chunk)] = parser
            if declared:
                chunk.columns = _declared_columns(declared[1], source, line)
            if not (block.startswith(b"#", block.rfind(b"\n") + 1) and _ONLY_COMMENTS.fullmatch(block)):
                chunk.blocks.append((line, block))
                size += len(block)
    except InputError as error:
        yield chunk
        yield [error]
    else:
        yield chunk


def _next_number(chunk: ConlluChunk) -> int:
    return chunk.first_number + len(chunk.blocks)


def _document_id(given: bytes | None, source: str | None, line: int, is_first: bool) -> str:
    if name := (given or b"").decode(errors="replace").strip():
        return name
    return source if source and is_first else f"{source or '<text>'}:{line}"


def _declared_columns(names: bytes, source: str | None, line: int) -> tuple[str, ...]:
    columns = tuple(names.decode(errors="replace").upper().split())
    if missing := [name for name in _NEEDED if name not in columns]:
        raise InputError(f"`global.columns` lacks {', '.join(missing)}, so there is no parse", source, line)
    return columns


def _read_block(
    data: bytes,
    source: str | None,
    line: int,
    number: int,
    columns: tuple[str, ...],
    document: str | None,
    parser: str | None,
) -> Sentence:
    if len(data) > MAX_BLOCK_BYTES:
        raise InputError(
            f"no blank line within {MAX_BLOCK_BYTES >> 20} MB, the limit for a sentence", source, line
        )
    try:
        block = data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        cause = f"byte 0x{data[error.start]:02X} is not UTF-8; save the file as UTF-8"
        raise InputError(cause, source, line + data.count(b"\n", 0, error.start)) from None
    if "SPACE\t" in block:
        block = without_space_tokens(block)
    comments = _COMMENTS.match(block)
    assert comments
    sent_id, text = comments.groups()

    fields = block[comments.end() :].replace("\n", "\t").split("\t")
    tokens = _take_tokens(fields) if columns == _COLUMNS and not len(fields) % 10 and all(fields) else None
    if tokens is None:
        fields = _checked_fields(block, columns, source, line)
        tokens = _take_tokens(fields) or []
    try:
        return build_sentence(
            forms=fields[1::10],
            lemmas=fields[2::10],
            upos=fields[3::10],
            xpos=fields[4::10],
            feats=fields[5::10],
            heads=_heads(fields[6::10]),
            deprels=fields[7::10],
            tokens=tokens,
            text=text and text.strip(),
            misc=fields[9::10],
            parser=parser,
            document=document,
            sent_id=(sent_id and sent_id.strip()) or str(number),
            number=number,
            source=source,
            line=line,
            conllu=block,
        )
    except WordError as error:
        lines = [at for at, row in _rows(block, columns, source, line) if row[0].isdecimal()]
        raise InputError(error.cause, source, lines[error.word - 1]) from None


def _take_tokens(fields: list[str]) -> list[Token] | None:
    """Leaves only words in `fields`, and returns the multiword tokens. None if the ids are out of order."""
    ids = fields[::10]
    if ids == _IDS[: len(ids)]:
        return []
    if len(ids) > 2 * MAX_WORDS:
        return None
    tokens, notes, free = [], [], 1
    others = [row for row, name in enumerate(ids) if not name.isdecimal()]
    for removed, row in enumerate(others):
        if found := _RANGE.fullmatch(ids[row]):
            first, last = int(found[1]), int(found[2])
            if not free <= first == row - removed + 1 <= last <= len(ids) - len(others):
                return None
            tokens.append(Token(first, last, fields[row * 10 + 1]))
            notes.append(fields[row * 10 + 9])
            free = last + 1
        elif not _EMPTY_NODE.fullmatch(ids[row]):
            return None
    for row in reversed(others):
        del fields[row * 10 : row * 10 + 10]
    for token, note in zip(tokens, notes, strict=True):
        if "SpaceAfter=No" in note:  # which is that of its last word
            own = fields[token.last * 10 - 1]
            fields[token.last * 10 - 1] = "SpaceAfter=No" if own == "_" else f"{own}|SpaceAfter=No"
    return tokens if fields[::10] == _IDS[: len(ids) - len(others)] else None


def _heads(column: list[str]) -> list[int]:
    try:
        return list(map(_HEADS.__getitem__, column))
    except KeyError as missing:
        head = missing.args[0]
        word = column.index(head) + 1
        reason = "the text must be parsed first" if head == "_" else f"the sentence has no word {head[:20]}"
        raise WordError.at(word, f"the head of word {word} is missing: {reason}") from None


def _checked_fields(block: str, columns: tuple[str, ...], source: str | None, line: int) -> list[str]:
    """The slow way, line by line, for a block that is unusual or wrong."""
    fields: list[str] = []
    words, token_end, token_line = 0, 0, line
    for at, row in _rows(block, columns, source, line):
        name = row[0]
        if words == MAX_WORDS and name.isdecimal():
            raise InputError(f"the sentence has more than {MAX_WORDS:,} words, the limit", source, line)
        if name == str(words + 1):
            words += 1
        elif found := _RANGE.fullmatch(name):
            if not token_end < int(found[1]) == words + 1 <= int(found[2]):
                raise InputError(f"the range `{name}` is reversed, misplaced or overlaps another", source, at)
            token_end, token_line = int(found[2]), at
        elif _EMPTY_NODE.fullmatch(name):
            continue
        else:
            hint = "; is a blank line missing before this sentence?" if name == "1" else ""
            raise InputError(f"the id is `{name[:20]}` where {words + 1} is due{hint}", source, at)
        fields += row
    if token_end > words:
        raise InputError(f"the range ends at word {token_end}, past the sentence's end", source, token_line)
    return fields


def _rows(
    block: str, columns: tuple[str, ...], source: str | None, line: int
) -> Iterator[tuple[int, list[str]]]:
    """Each line that is no comment, with its number, in the ten standard columns."""
    places = [columns.index(name) if name in columns else None for name in _COLUMNS]
    for at, text in enumerate(block.split("\n"), line):
        if text.startswith("#") or not text.strip():
            continue
        cells = text.split("\t")
        if len(cells) < len(columns) or "".join(cells[len(columns) :]).strip():
            hint = _NO_TABS if len(cells) == 1 else ""
            raise InputError(f"expected {len(columns)} columns, found {len(cells)}{hint}", source, at)
        if not cells[columns.index("FORM")]:
            raise InputError("the FORM column is empty", source, at)
        yield at, ["_" if place is None else cells[place].strip(" ") or "_" for place in places]
