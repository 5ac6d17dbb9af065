"""Reads marked types. A hidden field keeps its lengths, keys and Nones, and each value within becomes `"?"`."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from meadhall.engine.definition.parts import Viewer
from meadhall.engine.definition.state import Memo, Setup
from meadhall.engine.definition.visibility.marks import Audience, Deck, OneOf
from meadhall.engine.definition.wording import UNSEEN
from meadhall.engine.errors import BadGame


class Shape(NamedTuple):
    kind: Literal["value", "list", "tuple", "dict"]
    bare: Any
    """The type without its marks and its None."""
    items: tuple["Shape", ...]
    source: OneOf | Deck | None
    may_be_none: bool

    @property
    def bare_or_none(self) -> Any:
        return Union[self.bare, None] if self.may_be_none else self.bare  # noqa: UP007 - built at run time


class Field(NamedTuple):
    name: str
    hint: Any
    audience: Audience | None
    shape: Shape


@cache
def fields_of(kind: type[Struct]) -> tuple[Field, ...]:
    fields = []
    for name, hint in _hints_of(kind).items():
        if (get_origin(hint) or hint) not in (Setup, Memo):
            marks = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
            audience = next((mark for mark in reversed(marks) if isinstance(mark, Audience)), None)
            _check_marks_within(f"{kind.__name__}.{name}", get_args(hint)[0] if marks else hint, set())
            fields.append(Field(name, hint, audience, _shape_of(hint)))
    return tuple(fields)


def _check_marks_within(place: str, hint: Any, visited: set[type]) -> None:
    """A mark that would be ignored must not pass for one that holds."""
    if isinstance(hint, Audience):
        raise BadGame(
            f"{place} has the mark {hint.value} inside its type, where it would hide nothing. A mark goes around a "
            "field's whole type. Make what is secret a field of its own, such as hands: Own[list[list[Card]]]."
        )
    within = get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Struct) and hint not in visited:
        visited.add(hint)
        within = tuple(_hints_of(hint).values())
    for one in within:
        _check_marks_within(place, one, visited)


def _hints_of(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _shape_of(hint: Any, source: OneOf | Deck | None = None, may_be_none: bool = False) -> Shape:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        source = next((mark for mark in args[1:] if isinstance(mark, OneOf | Deck)), source)
        return _shape_of(args[0], source, may_be_none)
    if origin in (Union, UnionType) and NoneType in args:
        return _shape_of(Union[tuple(one for one in args if one is not NoneType)], source, True)  # noqa: UP007
    if source is not None and origin is list:
        raise BadGame(f"A {type(source).__name__} is on {hint}. Put it on the items: list[Annotated[int, ...]].")
    if source is None and args and origin in (list, tuple, dict):
        if origin is tuple and ... not in args:
            return Shape("tuple", hint, tuple(map(_shape_of, args)), None, may_be_none)
        is_dict = origin is dict
        return Shape("dict" if is_dict else "list", hint, (_shape_of(args[is_dict]),), None, may_be_none)
    return Shape("value", hint, (), source or _source_of(hint), may_be_none)


def _source_of(hint: Any) -> OneOf | None:
    if get_origin(hint) is Literal:
        return OneOf(get_args(hint))
    if hint is bool:
        return OneOf((False, True))
    return OneOf(hint) if isinstance(hint, type) and issubclass(hint, Enum) else None


def masked_type(shape: Shape) -> Any:
    items, container = tuple(map(masked_type, shape.items)), get_origin(shape.bare)
    if shape.kind == "value":
        masked = _or_unseen(shape.bare)
    elif shape.kind == "dict":
        masked = container[get_args(shape.bare)[0], items[0]]
    else:
        masked = container[(*items, ...) if shape.kind == "list" and container is tuple else items]
    return Union[masked, None] if shape.may_be_none else masked  # noqa: UP007 - built at run time


def _or_unseen(bare: Any) -> Any:
    if isinstance(bare, type) and issubclass(bare, Enum):
        bare = Literal[tuple(member.value for member in bare)]
    either = Union[bare, Literal["?"]]  # noqa: UP007 - built at run time
    try:
        msgspec.json.Decoder(either)
    except TypeError:  # it can be a string already
        return bare
    return either


def mapped(shape: Shape, value: Any, change: Callable[[Shape, Any], object]) -> Any:
    """A copy with each value within changed."""
    if value is None:
        return None
    if shape.kind == "value":
        return change(shape, value)
    if shape.kind == "dict":
        return {key: mapped(shape.items[0], item, change) for key, item in value.items()}
    shapes = shape.items if shape.kind == "tuple" else shape.items * len(value)
    items = [mapped(of_item, item, change) for of_item, item in zip(shapes, value, strict=True)]
    return tuple(items) if isinstance(value, tuple) else items


def values_in(shape: Shape, value: Any) -> Iterator[tuple[Shape, Any]]:
    """Those within unmarked structs too."""
    found: list[tuple[Shape, Any]] = []
    mapped(shape, value, lambda *one: found.append(one))
    for of_value, one in found:
        if of_value.source is None and isinstance(one, Struct):
            for field in fields_of(type(one)):
                yield from values_in(field.shape, getattr(one, field.name))
        else:
            yield of_value, one


def masked(shape: Shape, value: Any) -> Any:
    return mapped(shape, value, lambda *_: UNSEEN)


def with_hidden_parts(field: Field, value: Any, viewer: Viewer, change: Callable[[Shape, Any, Viewer], Any]) -> Any:
    """A state's field, with `change(shape, part, owner)` for each part that is hidden from the viewer."""
    if field.audience is Audience.NOBODY:
        return change(field.shape, value, None)
    if field.audience is not Audience.OWNER or value is None:
        return value
    if field.shape.kind not in ("list", "dict"):
        raise BadGame(f"{field.name} is marked Own, so it needs an item for each seat: Own[list[...]].")
    by_seat = value if isinstance(value, dict) else dict(enumerate(value))
    parts = {seat: one if seat == viewer else change(field.shape.items[0], one, seat) for seat, one in by_seat.items()}
    return parts if isinstance(value, dict) else (tuple if isinstance(value, tuple) else list)(parts.values())


def as_seen(field: Field, value: Any, viewer: Viewer) -> Any:
    return with_hidden_parts(field, value, viewer, lambda shape, part, _: masked(shape, part))


def copy_as(hint: Any, value: object) -> Any:
    """Through JSON, so that it shares nothing, and is just what a replay or a client would read."""
    return _decoder(hint).decode(msgspec.json.encode(value))


@cache
def _decoder(hint: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(hint)
