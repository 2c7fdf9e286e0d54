"""Which files a command means, and the examples in them."""

import re
from collections.abc import Iterable
from pathlib import Path

from oie.data import GrammarError
from oie.data.languages import language_code
from oie.engine import Grammar, shipped_grammars, shipped_languages
from oie.engine.syntax import model
from oie.engine.syntax.definitions import read_file
from oie.engine.syntax.shipped import find_grammar, find_included, is_shipped, shipped_files
from oie.engine.syntax.validate import listed
from oie.workbench.examples import Case
from oie.workbench.exceptions import Branch, Switches, branches_in

_HAS_RULES = re.compile(rb"^(\xef\xbb\xbf)?((add-to-)?rules|examples|relations):", re.MULTILINE)


def grammar_paths(grammars: Iterable[str | Path] = (), lang: str | None = None) -> list[Path]:
    """A shipped name stands for that grammar in all languages, and no name for all shipped grammars.

    A folder stands for the files below it that have rules or examples.
    """
    languages = [language_code(lang)] if lang else shipped_languages()
    names = list(grammars) or shipped_grammars()
    paths = (find_grammar(name, each) for name in names for each in languages)
    return [
        file for path in dict.fromkeys(paths) for file in (_files_below(path) if path.is_dir() else [path])
    ]


def _files_below(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.rglob("*.y*ml") if file.is_file() and has_rules(file))
    if not files:
        raise GrammarError("the folder holds no YAML file with `rules` or `examples`", str(folder))
    return files


def home_of(path: Path) -> Path:
    """The grammar that a file is run with: the one under `tested-with`, or the file itself."""
    name = read_file(path).tested_with
    return find_included(name, path) if name else path


def has_rules(path: Path) -> bool:
    """Without validating: other kinds of YAML file may lie beside rule files."""
    return _HAS_RULES.search(path.read_bytes()) is not None


class Suite:
    """Examples, each once, and the definitions that they should cover."""

    def __init__(self, switches: Switches | None = None, *, is_everything: bool = False) -> None:
        """`is_everything`: it will hold all shipped files."""
        self.is_everything = is_everything
        self.cases: list[Case] = []
        self.rules: list[model.Rule] = []
        self.of_rules: list[Branch] = []
        self.of_patterns: list[Branch] = []
        self._switch = switches.at if switches else None
        self._loaded: dict[Path, Grammar] = {}
        self._seen: set[tuple[Path, str | None]] = set()

    def load(self, path: Path) -> Grammar:
        if path.resolve() not in self._loaded:
            self._loaded[path.resolve()] = Grammar(path, self._switch)
        return self._loaded[path.resolve()]

    def add(self, path: Path, *, inherited: bool = True) -> None:
        """A file's examples; for a whole grammar also the inherited ones, unless they are only shipped."""
        home, path = home_of(path), path.resolve()
        grammar = self.load(home)
        files, rules = grammar.definitions.files, grammar.definitions.rules
        is_whole = inherited and home.resolve() == path
        for place, file in files.items() if is_whole else [(path, files.get(path) or read_file(path))]:
            if is_shipped(place) > is_shipped(path):
                continue
            if self._is_new(place, None):
                self._add_examples(grammar, place, file, None, file.examples)
            # A shipped pattern may have its examples in any language, so other files' are not judged here.
            if (place == path or self.is_everything or not is_shipped(place)) and self._is_new(place, "+"):
                self._add_patterns(file)
            for rule in file.rules:
                is_in_use = rule.id in rules and rules[rule.id].path == place
                if (is_in_use or not is_whole) and self._is_new(place, rule.id):
                    self.rules += [] if rule.id in grammar.definitions.typed_roles else [rule]
                    self._add_examples(grammar, place, file, rule.id, rule.examples)
                    self.of_rules += branches_in(rule.id, rule)
            for id, addition in file.add_to_rules.items():
                if (id in rules or not is_whole) and self._is_new(place, f"+{id}"):
                    self._add_examples(grammar, place, file, id, addition.examples)
                    self.of_rules += branches_in(id, addition)

    def _is_new(self, path: Path, part: str | None) -> bool:
        is_new = (path, part) not in self._seen
        self._seen.add((path, part))
        return is_new

    def _add_patterns(self, file: model.RuleFile) -> None:
        of_laws = {name for law in file.laws.values() for name in listed(law.use)}
        for section in (file.patterns, file.add_to_patterns, file.spans, file.add_to_spans):
            for name, definition in section.items():
                self.of_patterns += () if name in of_laws else branches_in(name, definition)

    def _add_examples(
        self,
        grammar: Grammar,
        path: Path,
        file: model.RuleFile,
        id: str | None,
        examples: list[model.Example],
    ) -> None:
        for example in examples:
            name = example.tested_with or file.tested_with
            self.cases.append(Case(self.load(find_included(name, path)) if name else grammar, example, id))


def collect(
    grammars: Iterable[str | Path] = (), lang: str | None = None, switches: Switches | None = None
) -> Suite:
    """The examples of these grammars; with none named, those of every shipped file."""
    names = list(grammars)
    suite = Suite(switches, is_everything=not (names or lang))
    paths = grammar_paths(names, lang)
    for path in paths:
        suite.add(path)
    if suite.is_everything:
        covered = {file for path in paths for file in suite.load(path).definitions.files}
        for path in shipped_files().values():
            if path not in covered and has_rules(path):
                suite.add(path, inherited=False)
    return suite
