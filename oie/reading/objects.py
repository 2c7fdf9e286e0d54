"""Sentences from the objects of spaCy, Stanza, conllu and udapi. None of them is imported to tell which."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict, replace

from oie.data import InputError, Sentence
from oie.reading.columns import Token, build_sentence
from oie.reading.conllu import parse_conllu
from oie.reading.passages import RawSentence

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

Adapter = Callable[[Any], Iterator[Sentence]]


def from_spacy(parsed: "Doc | Span") -> Iterator[Sentence]:
    """White space that spaCy keeps as tokens is left out; offsets are into the whole `Doc`."""
    doc = parsed[:].doc
    if not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
        raise InputError("the spaCy pipeline gave no parse or no tags; use a model that has both")
    number = 0
    for span in parsed.sents:
        words = [token for token in span if not token.is_space]
        if not words:
            continue
        number += 1
        ids = {token.i: index for index, token in enumerate(words, 1)}
        heads = [next((ids[above.i] for above in token.ancestors if above.i in ids), 0) for token in words]
        yield _raw_sentence(
            forms=[token.text for token in words],
            # Of a word with a clitic, spaCy gives both lemmas: `ver él`.
            lemmas=[token.lemma_.partition(" ")[0] or "_" for token in words],
            upos=[token.pos_ if token.pos_ not in ("", "SPACE") else "X" for token in words],
            xpos=[token.tag_ or "_" for token in words],
            feats=[str(token.morph) or "_" for token in words],
            heads=heads,
            deprels=[token.dep_ if head else "root" for token, head in zip(words, heads, strict=True)],
            text=doc[words[0].i : words[-1].i + 1].text,
            sent_id=str(number),
            offset=words[0].idx,
            spacy_lang=doc.lang_,
        )


def from_stanza(document: Any) -> Iterator[Sentence]:
    for number, sentence in enumerate(document.sentences, 1):
        words, tokens = sentence.words, sentence.tokens
        if not all(word.deprel for word in words):
            raise InputError("the Stanza document has no parse; add `depparse` to the processors")
        start, end = tokens[0].start_char, tokens[-1].end_char
        located = document.text and start is not None
        yield _raw_sentence(
            forms=[word.text for word in words],
            lemmas=[word.lemma or "_" for word in words],
            upos=[word.upos or "_" for word in words],
            xpos=[word.xpos or "_" for word in words],
            feats=[word.feats or "_" for word in words],
            heads=[word.head for word in words],
            deprels=[word.deprel for word in words],
            tokens=[Token(token.id[0], token.id[-1], token.text) for token in tokens if len(token.words) > 1],
            text=document.text[start:end] if located else sentence.text,
            sent_id=str(number),
            offset=start if located else None,
        )


def from_token_list(tokens: Any) -> Iterator[Sentence]:
    from conllu import TokenList
    from conllu.parser import DEFAULT_FIELDS

    rows: Any = [{field: token.get(field) for field in DEFAULT_FIELDS} for token in tokens]
    metadata: Any = {key: value for key, value in tokens.metadata.items() if key != "global.columns"}
    yield from parse_conllu(TokenList(rows, metadata).serialize())


def sentences_in(parses: Iterable[Any]) -> Iterator[Sentence]:
    """Of objects that hold one sentence each. A `TokenList` without a `sent_id` gets its number."""
    for number, parsed in enumerate(parses, 1):
        adapter = adapter_for(parsed)
        for sentence in adapter(parsed) if adapter else [parsed]:
            nameless = adapter is from_token_list and "sent_id" not in parsed.metadata
            yield replace(sentence, sent_id=str(number)) if nameless else sentence


def from_udapi_tree(tree: Any) -> Iterator[Sentence]:
    from udapi.block.write.conllu import Conllu

    with redirect_stdout(io.StringIO()) as lines:  # udapi's writer only prints
        Conllu(print_empty_trees=False).process_tree(tree)
    yield from parse_conllu(lines.getvalue())


def _raw_sentence(spacy_lang: str | None = None, **columns: Any) -> Sentence:
    return RawSentence(**asdict(build_sentence(**columns)), spacy_lang=spacy_lang)


_ADAPTERS: dict[tuple[str, str], Adapter] = {
    ("spacy", "Doc"): from_spacy,
    ("spacy", "Span"): from_spacy,
    ("stanza", "Document"): from_stanza,
    ("conllu", "TokenList"): from_token_list,
    ("conllu", "SentenceList"): sentences_in,
    ("udapi", "Root"): from_udapi_tree,
    ("udapi", "Document"): lambda document: sentences_in(document.trees),
}


def adapter_for(parsed: object) -> Adapter | None:
    """What reads this object, if it is of a class that we know or of a subclass."""
    for kind in type(parsed).__mro__:
        if adapter := _ADAPTERS.get((kind.__module__.partition(".")[0], kind.__name__)):
            return adapter
    return None


def is_sentence(parsed: object) -> bool:
    """Whether it is a single sentence, and not a document."""
    return isinstance(parsed, Sentence) or adapter_for(parsed) in (from_token_list, from_udapi_tree)
