"""CoNLL-U as spacy-conll writes it: a line break or a tab is a token, and is written as it is."""

import re
from collections.abc import Iterable, Iterator

from oie.reading.blocks import MAX_BLOCK_BYTES, ByteBlock

_SPACE_ROW = re.compile(r"^(\d+)\t\s*+(?:_\t)?SPACE\t", re.MULTILINE)
_ROW = re.compile(r"\d+(?:\t[^\t]*){9}")
_HEAD = 6


def rejoined(blocks: Iterable[ByteBlock]) -> Iterator[ByteBlock]:
    """Such a line break looks like the end of a sentence, in its row and in `# text`."""
    held: ByteBlock | None = None
    for line, block in blocks:
        if held:
            first, start = held
            has_space = b"SPACE\t" in block or block.endswith(b"\t") or b"\t" not in block
            is_rest_of_text = b"\t" not in start and has_space and not block.startswith(b"#")
            goes_on = block.startswith(b"SPACE\t") or is_rest_of_text
            if goes_on and len(start) < MAX_BLOCK_BYTES:
                line, block = first, start + b"\n" * (line - first - start.count(b"\n")) + block
            else:
                yield held
            held = None
        if block.endswith(b"\t") or (b"\t" not in block and b"# text" in block):
            held = line, block
        else:
            yield line, block
    if held:
        yield held


def without_space_tokens(block: str) -> str:
    """The other words are numbered anew, and what hung on a space hangs on its head."""
    lines = _SPACE_ROW.sub(r"\1\t \t \tSPACE\t", block).split("\n")
    rows = {line.partition("\t")[0]: line.split("\t") for line in lines if _ROW.fullmatch(line)}
    words = [row for row in rows.values() if row[1].strip()]
    if len(words) == len(rows) or list(rows) != [str(number) for number in range(1, len(rows) + 1)]:
        return block
    ids = {row[0]: str(number) for number, row in enumerate(words, 1)}

    def head_of(row: list[str]) -> str:
        for _ in rows:  # and no further, if there is a cycle
            if row[_HEAD] in ids or row[_HEAD] not in rows:
                break
            row = rows[row[_HEAD]]
        return ids.get(row[_HEAD], row[_HEAD])

    mended = [line for line in lines if line.startswith("#")]
    for row in words:
        head, is_before_space = head_of(row), str(int(row[0]) + 1) not in ids
        misc = "|".join(
            note for note in row[9].split("|") if not (is_before_space and note == "SpaceAfter=No")
        )
        label = "root" if head == "0" else row[7]
        mended.append("\t".join([ids[row[0]], *row[1:_HEAD], head, label, "_", misc or "_"]))
    return "\n".join(mended)
