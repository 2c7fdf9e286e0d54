"""The file with which a new language begins."""

from oie.data.folders import RULES
from oie.engine import UNIVERSAL, load_grammar
from oie.engine.syntax import model
from oie.engine.syntax.definitions import Definitions
from oie.engine.syntax.shipped import find_included
from oie.engine.syntax.validate import listed
from oie.workbench.notation import quoted

_HINTS = 6
_TEXT = """\
# yaml-language-server: $schema={schema}
version: 1
doc: The grammar `{grammar}` for the language `{lang}`.
extends: {universal}/{grammar}
# Shared rules that `{like}` adds, and that may suit this language too:
# include: [{rule_sets}]

# Words in lower case, as lemmas or forms. Each comment has some from `{like}`.
# The rules are cautious while a list is empty, so fill the lists that you need and delete the others.
lexicons:
{lexicons}

# For constructions that the inherited rules miss. `oie-rules coverage` finds them.
rules: []

# `oie-rules search` prints sentences in this form, and `oie-rules test` runs them.
examples:
  - tree: "[nsubj Ada/PROPN] sees [obj Rome/PROPN]"
    never: "Rome; sees; Ada"
"""


def starter(lang: str, grammar: str, like: str, schema: str) -> str:
    """It lists the lexicons that the language `like` fills, with some of that language's words as hints."""
    base, related = (load_grammar(grammar, each).definitions for each in (UNIVERSAL, like))
    inherited, filled = _lexicons(base), _lexicons(related)
    lines = []
    for name, words in inherited.items():
        if isinstance(hints := filled[name], dict):
            pairs = (
                {key: words.get(key, "") for key in hints}.items()
                if isinstance(words, dict) and words
                else []
            )
            value = "{" + ", ".join(f"{key}: {quoted(text)}" for key, text in pairs) + "}"
            hints = [f"{key}: {text}" for key, text in hints.items()]
        else:
            value = f"[{', '.join(map(quoted, words))}]"
        if hints:
            lines.append(f"  {name}: {value}  # {', '.join(hints[:_HINTS])}")
    return _TEXT.format(
        schema=schema,
        grammar=grammar,
        lang=lang,
        universal=UNIVERSAL,
        like=like,
        rule_sets=", ".join(_further_rule_sets(base, related)),
        lexicons="\n".join(lines) or "  {}",
    )


def _further_rule_sets(base: Definitions, related: Definitions) -> list[str]:
    own = [file for path, file in related.files.items() if not path.is_relative_to(RULES)]
    paths = {name: find_included(name, RULES) for file in own for name in listed(file.include)}
    return [name for name, path in paths.items() if path.is_relative_to(RULES) and path not in base.files]


def _lexicons(definitions: Definitions) -> dict[str, model.Words]:
    """As they are written, so that a list is still told from a map."""
    return {name: each.words for file in definitions.files.values() for name, each in file.lexicons.items()}
