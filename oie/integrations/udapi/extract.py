"""The block `.oie.integrations.udapi.Extract`, which adds each tree's extractions to its comments."""

import logging
from typing import Any

from msgspec.structs import replace

from oie.data.extras import extra
from oie.pipeline.extracting import sentence_results
from oie.pipeline.inputs import inputs_in
from oie.pipeline.plan import make_plan
from oie.reading.objects import sentences_in
from oie.writing.conllu import comments, is_extraction

with extra("udapi"):
    from udapi.core.block import Block


class Extract(Block):  # type: ignore[misc]  # udapi has no types
    def __init__(
        self,
        grammar: str = "facts",
        lang: str | None = None,
        min_confidence: float | str | None = None,
        asserted_only: int = 0,
        entities: int = 1,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        least = None if min_confidence is None else float(min_confidence)
        self.plan = make_plan(
            grammar,
            lang=lang,
            min_confidence=least,
            asserted_only=bool(asserted_only),
            entities=bool(entities),
        )

    def process_document(self, document: Any) -> None:
        """A zone's trees are taken together: one sentence is too little to tell language and scheme."""
        zones: dict[str, list[Any]] = {}
        for tree in list(document.trees):
            if self._should_process_tree(tree) and tree.descendants:
                zones.setdefault(tree.zone, []).append(tree)
        for trees in zones.values():
            sentences = [
                replace(sentence, number=number, source=tree.address(), document=tree.address(), line=None)
                for number, (tree, sentence) in enumerate(zip(trees, sentences_in(trees), strict=True), 1)
            ]
            for sentence, found in sentence_results(
                self.plan, inputs_in(sentences, self.plan), logging.error
            ):
                tree = trees[sentence.number - 1]
                kept = [line for line in tree.comment.splitlines() if not is_extraction(f"#{line}")]
                tree.comment = "".join(f"{line}\n" for line in kept)
                for comment in comments(found):
                    tree.add_comment(comment)
