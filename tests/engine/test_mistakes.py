"""A mistake in a rule file gives file, line, the line itself and the likely fix."""

import codecs
import copy
import json
import os
from contextlib import suppress
from random import Random

import pytest
import yaml

from oie import GrammarError, InputError, load_grammar
from oie.engine.runtime.status import word_statuses

RULE = "lexicons: {verbs: [be]}\nrules:\n  - id: r\n    match:\n      verb: %s\n    %s\n"
EMIT = "emit: {relation: {word: verb}}"


def error_of(load, text, **others):
    with pytest.raises(GrammarError) as raised:
        load(text, **others)
    return raised.value


def assert_points_at(error, text, line, message):
    assert (error.source.rpartition(os.sep)[2], error.line) == ("grammar.yaml", line)
    assert message in str(error)
    assert text.split("\n")[line - 1] in str(error)


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("{uops: VERB}", "unknown key `uops`; did you mean `upos`?"),
        ("{upos: VREB}", "unknown tag `VREB`; did you mean `VERB`?"),
        ("{via: nsbj}", "undeclared label `nsbj`; did you mean `nsubj`?"),
        ("{has: xcomp* dobj}", "undeclared label `dobj`; did you mean `obj`?"),
        ("{Tnse: Past}", "undeclared feature `Tnse`; did you mean `Tense`?"),
        ("{from: vreb}", "unbound variable `vreb`; did you mean `verb`?"),
        ("{lemma: {in: verb}}", "unknown lexicon `verb`; did you mean `verbs`?"),
        ("{is: negatd}", "did you mean `negated`?"),
        ("{side: lfet}", "did you mean `left`?"),
        ("{shared: maybe}", "expected `yes` or `no`"),
        ("{upos: VERB, upos: AUX}", "the key `upos` is repeated"),
        ("{lemma: }", "a value is missing"),
        ("{via: conj+}", "only one edge can be meant"),
        ("{form: {regex: '('}}", "not a regular expression"),
        ("{form: {regex: '(a{9999}){9999}'}}", "too large"),
        ("VERB", "expected `key: value` pairs, not a single value"),
        ("!!python/object/apply:os.getcwd []", "YAML tags are not used"),
        ("{upos: VERB]", "not YAML"),
    ],
)
def test_mistakes_in_a_test(load, test, message):
    text = RULE % (test, EMIT)
    assert_points_at(error_of(load, text), text, 5, message)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("emit: {relation: {wrod: verb}}", "unknown span `wrod`; did you mean `word`?"),
        ("emit: {relation: {word: noun}}", "unbound variable `noun`"),
        ("emit: {realtion: {word: verb}}", "did you mean `relation`?"),
        ("emit: {relation: '{verb}'}", "write `{verb.lemma}`"),
        ("emit: {relation: '{verb.lema}'}", "did you mean `lemma`?"),
        ("emit: {relation: '{verb.lemma'}", "a brace has no partner"),
        ("emit: {relation: {verb.lemma}}", "put a template in quotes"),
        ("do: {lnik: {from: verb, to: verb, as: obj}}", "did you mean `link`?"),
        ("do: {link: {from: verb, to: verb}}", "the key `as` is missing"),
        ("do: {link: {from: verb, to: verb, as: dobj}}", "undeclared label `dobj`"),
        ("do: {delete: verb, mark: {verb: negated}}", "each action is a list item of its own"),
        ("do: {mark: {verb: qqq}}", "undeclared mark `qqq`; declare it under `marks`"),
        ("do: {set: {verb: {modality: likely}}}", "`possible` or `necessary`"),
        ("do: {add: {node: x, upos: VERB}}", "either `before` or `after`"),
        ("do: {scope: {node: verb, kind: beleif}}", "did you mean `belief`?"),
    ],
)
def test_mistakes_in_what_a_rule_does(load, effect, message):
    text = RULE % ("{}", effect)
    assert_points_at(error_of(load, text), text, 6, message)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("version: 2", "reads version 1 of rule files, not 2"),
        ("extends: grammar.yaml", "include cycle: grammar.yaml → grammar.yaml"),
        ("include: grammer.yaml", "did you mean `grammar.yaml`?"),
        ("include: rules/bsae", "did you mean `rules/base`?"),
        ("disable: nothing", "unknown rule `nothing`"),
        ("add-to-lexicons: {verbs: [be]}", "unknown lexicon `verbs`"),
        ("patterns: {a: {is: b}, b: {has: {is: a}}}", "without end: a → b → a"),
        ("stages: {mine: {after: rewrit}}", "did you mean `rewrite`?"),
        ("rules: [{id: r, match: {x: {}}}]", "does nothing"),
        ("rules: [{id: r, do: {delete: x}}]", "needs a `match`"),
        ("rules: [{id: r}, {id: r}]", "defined twice"),
        ("rules: [{id: r, stage: emti}]", "did you mean `emit`?"),
        ("confidence: {features: {unaserted: 1}}", "did you mean `unasserted`?"),
        ("confidence: {intercept: nan}", "a number may be at most"),
        ("lexicons: {a: &a [x], b: [*a, *a]}", "YAML aliases are not used"),
        ("\trules: []", "indent with spaces"),
        ("lexicons: {verbs:\xa0be}", "no-break space"),
        ("```", "remove the Markdown fence"),
    ],
)
def test_mistakes_in_a_file(load, line, message):
    text = f"doc: A grammar.\n{line}\n"
    assert_points_at(error_of(load, text), text, 2, message)


