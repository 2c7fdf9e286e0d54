"""The file with which a new language begins."""

from oie.engine import UNIVERSAL, load_grammar
from oie.engine.syntax import model
from oie.workbench.notation import quoted

_HINTS = 6
_TEXT = """\
# yaml-language-server: $schema={schema}
version: 1
doc: The grammar `{grammar}` for the language `{lang}`.
extends: {universal}/{grammar}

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
    inherited, filled = (_lexicons(grammar, each) for each in (UNIVERSAL, like))
    lines = []
    for name, words in inherited.items():
        if isinstance(hints := filled[name], dict):
            pairs = words.items() if isinstance(words, dict) else []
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
        lexicons="\n".join(lines) or "  {}",
    )


def _lexicons(grammar: str, lang: str) -> dict[str, model.Lexicon]:
    """As they are written, so that a list is still told from a map."""
    files = load_grammar(grammar, lang).definitions.files.values()
    return {name: words for file in files for name, words in file.lexicons.items()}
