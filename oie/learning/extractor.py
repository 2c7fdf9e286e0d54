"""A trained model as an extractor. What a sentence asserts, negates or hedges comes from the rules."""

from collections.abc import Iterator
from pathlib import Path

from oie.data import Extraction, Extractor, InputError, Sentence, Status
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.status import word_statuses
from oie.learning.facts import Fact, as_extraction
from oie.learning.labels import LABELS
from oie.learning.learners import check_length, predictor
from oie.learning.model import StoredModel
from oie.learning.safety import keep_joint, make_safe
from oie.learning.tree import Tree
from oie.learning.word_order import arrange
from oie.pipeline.plan import shipped_grammar
from oie.reading.files import PathName
from oie.reading.tokenised import is_parsed
from oie.writing.files import open_output


class ModelExtractor(Extractor):
    def __init__(self, model: StoredModel, lang: str | None = None, path: Path | None = None) -> None:
        self.model = model
        self._lang = lang or model.lang
        self._path = path
        self._overtakings = set(model.overtakings)
        self._predictor = predictor(model)
        self._by_language: dict[str, ModelExtractor] = {}

    @property
    def lang(self) -> str | None:
        """Whose rules judge the clauses. With None, that is settled for each input."""
        return self._lang

    @property
    def name(self) -> str:
        return self._path.name if self._path else self.model.learner

    @property
    def needs_tree(self) -> bool:
        return self.model.needs_tree

    @property
    def files(self) -> list[Path]:
        return [self._path] if self._path else []

    def __repr__(self) -> str:
        return f"<{self.model.learner} model ({self.model.variant}) for {self.lang or 'any language'}>"

    def __reduce__(self) -> tuple[type["ModelExtractor"], tuple[StoredModel, str | None]]:
        return ModelExtractor, (self.model, self.lang)

    def in_language(self, lang: str) -> "ModelExtractor":
        if lang not in self._by_language:
            other = self._by_language[lang] = object.__new__(ModelExtractor)
            other.__dict__ = self.__dict__ | {"_lang": lang}
        return self._by_language[lang]

    def extract(self, sentence: Sentence) -> list[Extraction]:
        model = self.model
        check_length(sentence, model.learner)
        parsed = is_parsed(sentence)
        if self.needs_tree and not parsed:
            raise InputError("this model needs a parsed sentence", sentence.source, sentence.line)
        tree = Tree(sentence)
        facts = self._predictor.predict(tree)
        judged = self._judged(facts, tree) if facts and parsed else ((fact, None) for fact in facts)
        found: dict[object, Extraction] = {}
        for fact, status in judged:
            fact = arrange(fact, sentence, self._overtakings) if self._overtakings else fact
            extraction = as_extraction(fact, tree, status, model.learner)
            if extraction.relation.text:
                found.setdefault((str(extraction), extraction.relation.ids), extraction)
        return list(found.values())

    def unknown_labels(self, sentence: Sentence) -> set[str]:
        return self._rules.unknown_labels(sentence) if is_parsed(sentence) else set()

    def save(self, path: PathName) -> None:
        with open_output(path) as out:
            self.model.write(out)

    def _judged(self, facts: list[Fact], tree: Tree) -> Iterator[tuple[Fact, Status]]:
        with self._rules.rewritten(tree.sentence) as graph:
            statuses = word_statuses(graph)
            joint = [number for number, word in enumerate(graph.words, 1) if LABELS.joint_mark in word.marks]
        for fact in facts:
            if whole := keep_joint(fact, tree, joint) if joint else fact:
                yield make_safe(whole, tree, statuses)

    @property
    def _rules(self) -> Grammar:
        return shipped_grammar("facts", self.lang or UNIVERSAL)


def load_model(path: PathName, lang: str | None = None) -> ModelExtractor:
    """`lang` replaces the language that the model was trained on."""
    try:
        return ModelExtractor(StoredModel.read(path), lang, Path(path))
    except (KeyError, ValueError):
        raise InputError("the model is damaged: its parts do not fit together", str(path)) from None
