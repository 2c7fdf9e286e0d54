"""Sentences from the objects of spaCy, Stanza, conllu and udapi. None of them is imported to tell which."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from oie.data import InputError, Sentence
from oie.reading.columns import Token, build_sentence
from oie.reading.conllu import parse_conllu
from oie.reading.raw_sentence import placed

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

HEAD_PROBABILITIES = "oie.head_probabilities"
"""The key in `Doc.user_data` of a list that tells for each token how sure the parser is of its head."""
_SURE = 0.995

Adapter = Callable[[Any], Iterator[Sentence]]


def from_spacy(parsed: "Doc | Span") -> Iterator[Sentence]:
    """White space that spaCy keeps as tokens is left out; offsets are into the whole `Doc`."""
    doc = parsed[:].doc
    if not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
        raise InputError("the spaCy pipeline gave no parse or no tags; use a model that has both")
    # A `Doc` does not say which model made it, but for the traces of a transformer.
    parser = f"spacy/{doc.lang_}_{'trf' if any('trf_data' in key for key in doc.user_data) else ''}"
    sure = doc.user_data.get(HEAD_PROBABILITIES)
    number, brackets = 0, _coreference_brackets(doc)
    for span in parsed.sents:
        words = [token for token in span if not token.is_space]
        if not words:
            continue
        number += 1
        ids = {token.i: index for index, token in enumerate(words, 1)}
        heads = [_head(token, ids) for token in words]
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
            misc=[
                _misc(
                    token.ent_iob_,
                    token.ent_type_,
                    brackets.get(token.i),
                    # The first word always has it, to show that the others are sure and not unknown.
                    sure[token.i] if sure and (sure[token.i] < _SURE or token is words[0]) else None,
                )
                for token in words
            ],
            lang=doc.lang_,
            sent_id=str(number),
            offset=words[0].idx,
            parser=parser,
        )


def _head(token: Any, ids: dict[int, int]) -> int:
    """The id of the nearest ancestor that is a word of the sentence, or 0."""
    while (head := token.head).i != token.i:
        if head.i in ids:
            return ids[head.i]
        token = head
    return 0


def _coreference_brackets(doc: "Doc") -> dict[int, str]:
    """A resolver's clusters, which are groups in `doc.spans`, as CorefUD's brackets for each token."""
    clusters = [group for name, group in doc.spans.items() if "coref" in name and "head" not in name]
    mentions = sorted(
        (words[0], -words[-1], f"e{number}")
        for number, cluster in enumerate(clusters, 1)
        for span in cluster
        if (words := [token.i for token in span if not token.is_space])
    )
    opening: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    for first, negated_last, entity in mentions:  # of two that begin together, the longer comes first
        last = -negated_last
        opening[first] += f"({entity})" if first == last else f"({entity}"
        if first < last:
            closing[last] = f"{entity}){closing[last]}"
    # `(e1e2)` could not be read, so a bracket that stays open comes after all that close.
    return {
        word: opening[word] + closing[word] if opening[word].endswith(")") else closing[word] + opening[word]
        for word in {*opening, *closing}
    }


def _misc(
    position: str, entity_type: str, brackets: str | None = None, probability: float | None = None
) -> str:
    """`position` is `B` on the first word of a name, and `I` on the others."""
    notes = [f"Entity={brackets}"] if brackets else []
    if probability is not None:
        notes.append(f"HeadProb={probability:.2f}")
    if entity_type:
        notes.append(f"NER={position}-{entity_type}")
    return "|".join(notes) or "_"


def _stanza_misc(token: Any) -> list[str]:
    """Stanza tags tokens and not words, and has `S` for a name of one token and `E` for a last one."""
    position, _, entity_type = (token.ner or "O").partition("-")
    first = _misc("B" if position in "BS" else "I", entity_type)
    return [first, *[_misc("I", entity_type)] * (len(token.words) - 1)]


def from_stanza(document: Any) -> Iterator[Sentence]:
    for number, sentence in enumerate(document.sentences, 1):
        words, tokens = sentence.words, sentence.tokens
        if not all(word.deprel for word in words):
            raise InputError("the Stanza document has no parse; add `depparse` to the processors")
        start, end = tokens[0].start_char, tokens[-1].end_char
        located = document.text and start is not None
        forms = [word.text for word in words]
        for token in tokens:
            if token.text == "<UNK>" and located:  # Stanza's stand-in for a very long token
                forms[token.id[0] - 1] = document.text[token.start_char : token.end_char]
        yield _raw_sentence(
            forms=forms,
            lemmas=[word.lemma if word.lemma and word.text != "<UNK>" else "_" for word in words],
            upos=[word.upos or "_" for word in words],
            xpos=[word.xpos or "_" for word in words],
            feats=[word.feats or "_" for word in words],
            heads=[word.head for word in words],
            deprels=[word.deprel for word in words],
            tokens=[Token(token.id[0], token.id[-1], token.text) for token in tokens if len(token.words) > 1],
            text=document.text[start:end] if located else sentence.text,
            misc=[notes for token in tokens for notes in _stanza_misc(token)],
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


def _raw_sentence(**columns: Any) -> Sentence:
    """Its text may have line breaks and runs of spaces, which slots are spelt without."""
    sentence = build_sentence(**columns)
    if (tidy := " ".join(sentence.text.split())) == sentence.text:
        return sentence
    columns["text"] = tidy
    return placed(build_sentence(**columns), sentence.text, sentence.starts, sentence.ends)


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