def test_a_mistake_names_the_included_file_that_holds_it(load):
    error = error_of(load, "include: part.yaml", part="doc: x\ninclude: grammar.yaml")
    assert (error.source.endswith("part.yaml"), error.line) == (True, 2)
    assert "grammar.yaml → part.yaml → grammar.yaml" in error.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(tmp_path, tree, encoding, line_end):
    path = tmp_path / "saved.yaml"
    path.write_bytes((RULE % ("{lemma: e\u0302tre}", EMIT)).replace("\n", line_end).encode(encoding))
    assert list(map(str, load_grammar(path).extract(tree("être")))) == ["être"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        ("doc: é".encode("cp1252"), "UTF-8"),
        (codecs.BOM_UTF16_LE + b"d\0", "UTF-8"),
        (b"\0", "not YAML"),
    ],
)
def test_files_that_are_not_rule_files(tmp_path, content, message):
    (tmp_path / "odd.yaml").write_bytes(content)
    with pytest.raises(GrammarError, match=message):
        load_grammar(tmp_path / "odd.yaml")


@pytest.mark.parametrize("quote", ["'", '"', "'''", "\\", "\n", "\0"])
def test_no_text_of_a_file_is_executed(load, tree, quote):
    text = f"x{quote} + str(1 / 0) + {quote}#"
    rule = {
        "id": text,
        "match": {
            text: {"lemma": {"not": text}, "not": [f"p{text}", {"via": [text]}], "Case": {"not": text}}
        },
        "do": [{"set": {text: {text: text, "Case": text}}}, {"attach": {"node": text, "as": text}}],
        "emit": {"relation": text, text: {text: text}},
    }
    names = {"labels": [text], "marks": {text: ""}, "spans": {text: {"take": {"via": [text]}}}}
    names |= {"patterns": {f"p{text}": {"form": text}}, "stages": {text: {"run": "repeat"}}, "stage": text}
    (extraction,) = load(json.dumps(names | {"rules": [rule]})).extract(tree("purr"))
    assert (extraction.rule, extraction.relation.text, extraction.arguments[0].role) == (text, text, text)


SAMPLE = """
labels: [prep_*]
marks: {seen: Was seen.}
lexicons: {words: [cats], map: {cats: dogs}, described: {doc: Endings., words: [t]}}
patterns: {noun: {upos: NOUN, has: {via: det, side: left}},
  clause: {match: {v: {}, s: {from: v, via: nsubj}}}}
spans: {mine: {take: [{via: det, as: word}, all], skip: cc, optional: det, instead: conj, then: mine,
  spelt: seen}}
add-to-spans: {mine: {replace: {via: appos, as: word}}}
stages: {loop: {run: repeat, keep: longest, after: rewrite}}
rules:
  - id: a
    stage: loop
    use: clause
    match: {o: {from: v, via: xcomp* obj, lemma: {not: {in: words}}, form: {regex: f.*}}}
    optional: {d: {from: s, is: {next: {upos: {same: s}}}}}
    all: {c: {from: s, via: {exactly: conj}}}
    unless: {x: {to: v}}
    do: [link: {from: c, to: o, as: "prep_{d.lemma}"}, set: {c: {seen: "{map[s.word]}"}},
      merge: {node: d, into: s}]
  - id: b
    match: {v: {}, s: {from: v}}
    any: [{s: {is: noun}}, {v: {lacks: aux}}]
    do:
      - add: {node: n, form: "{s.label}", upos: VERB, after: v}
      - move-dependents: {from: v, to: n, via: obj}
      - scope: {node: n, under: v, kind: belief, text: {mine: s}}
      - scope: {node: s, under: n, besides: v}
    emit: {a: {mine: s, without: v}, relation: [{subtree: n, before: s, spelt: "{n.word}"}, is],
      lemma: {word: n}, status: n, limit: 4}
slots: {both: {parts: [{mine: x, marked-by: "{x.misc.Key}"}, "{v.form - described}"]}}
add-to-patterns: {noun: {or: {entity: person}, not: never}, clause: {unless: {v: {misc: {Key: present}}}}}
add-to-rules: {b: {any: [{v: {}}], all: {z: {from: v}}, emit: {c: {use: both, with: {x: s}}, status: v}}}
confidence: {intercept: 1, rules: {b: 2}}
"""


def test_only_our_own_errors_escape_from_a_damaged_file(load, tree):
    def places(value):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            if not isinstance(value[key], str):
                yield from places(value[key])

    sample = yaml.load(SAMPLE, yaml.BaseLoader)
    keys = [key for _, key in places(sample) if isinstance(key, str)]
    values = [holder[key] for holder, key in places(sample)]
    values += [
        *keys,
        "",
        " ",
        [],
        {},
        "*",
        "|",
        "{}",
        "{.}",
        "{[]}",
        "{map[.]}",
        "-1",
        "a" * 300 + ".yaml",
        "any",
    ]
    sentence = tree("[nsubj [det the] cats [conj [cc and] dogs]] eat [obj fish]")
    loaded = 0
    for seed in range(250 * int(os.environ.get("OIE_FUZZ_FACTOR", 1))):
        random, damaged = Random(seed), copy.deepcopy(sample)
        for _ in range(random.choice([1, 1, 2])):
            holder, key = random.choice(list(places(damaged)))
            alike = [value for value in values if type(value) is type(holder[key])]
            if (roll := random.random()) < 0.2:
                del holder[key]
            elif roll < 0.4 and isinstance(holder, dict):
                holder[random.choice(keys)] = holder.pop(key)
            else:
                holder[key] = copy.deepcopy(random.choice(random.choice([values, alike])))
        try:
            grammar = load(json.dumps(damaged))
            grammar.program.code.finish()
            with suppress(InputError):
                grammar.extract(sentence)
                word_statuses(grammar.rewrite(sentence))
            loaded += 1
        except GrammarError as error:
            assert error.source and error.line, (seed, error)
    assert loaded > 30
