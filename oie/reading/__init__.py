"""From files and other tools' objects to sentences."""

from oie.reading.columns import Token, build_sentence
from oie.reading.conllu import parse_conllu, read_conllu

__all__ = ["Token", "build_sentence", "parse_conllu", "read_conllu"]
