"""Building and walking JSON Schemas."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

Schema: TypeAlias = dict[str, Any]

COMPONENTS = "#/components/schemas/"
_ESCAPE_OR_NAMED_GROUP = re.compile(r"\\.|\(\?P<")
_IN_ECMASCRIPT = {r"\A": "^", r"\Z": "$", "(?P<": "(?<"}
_TYPE_NAMES = {str: "string", int: "integer"}


def reference(name: str) -> Schema:
    return {"$ref": COMPONENTS + name}


def referred_to(schema: Schema) -> str:
    """The component's name; empty if the schema is no reference."""
    return str(schema.get("$ref", "")).removeprefix(COMPONENTS)


def union_by(field: str, names: Mapping[str, str]) -> Schema:
    """Of components, by the value that each has in `field`."""
    mapping = {value: COMPONENTS + name for value, name in names.items()}
    return {"oneOf": list(map(reference, names.values())), "discriminator": {"propertyName": field, "mapping": mapping}}


def within(schema: Schema) -> Iterator[Schema]:
    """The schema, and then all that are nested in it. The caller may change each as it comes."""
    yield schema
    nested = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    nested += [one for key in ("anyOf", "oneOf", "allOf", "prefixItems") for one in schema.get(key, ())]
    for one in (*nested, *schema.get("properties", {}).values()):
        if isinstance(one, dict):
            yield from within(one)


def make_portable(root: Schema) -> None:
    """Rewrites what Python's libraries say in a way that tools in other languages misread."""
    for schema in within(root):
        if "pattern" in schema:
            schema["pattern"] = _ESCAPE_OR_NAMED_GROUP.sub(
                lambda found: _IN_ECMASCRIPT.get(found[0], found[0]), schema["pattern"]
            )
        if len(kinds := set(map(type, schema.get("enum", ())))) == 1 and kinds <= _TYPE_NAMES.keys():
            schema.setdefault("type", _TYPE_NAMES[kinds.pop()])
        if schema.get("type") == "object" and "properties" not in schema:
            schema.setdefault("additionalProperties", True)  # or it is taken for an empty object
        for name, field in schema.get("properties", {}).items():
            _put_default_in_words(field, is_required=name in schema.get("required", ()))


def _put_default_in_words(field: Schema, is_required: bool) -> None:
    """Generators take a field that has a `default` for one that is always there."""
    if "default" in field:
        default = json.dumps(field.pop("default"))
        if not is_required:
            field["description"] = f"{field.get('description', '')} If left out: `{default}`.".lstrip()
