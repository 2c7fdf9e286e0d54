"""The grammar that a model starts from. A user's own travels inside the model's file."""

import os
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from oie.data import Extractor, OieError, Sentence
from oie.engine import UNIVERSAL, Grammar
from oie.engine.syntax.shipped import find_shipped, is_shipped, shipped_grammars, shipped_name
from oie.learning.model import StoredModel
from oie.pipeline.plan import make_plan

_FOLDER = "grammar/"


class Start:
    def __init__(self, extractor: Extractor) -> None:
        if not isinstance(extractor.in_language(UNIVERSAL), Grammar):
            raise OieError("a model can start only from a grammar")
        self.extractor = extractor
        self._folder: TemporaryDirectory[str] | None = None

    def grammar(self, sentence: Sentence, lang: str | None = None) -> Grammar:
        grammar = self.extractor.in_language(lang or sentence.lang or UNIVERSAL)
        assert isinstance(grammar, Grammar)
        return grammar

    def store(self, model: StoredModel) -> None:
        grammar = self.extractor
        if not isinstance(grammar, Grammar):
            model.start = grammar.name
        elif is_shipped(grammar.path):
            model.start = shipped_name(grammar.path)
        else:
            own = [path for path in grammar.files if not is_shipped(path)]
            top = os.path.commonpath([path.parent for path in own])
            names = {path: _FOLDER + path.relative_to(top).as_posix() for path in own}
            model.parts |= {name: path.read_bytes() for path, name in names.items()}
            model.start = names[grammar.path]

    @classmethod
    def of(cls, model: StoredModel) -> "Start | None":
        """Raises `ValueError` if the model's parts do not fit together."""
        if model.start is None:
            return None
        if model.start in shipped_grammars() or find_shipped(model.start):
            return cls(make_plan(model.start).extractor)
        folder = TemporaryDirectory()
        names = [name for name in model.parts if name.startswith(_FOLDER)]
        if model.start not in names or any(
            ".." in PurePosixPath(name).parts or "\\" in name for name in names
        ):
            raise ValueError("the grammar is missing, or lies outside its folder")
        for name in names:
            Path(folder.name, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder.name, name).write_bytes(model.parts[name])
        start = cls(Grammar(Path(folder.name, model.start)))
        start._folder = folder  # it goes when the model does
        return start
