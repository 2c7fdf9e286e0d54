"""Parts of a rule file, written back for a message."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from oie.engine.syntax import model


def given_keys(struct: Struct) -> dict[str, Any]:
    return {name: value for name, value in asdict(struct).items() if value not in (None, [], {}, "")}


def flow(value: Any) -> str:
    """A part of a rule, in YAML's one-line style."""
    if isinstance(value, model.Model):
        given = given_keys(value)
        own = given.pop(value.open_keys[0], {}) if value.open_keys else {}
        return flow(own | {key.rstrip("_").replace("_", "-"): item for key, item in given.items()})
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    return {True: "yes", False: "no"}.get(value) or str(value)
