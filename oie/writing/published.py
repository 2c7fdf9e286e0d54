"""Extractions as PropS, Ollie and ReVerb print them."""

from msgspec.structs import replace

from oie.data import Argument, Extraction, Relation, Sentence
from oie.writing.formats import by_sentence
from oie.writing.slots import shown_role
from oie.writing.text import one_line


def proposition(extraction: Extraction) -> str:
    """`comes:(subj:Arnold Schwarzenegger , prep_from:Austria )`"""
    arguments = ", ".join([f"{a.role}:{a.text} " for a in extraction.arguments if a.text])
    return one_line(f"{extraction.relation.text}:({arguments})")


def _props(_: Sentence, extractions: list[Extraction]) -> str:
    return "".join([proposition(extraction) + "\n" for extraction in extractions])


def _ollie(_: Sentence, extractions: list[Extraction]) -> str:
    return "".join(
        [
            f"{extraction.confidence:.3f}: ({'; '.join([_text(slot) for slot in _triple(extraction)])})\n"
            for extraction in extractions
        ]
    )


def _reverb(sentence: Sentence, extractions: list[Extraction]) -> str:
    tokens = one_line(" ".join(sentence.forms))
    tags = " ".join(
        [upos if xpos == "_" else xpos for upos, xpos in zip(sentence.upos, sentence.xpos, strict=True)]
    )
    lines = []
    for extraction in extractions:
        triple = _triple(extraction)
        words = [[id for part in slot for id in part.ids] for slot in triple]
        cells = [
            sentence.source or "",
            str(sentence.number),
            *map(_text, triple),
            *(str(end) for ids in words for end in ((min(ids) - 1, max(ids)) if ids else (-1, -1))),
            f"{extraction.confidence:.3f}",
            tokens,
            tags,
            " ".join("O" * len(sentence)),  # there is no chunker
            *(
                " ".join([sentence.lemmas[id - 1] for id in ids]) or _text(slot)
                for slot, ids in zip(triple, words, strict=True)
            ),
        ]
        lines.append("\t".join(map(one_line, cells)) + "\n")
    return "".join(lines)


_Slot = tuple[Argument | Relation, ...]


def _triple(extraction: Extraction) -> tuple[_Slot, _Slot, _Slot]:
    """All arguments after the first are one object. Those of a relation in other words need their roles."""
    others = extraction.arguments[1:]
    if len(others) > 1 and not extraction.relation.ids:
        others = tuple(
            replace(one, text=f"{role}: {one.bare_text}", preposition=None)
            if (role := shown_role(one))
            else one
            for one in others
        )
    return extraction.arguments[:1], (extraction.relation,), others


def _text(slot: _Slot) -> str:
    return one_line(
        " ".join([part.marked_text if isinstance(part, Argument) else part.text for part in slot])
    )


PROPS = by_sentence(_props)
OLLIE = by_sentence(_ollie)
REVERB = by_sentence(_reverb)
