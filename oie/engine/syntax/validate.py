"""Parsed YAML to the typed models. msgspec's own conversion would lose the lines that errors point at."""

import re
from functools import cache
from types import UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from msgspec import Struct

from oie.data.errors import suggestion
from oie.engine.syntax import model
from oie.engine.syntax.parse import Entries, Items, Parsed, Text, unknown

T = TypeVar("T")

MAX_NUMBER = 1_000_000

_TRUTH = {"yes": True, "true": True, "no": False, "false": False}
_SHAPES: dict[type, str] = {Text: "a single value", Items: "a list", Entries: "`key: value` pairs"}


class _Fields(NamedTuple):
    by_key: dict[str, tuple[str, Any]]
    required: tuple[str, ...]


def listed(value: list[T] | str | Struct) -> list[T]:
    """Wherever the language takes a list, one item may stand alone."""
    return value if isinstance(value, list) else [cast(T, value)]


def validate_file(parsed: Parsed) -> model.RuleFile:
    # The version comes first: a newer file's keys would otherwise be reported as typing mistakes.
    stated = parsed.get(Text("version")) if isinstance(parsed, Entries) else None
    if stated is not None and validate(stated, int) != model.FORMAT_VERSION:
        raise stated.place.error(
            f"this release reads version {model.FORMAT_VERSION} of rule files, not {stated}; upgrade it"
        )
    return validate(parsed, model.RuleFile)


def validate(parsed: Parsed, expected: type[T]) -> T:
    value: T = _convert(parsed, expected)
    return value


def _convert(parsed: Parsed, expected: Any) -> Any:
    if expected is str and type(parsed) is Text:
        return parsed
    if expected is model.Lexicon and not _is_described(parsed):
        return model.Lexicon(_convert(parsed, model.Words))
    readings = _readings(expected)
    if type(parsed) not in readings:
        found = "nothing" if parsed == "" else _SHAPES[type(parsed)]
        hint = "; put a template in quotes" if Text in readings and isinstance(parsed, Entries) else ""
        raise parsed.place.error(
            f"expected {' or '.join(map(_SHAPES.__getitem__, readings))}, not {found}{hint}"
        )
    kind, arguments = readings[type(parsed)]
    if isinstance(parsed, Text):
        return parsed if kind is str else _scalar(parsed, kind, arguments)
    if isinstance(parsed, Items):
        return [_convert(item, arguments[0]) for item in parsed]
    if kind is dict:
        return {_convert(key, arguments[0]): _convert(value, arguments[1]) for key, value in parsed.items()}
    return _struct(parsed, kind)


def _is_described(lexicon: Parsed) -> bool:
    """A map of words may well hold the word `words`, but only with a text, and not beside `doc`."""
    if not (isinstance(lexicon, Entries) and "words" in lexicon):
        return False
    return "doc" in lexicon or "replaces" in lexicon or not isinstance(lexicon[Text("words")], Text)


@cache
def _readings(expected: Any) -> dict[type, tuple[Any, tuple[Any, ...]]]:
    """For each YAML shape that a type accepts, the member of the union that reads it."""
    readings: dict[type, tuple[Any, tuple[Any, ...]]] = {}
    for member in get_args(expected) if get_origin(expected) in (Union, UnionType) else [expected]:
        kind = get_origin(member) or member
        if kind is not type(None):
            is_mapping = kind is dict or (isinstance(kind, type) and issubclass(kind, Struct))
            readings[Entries if is_mapping else Items if kind is list else Text] = kind, get_args(member)
    return readings


def _scalar(text: Text, kind: Any, choices: tuple[str, ...]) -> Any:
    if kind is Literal:
        if text not in choices:
            raise unknown("value", text, choices)
        return str(text)
    if kind is bool:
        if text.lower() not in _TRUTH:
            raise text.place.error(f"expected `yes` or `no`, not `{text}`")
        return _TRUTH[text.lower()]
    try:
        number = kind(text)
    except ValueError:
        raise text.place.error(f"expected a {'whole ' if kind is int else ''}number, not `{text}`") from None
    if not abs(number) <= MAX_NUMBER:
        raise text.place.error(f"a number may be at most {MAX_NUMBER:,}")
    return number


@cache
def _fields(struct: type[Struct]) -> _Fields:
    hints = get_type_hints(struct)
    keys = struct.__struct_encode_fields__
    by_key = {key: (name, hints[name]) for key, name in zip(keys, struct.__struct_fields__, strict=True)}
    return _Fields(by_key, keys[: len(keys) - len(struct.__struct_defaults__)])


def _struct(entries: Entries, struct: type[Struct]) -> Struct:
    by_key, required = _fields(struct)
    open_field, open_pattern = getattr(struct, "open_keys", None) or (None, "")
    values: dict[str, Any] = {}
    authors_own = {}
    for key, value in entries.items():
        if key in by_key and not (key == open_field and open_pattern == "."):
            name, expected = by_key[key]
            values[name] = _convert(value, expected)
        elif open_field and re.match(open_pattern, key):
            authors_own[key] = _convert(value, get_args(by_key[open_field][1])[1])
        else:
            raise unknown("key", key, by_key)
    for needed in required:
        if needed not in entries:
            for key in authors_own:
                if (fix := suggestion(key, [needed])).endswith("?"):
                    raise key.place.error(f"unknown key `{key}`{fix}")
            raise entries.place.error(f"the key `{needed}` is missing")
    if open_field and authors_own:
        values[open_field] = values.get(open_field, {}) | authors_own
    if struct is model.Action and len(values) != 1:
        raise entries.place.error("each action is a list item of its own, beginning with `- `")
    if struct is model.Example and ("tree" in values) == ("conllu" in values):
        raise entries.place.error("an example needs either `tree` or `conllu`")
    try:
        built = struct(**values)
    except ValueError as error:  # from a model's own check
        raise entries.place.error(str(error)) from None
    if isinstance(built, model.Located):
        vars(built)["place"] = entries.place
    return built
