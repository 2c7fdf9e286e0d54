"""A trained model as an extractor. What a sentence asserts, negates or hedges comes from the rules."""

from collections.abc import Iterator
from pathlib import Path

from oie.data import Extraction, Extractor, InputError, Sentence, Status
from oie.engine import UNIVERSAL, Grammar
from oie.learning.facts import Fact, as_extraction
from oie.learning.learners import check_length, predictor
from oie.learning.model import StoredModel
from oie.learning.safety import Safety
from oie.learning.start import Start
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
        self._start = Start.of(model)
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
        tree, facts = self._tagged(sentence)
        found: dict[object, Extraction] = {}
        for extraction in (
            self._judged(facts, tree) if facts and is_parsed(sentence) else self._plain(facts, tree)
        ):
            if extraction.relation.text:
                found.setdefault((str(extraction), extraction.relation.ids), extraction)
        return list(found.values())

    def steps(self, sentence: Sentence) -> dict[str, list[Extraction]]:
        """What leads up to `extract`, each under a heading."""
        tree, facts = self._tagged(sentence)
        steps = {"As tagged, before the rules of safety": list(self._plain(facts, tree))}
        if self._start:
            own = self._start.grammar(sentence, self.lang).extract(sentence)
            return {f"The grammar that it starts from ({self._start.extractor.name})": own} | steps
        return steps

    def unknown_labels(self, sentence: Sentence) -> set[str]:
        return self._rules.unknown_labels(sentence) if is_parsed(sentence) else set()

    def save(self, path: PathName) -> None:
        with open_output(path) as out:
            self.model.write(out)

    def _tagged(self, sentence: Sentence) -> tuple[Tree, list[Fact]]:
        check_length(sentence, self.model.learner)
        if self.needs_tree and not is_parsed(sentence):
            raise InputError("this model needs a parsed sentence", sentence.source, sentence.line)
        tree = Tree(sentence)
        return tree, self._predictor.predict(
            tree, self._start.grammar(sentence, self.lang) if self._start else None
        )

    def _plain(self, facts: list[Fact], tree: Tree) -> Iterator[Extraction]:
        return (self._extraction(fact, tree, None) for fact in facts)

    def _judged(self, facts: list[Fact], tree: Tree) -> Iterator[Extraction]:
        rules = self._rules
        with rules.analysed(tree.sentence) as (graph, extractions):
            safety = Safety(tree, graph, extractions)
            for fact, status in filter(None, map(safety.mended, facts)):
                if rules.screen.flaws.allows(extraction := self._extraction(fact, tree, status), graph):
                    yield extraction

    def _extraction(self, fact: Fact, tree: Tree, status: Status | None) -> Extraction:
        fact = arrange(fact, tree.sentence, self._overtakings) if self._overtakings else fact
        return as_extraction(fact, tree, status, self.model.learner)

    @property
    def _rules(self) -> Grammar:
        return shipped_grammar("facts", self.lang or UNIVERSAL)


def load_model(path: PathName, lang: str | None = None) -> ModelExtractor:
    """`lang` replaces the language that the model was trained on."""
    try:
        return ModelExtractor(StoredModel.read(path), lang, Path(path))
    except (KeyError, ValueError):
        raise InputError("the model is damaged: its parts do not fit together", str(path)) from None
