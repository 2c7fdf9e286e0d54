"""Counts the `# gives` and `# never` comments of parsed sentences that asserted extractions satisfy.

`# gives = SUBJECT WORDS ; OTHER WORDS` needs an extraction of its own with these words in these places.
`# never = WORDS ! GUARDS` forbids one with all the words and none of the guards; it may name a subject too.
"""

import re
from collections.abc import Iterable

import networkx as nx

from oie import Extraction, Extractor, Sentence


def check_cases(sentences: Iterable[Sentence], extractor: Extractor) -> dict[str, tuple[int, int]]:
    """For `gives` and `never`, the number of items that pass and the number there are."""
    links: dict[str, nx.Graph] = {"gives": nx.Graph(), "never": nx.Graph()}
    items: dict[str, list[tuple[int, int]]] = {"gives": [], "never": []}
    for number, sentence in enumerate(sentences):
        asserted = [extraction for extraction in extractor.extract(sentence) if extraction.asserted]
        for comment in re.finditer(r"^# (gives|never) = (.*)", sentence.conllu or "", re.MULTILINE):
            kind, item = comment[1], (number, comment.start())
            items[kind].append(item)
            links[kind].add_node(item)
            links[kind].add_edges_from((item, (number, str(e))) for e in asserted if _says(e, comment[2]))
    paired = nx.bipartite.maximum_matching(links["gives"], items["gives"])
    return {
        "gives": (len(paired) // 2, len(items["gives"])),
        "never": (sum(not links["never"][item] for item in items["never"]), len(items["never"])),
    }


def _says(extraction: Extraction, item: str) -> bool:
    texts = [argument.text for argument in extraction.arguments]
    subject, others = _words(*texts[:1]), _words(extraction.relation.text, *texts[1:])
    required, _, guards = item.partition("!")
    of_subject, names_subject, of_others = required.rpartition(";")
    return (
        _words(guards).isdisjoint(subject | others)
        and _words(of_subject) <= subject
        and _words(of_others) <= (others if names_subject else subject | others)
    )


def _words(*texts: str) -> set[str]:
    return set("".join(c if c.isalnum() else " " for c in " ".join(texts).lower()).split())
