import pytest

from oie import Argument, Entity, Extraction, Relation


class Facts:
    """Makes extractions by hand, so that the graph is tested apart from any grammar."""

    @staticmethod
    def thing(
        name, type="organisation", role="object", *, text=None, kind=None, preposition=None, document="a"
    ):
        kind = kind or ("name" if name[0].isupper() else "description")
        entity = Entity(f"{document}#{name}", name, type)
        return Argument(role, name if text is None else text, (1,), ((0, 1),), 1, entity, preposition, kind)

    @staticmethod
    def fact(subject, lemma, *others, sentence="A sentence.", context=(), negated=False, modality=None):
        relation = Relation(lemma, (2,), ((2, 3),), 2, lemma)
        status = negated, modality, not context, context
        return Extraction(
            "a.txt", "1", 0, sentence, relation, (subject, *others), *status, False, 0.8, "rule", "a"
        )


@pytest.fixture
def make():
    return Facts
