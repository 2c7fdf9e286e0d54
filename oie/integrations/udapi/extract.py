"""The block `.oie.integrations.udapi.Extract`, which adds each tree's extractions to its comments."""

import logging
from itertools import chain
from typing import Any

from oie.data.extras import extra
from oie.pipeline.extracting import Pipeline
from oie.pipeline.inputs import inputs_in
from oie.writing.conllu import comments, is_extraction

with extra("udapi"):
    from udapi.core.block import Block


class Extract(Block):  # type: ignore[misc]  # udapi has no types
    def __init__(
        self,
        grammar: str = "facts",
        lang: str | None = None,
        min_confidence: float | str = 0,
        asserted_only: int = 0,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.pipeline = Pipeline(grammar, lang, float(min_confidence), bool(asserted_only))

    def process_document(self, document: Any) -> None:
        """A zone's trees are taken together: one sentence is too little to tell language and scheme."""
        zones: dict[str, list[Any]] = {}
        for tree in list(document.trees):
            if self._should_process_tree(tree) and tree.descendants:
                zones.setdefault(tree.zone, []).append(tree)
        for trees in zones.values():
            chunks = next(inputs_in(trees))
            results = chain.from_iterable(map(self.pipeline.results, self.pipeline.batches(chunks)))
            for tree, result in zip(trees, results, strict=False):  # a refused scheme is one error for all
                if isinstance(result, Exception):
                    logging.error("%s: %s", tree.address(), result)
                else:
                    kept = [line for line in tree.comment.splitlines() if not is_extraction(f"#{line}")]
                    tree.comment = "".join(f"{line}\n" for line in kept)
                    for comment in comments(result[1]):
                        tree.add_comment(comment)
