"""The files with which a new language begins, laid out as a shipped language's are."""

from pathlib import Path

from oie.data.folders import RULES
from oie.engine import UNIVERSAL
from oie.engine.syntax import model
from oie.engine.syntax.definitions import REWRITE_STAGE, Definitions
from oie.engine.syntax.shipped import find_grammar, find_included, parts_of
from oie.engine.syntax.validate import listed
from oie.workbench.notation import quoted
from oie.workbench.schema import schema_text

_HINTS = 6
_GRAMMAR = """\
# yaml-language-server: $schema={lang}.schema.json
version: 1
doc: The grammar `{grammar}` for the language `{lang}`.
extends: {start}/{grammar}
include:
{rule_sets}\
  - {lang}/words.yaml
  - {lang}/repairs.yaml
  - {lang}/constructions.yaml
  - {lang}/laws.yaml

# `oie-rules search` prints sentences in this form, and `oie-rules test` runs them.
examples:
  - tree: "[nsubj Ada/PROPN] sees [obj Rome/PROPN]"
    never: "Rome; sees; Ada"
"""
_PART = """\
# yaml-language-server: $schema=../{lang}.schema.json
version: 1
doc: {doc}
tested-with: ../{lang}.yaml
{body}"""
_WORDS = """
# Words in lower case, as lemmas or forms. Each comment has some from `{like}`.
# `oie-rules glossary` explains the lists.
# The rules are cautious while a list is empty, so fill the lists that you need and delete the others.
lexicons:
{lexicons}
"""
_REPAIRS = """\
stage: {stage}

# Rules that mend what your parser often draws wrongly. `oie-rules explain` shows its trees.
rules: []
"""
_CONSTRUCTIONS = """
# For constructions that the inherited rules miss. `oie-rules coverage` finds them, and
# `oie-rules stages` shows which `stage` a rule needs.
rules: []
"""
_LAWS = """
# `oie-rules test --properties` changes sentences and checks what becomes of their facts. Give it your words:
# laws:
#   negation: {becomes: "[advmod not/PART] WORD"}
#   condition: {becomes: "[advcl [mark if] SENTENCE] [nsubj we/PRON] leave/VERB"}
#   denial: {becomes: "[nsubj we/PRON] denied/VERB/deny [ccomp [mark that] SENTENCE]"}
#   conjunction: {becomes: "SENTENCE [conj [cc and] OTHER]"}
"""


def starter(lang: str, grammar: str, like: str) -> dict[Path, str]:
    """Each file with its text. The lexicons are those that `like` fills, with hints from it."""
    start = lang if parts_of(find_grammar(grammar, lang)) else UNIVERSAL
    base, related = (Definitions.read(find_grammar(grammar, each)) for each in (start, like))
    rule_sets = [f"  # - {name}\n" for name in _further_rule_sets(base, related)]
    heading = f"  # Shared rules that `{like}` adds, and that may suit this language too:\n" * bool(rule_sets)
    parts = {
        "words": (
            f"The words of `{lang}`.",
            _WORDS.format(like=like, lexicons=_lexicon_lines(base, related)),
        ),
        "repairs": (
            "Repairs of the parser's mistakes.",
            _REPAIRS.format(stage="repair" if "repair" in base.stages else REWRITE_STAGE),
        ),
        "constructions": (f"The constructions of `{lang}`.", _CONSTRUCTIONS),
        "laws": (f"The laws in words of `{lang}`.", _LAWS),
    }
    return {
        Path(f"{lang}.yaml"): _GRAMMAR.format(
            grammar=grammar, lang=lang, start=start, rule_sets=heading + "".join(rule_sets)
        ),
        **{
            Path(lang, f"{name}.yaml"): _PART.format(lang=lang, doc=doc, body=body)
            for name, (doc, body) in parts.items()
        },
        Path(f"{lang}.schema.json"): schema_text(base),
    }


def _lexicon_lines(base: Definitions, related: Definitions) -> str:
    shared = {path: file for path, file in related.files.items() if path.is_relative_to(RULES)}
    filled, lines = _lexicons(related.files), []
    for name, declared in _lexicons(shared | base.files).items():
        inherited = base.lexicons.get(name)
        words = (inherited if isinstance(declared, dict) else list(inherited)) if inherited else declared
        if isinstance(hints := filled.get(name, []), dict):
            pairs = dict.fromkeys(hints, "") | words if isinstance(words, dict) and words else {}
            value = "{" + ", ".join(f"{key}: {quoted(text)}" for key, text in pairs.items()) + "}"
            hints = [f"{key}: {text}" for key, text in hints.items()]
        else:
            value = f"[{', '.join(map(quoted, words))}]"
        if hints:
            value = f"{{replaces: yes, words: {value}}}" if isinstance(words, list) and words else value
            lines.append(f"  {name}: {value}  # {', '.join(hints[:_HINTS])}")
    return "\n".join(lines) or "  {}"


def _further_rule_sets(base: Definitions, related: Definitions) -> list[str]:
    own = [file for path, file in related.files.items() if not path.is_relative_to(RULES)]
    paths = {name: find_included(name, RULES) for file in own for name in listed(file.include)}
    return [name for name, path in paths.items() if path.is_relative_to(RULES) and path not in base.files]


def _lexicons(files: dict[Path, model.RuleFile]) -> dict[str, model.Words]:
    """As they are written, so that a list is still told from a map."""
    return {name: each.words for file in files.values() for name, each in file.lexicons.items()}
