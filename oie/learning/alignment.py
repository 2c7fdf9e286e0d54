"""Word alignments: Pharaoh's `i-j` lines, and making them with eflomal."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from oie.data import InputError
from oie.data.extras import extra

Links = list[tuple[int, int]]
"""Pairs of a source and a target word's index, from 0."""

_LINK = re.compile(r"([0-9]{1,9})[-?p]([0-9]{1,9})")
_STEM_LETTERS = 4  # inflected forms then pool their counts, which a small corpus needs


def parse_links(line: str) -> Links:
    """Links that are marked as only possible (`i?j`, `ipj`) count too."""
    links = []
    for item in line.split():
        if not (found := _LINK.fullmatch(item)):
            raise InputError(f"`{item[:20]}` is not a link; a link is two word numbers from 0, as in `2-3`")
        links.append((int(found[1]), int(found[2])))
    return links


def format_links(links: Links) -> str:
    return " ".join(f"{source}-{target}" for source, target in links)


def align(sources: Iterable[Sequence[str]], targets: Iterable[Sequence[str]]) -> list[Links]:
    """Aligns in both directions and joins the results. eflomal takes no seed, so runs differ."""
    with extra("align"):
        from eflomal import Aligner

    aligner = Aligner(n_samplers=1, source_prefix_len=_STEM_LETTERS, target_prefix_len=_STEM_LETTERS)
    with TemporaryDirectory() as folder:
        files = Path(folder, "forward"), Path(folder, "reverse")
        aligner.align(map(_line, sources), map(_line, targets), *map(str, files))
        forward, reverse = (map(parse_links, file.read_text().splitlines()) for file in files)
        return list(map(symmetrise, forward, reverse))


def symmetrise(forward: Links, reverse: Links) -> Links:
    """Grow-diag-final-and: the shared links, their neighbours, then links between words still free."""
    links = set(forward) & set(reverse)
    candidates = sorted(set(forward) ^ set(reverse))
    sources, targets = {i for i, _ in links}, {j for _, j in links}

    def add(i: int, j: int) -> None:
        links.add((i, j))
        sources.add(i)
        targets.add(j)

    size = 0
    while size < len(links):
        size = len(links)
        for i, j in candidates:
            neighbours = product((i - 1, i, i + 1), (j - 1, j, j + 1))
            if not (i in sources and j in targets) and not links.isdisjoint(neighbours):
                add(i, j)
    for i, j in candidates:
        if i not in sources and j not in targets:
            add(i, j)
    return sorted(links)


def _line(words: Sequence[str]) -> str:
    """A word with a space in it (`20 000`) must stay one word."""
    return " ".join("".join(word.split()) or "_" for word in words)
