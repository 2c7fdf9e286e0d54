"""The JSON Schema of rule files, from their models and from the names that a grammar declares."""

from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from oie.data.document import EntityType
from oie.engine.syntax import model
from oie.engine.syntax.definitions import Definitions

Schema = dict[str, Any]

# An editor reads `3`, `true` and `null`, or under YAML 1.1 `no`, as other types; we read them as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TRUTH = {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


def schema(definitions: Definitions) -> Schema:
    """Keys and shapes are checked. Names are only offered, since a file may declare more of them."""
    _, strict = msgspec.json.schema_components([model.RuleFile], ref_template="#/definitions/{name}")
    models = _lenient(strict)
    offers = {
        "upos": definitions.tags,
        "in": definitions.lexicons,
        "then": definitions.spans,
        "stage": definitions.stages,
        "entity": get_args(EntityType),
        "disable": [*definitions.rules, *definitions.laws],
        **dict.fromkeys(["via", "has", "lacks", "under", "take", "skip", "exactly"], definitions.labels),
        **dict.fromkeys(["is", "use"], (*definitions.patterns, *definitions.marks, *definitions.slots)),
    }
    own_keys = {"feats": definitions.features, "spans": definitions.spans}
    for name, struct in models.items():
        properties = struct["properties"]
        for key in properties.keys() & offers.keys():
            properties[key] = _offering(properties[key], offers[key])
        if open_keys := getattr(getattr(model, name, None), "open_keys", None):
            field, pattern = open_keys
            value = properties.pop(field)["additionalProperties"]
            properties |= dict.fromkeys(sorted(own_keys.get(field, ())), value)
            struct |= (
                {"additionalProperties": value}
                if pattern == "."
                else {"patternProperties": {f"^{pattern}": value}}
            )
    models["Lexicon"] = {"anyOf": [models["Lexicon"], *models["Lexicon"]["properties"]["words"]["anyOf"]]}
    models["Action"] |= {"minProperties": 1, "maxProperties": 1}
    models["RuleFile"]["properties"]["version"] = {"const": model.FORMAT_VERSION}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **models.pop("RuleFile"),
        "definitions": models,
    }


def schema_text(definitions: Definitions) -> str:
    return msgspec.json.format(msgspec.json.encode(schema(definitions), enc_hook=str), indent=1).decode()


def _lenient(part: Any) -> Any:
    if isinstance(part, list):
        return [_lenient(item) for item in part if item != {"type": "null"}]
    if not isinstance(part, dict):
        return part
    part = {key: _lenient(value) for key, value in part.items() if key != "default"}
    if part.get("type") in ("string", "boolean"):
        return _TEXT if part["type"] == "string" else _TRUTH
    return part


def _offering(value: Schema, names: Iterable[str]) -> Schema:
    choice = {"enum": sorted(map(str, names))}
    if not choice["enum"]:
        return value
    shapes = value.get("anyOf", [value])
    in_list = [{"type": "array", "items": choice}] if any(s.get("type") == "array" for s in shapes) else []
    return {"anyOf": [choice, *in_list, *shapes]}
