"""A viewer's view and secrets, from the marks on a state."""

from functools import cache
from typing import Any

from msgspec import Struct, defstruct, structs

from meadhall.engine.definition.parts import Viewer
from meadhall.engine.definition.state import State, starts_per_seat
from meadhall.engine.definition.visibility.marks import Audience
from meadhall.engine.definition.visibility.shapes import (
    Field,
    Shape,
    as_seen,
    copy_as,
    fields_of,
    masked_type,
    values_in,
    with_hidden_parts,
)
from meadhall.engine.errors import BadGame


@cache
def marked_fields(kind: type[State]) -> tuple[Field, ...]:
    """No field is public by oversight: each must say so."""
    fields = fields_of(kind)
    for field in fields:
        if field.audience is None:
            raise BadGame(
                f"{kind.__name__}.{field.name} does not say who may see it. "
                "Wrap its whole type in Public[...], Own[...] or Hidden[...]."
            )
    return fields


def fields_by_seat(kind: type[State]) -> tuple[str, ...]:
    per_seat = {field.name for field in structs.fields(kind) if starts_per_seat(field)}
    return tuple(field.name for field in fields_of(kind) if field.name in per_seat or field.audience is Audience.OWNER)


def is_all_public(kind: type[State]) -> bool:
    return all(field.audience is Audience.EVERYBODY for field in fields_of(kind))


@cache
def view_type_of(kind: type[State]) -> type[Struct]:
    fields = [
        (field.name, field.hint if field.audience is Audience.EVERYBODY else masked_type(field.shape))
        for field in marked_fields(kind)
    ]
    about = {"__doc__": 'A value that the viewer may not see is `"?"`.'}
    return defstruct(f"{kind.__name__}View", fields, frozen=True, module=kind.__module__, namespace=about)


def view_of(state: State, viewer: Viewer) -> Any:
    seen = {field.name: as_seen(field, getattr(state, field.name), viewer) for field in marked_fields(type(state))}
    return copy_as(view_type_of(type(state)), seen)


def secrets_of(state: State, viewer: Viewer) -> dict[str, object]:
    secrets = {
        field.name: _hidden_values(field, getattr(state, field.name), viewer) for field in fields_of(type(state))
    }
    return {name: values for name, values in secrets.items() if values}


def _hidden_values(field: Field, value: object, viewer: Viewer) -> list[object]:
    values: list[object] = []

    def note(shape: Shape, part: object, _: Viewer) -> None:
        values.extend(one for _, one in values_in(shape, part))

    with_hidden_parts(field, value, viewer, note)
    return values
