"""The JSON Schema of a profile as it is written, which is looser than that of a loaded one."""

from typing import Any

from hollownode.profile.schema import Profile

# These are list items, which are never merged with an inherited value.
_WHOLE = {"Address", "AgentCall", "AgentRequest", "AgentWatch", "PodCeiling", "TaintFields", "Tier"}


def json_schema() -> dict[str, Any]:
    schema = Profile.model_json_schema()
    for name, definition in (*schema["$defs"].items(), ("Profile", schema)):
        if name not in _WHOLE:
            definition.pop("required", None)  # `extends` may supply it
        definition["properties"] = {key: _removable(value) for key, value in definition["properties"].items()}
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **schema, "title": "hollownode profile", "required": ["version"]}


def _removable(schema: dict[str, Any]) -> dict[str, Any]:
    """Any key, and any entry of a map, may be null to remove what was inherited."""
    notes = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    for unwanted in ("title", "minProperties"):
        schema.pop(unwanted, None)
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _removable(schema["additionalProperties"])
    if "patternProperties" in schema:
        schema["patternProperties"] = {key: _removable(value) for key, value in schema["patternProperties"].items()}
    if "$ref" in schema:
        notes.pop("default", None)  # a section's own keys show their defaults
    # A value's text form and its map form never overlap, so `anyOf` says the same as `oneOf`.
    forms = schema.get("anyOf") or schema.get("oneOf") or [schema]
    return notes | {"anyOf": [*(form for form in forms if form != {"type": "null"}), {"type": "null"}]}
