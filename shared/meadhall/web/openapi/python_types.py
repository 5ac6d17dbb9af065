"""JSON Schemas of Python types. msgspec describes what it would read; a reply needs what it writes."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_origin

import msgspec
from msgspec import NODEFAULT, inspect

from meadhall.presenting import variants_of
from meadhall.web.openapi.json_schema import COMPONENTS, Schema, referred_to, union_by, within

_Class = inspect.StructType | inspect.DataclassType | inspect.TypedDictType | inspect.NamedTupleType


def schemas_of(
    types: Sequence[Any], named: Callable[[str], str], *, posted: bool = False
) -> tuple[list[Schema], dict[str, Schema]]:
    """A schema for each type, and the components that they refer to. `named` gives a component's name by its class's.

    A reply may gain fields, and has those with a default too. What is `posted` may do neither.
    """
    classes: dict[Any, _Class] = {}
    for described in inspect.multi_type_info(types):
        _collect(described, classes)
    roots, drafts = msgspec.json.schema_components([*types, *classes], ref_template="{name}", schema_hook=_any_json)
    for schema in (one for root in (*roots, *drafts.values()) for one in within(root)):
        _rename_references(schema, named)
        _list_known_keys(schema)
        if not posted and schema.get("additionalProperties") is False:
            del schema["additionalProperties"]
    components = {named(name): schema for name, schema in drafts.items()}
    names = {kind: referred_to(root) for kind, root in zip(classes, roots[len(types) :], strict=True)}
    for kind, name in names.items():
        schema = components[name]
        del schema["title"]  # the class's name, which generators would prefer to the component's
        if variants := [names[variant] for variant in variants_of(kind)]:
            tags = {components[variant]["properties"]["type"]["enum"][0]: variant for variant in variants}
            components[name] = union_by("type", tags) | {"description": schema.get("description", "")}
        elif not posted and "required" in schema:
            always = {*schema["required"], *_written_defaults(classes[kind])}
            schema["required"] = [field for field in schema["properties"] if field in always]
    return list(roots[: len(types)]), components


def _any_json(_: type) -> Schema:
    """For a field that is declared as `object`."""
    return {"description": "Any JSON."}


def _collect(described: object, classes: dict[Any, _Class]) -> None:
    if isinstance(described, _Class):
        if described.cls in classes:
            return
        classes[described.cls] = described
        _collect(inspect.multi_type_info(variants_of(described.cls)), classes)
    if isinstance(described, inspect.Type | inspect.Field):
        described = msgspec.structs.astuple(described)
    if isinstance(described, tuple):
        for part in described:
            _collect(part, classes)


def _written_defaults(described: _Class) -> Iterator[str]:
    """A field that is optional and yet has no default is `NotRequired`, or may be `UNSET`."""
    kind: Any = get_origin(described.cls) or described.cls
    if not (issubclass(kind, msgspec.Struct) and kind.__struct_config__.omit_defaults):
        for field in described.fields:
            if field.default is not NODEFAULT or field.default_factory is not NODEFAULT:
                yield field.encode_name


def _rename_references(schema: Schema, named: Callable[[str], str]) -> None:
    if "$ref" in schema:
        schema["$ref"] = COMPONENTS + named(schema["$ref"])
    if "discriminator" in schema:
        del schema["anyOf"]
        field, mapping = schema["discriminator"]["propertyName"], schema["discriminator"]["mapping"]
        # `within` comes to the branches next, and renames them.
        schema["oneOf"] = [{"$ref": name} for name in mapping.values()]
        schema["discriminator"] = union_by(field, {tag: named(name) for tag, name in mapping.items()})["discriminator"]


def _list_known_keys(schema: Schema) -> None:
    """A mapping whose keys are literals becomes an object with an optional field for each."""
    if keys := schema.get("propertyNames", {}).get("enum"):
        value = msgspec.json.encode(schema.get("additionalProperties", {}))
        del schema["propertyNames"]
        schema |= {"properties": {key: msgspec.json.decode(value) for key in keys}, "additionalProperties": False}
