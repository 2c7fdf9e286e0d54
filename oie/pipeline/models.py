"""A trained model as an extractor. What a sentence asserts, negates or hedges comes from the rules."""

from collections.abc import Iterator

from oie.data import Extraction, InputError, Sentence, Status
from oie.engine import UNIVERSAL, Grammar
from oie.engine.runtime.status import word_statuses
from oie.learning.facts import Fact, as_extraction
from oie.learning.labels import LABELS
from oie.learning.learners import check_length, predictor
from oie.learning.model import Model
from oie.learning.safety import keep_joint, make_safe
from oie.learning.tree import Tree
from oie.learning.word_order import arrange
from oie.pipeline.extracting import shipped_grammar
from oie.reading.files import PathName
from oie.reading.tokenised import is_parsed
from oie.writing.files import open_output


class ModelExtractor:
    def __init__(self, model: Model, lang: str | None = None) -> None:
        self.model = model
        self.lang = lang or model.lang
        """Whose rules judge the clauses. With None, that is settled for each input."""
        self.needs_tree = model.needs_tree
        self._overtakings = set(model.overtakings)
        self._predictor = predictor(model)

    def __repr__(self) -> str:
        return f"<{self.model.learner} model ({self.model.variant}) for {self.lang or 'any language'}>"

    def __reduce__(self) -> tuple[type["ModelExtractor"], tuple[Model, str | None]]:
        return ModelExtractor, (self.model, self.lang)

    def in_language(self, lang: str) -> "ModelExtractor":
        other = object.__new__(ModelExtractor)
        other.__dict__ = self.__dict__ | {"lang": lang}
        return other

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
        return ModelExtractor(Model.read(path), lang)
    except (KeyError, ValueError):
        raise InputError("the model is damaged: its parts do not fit together", str(path)) from None
