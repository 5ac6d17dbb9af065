"""What annotations tell the OpenAPI document of a game: the types of its `info` and its catalogue."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import msgspec

from meadhall.engine.definition.game import AnyGame, Game
from meadhall.engine.definition.parts import Action
from meadhall.engine.definition.vocabulary import union_of

OPEN_OBJECT = dict[str, Any]


class Returned(NamedTuple):
    type: Any
    may_be_none: bool


def info_type(action: type[Action[Any]]) -> Returned | None:
    """None for an action that never has `info`."""
    return None if action.info is Action.info else _returned_by(action.info)


def catalogue_type(game: AnyGame) -> Any:
    return game.components_type if type(game).catalogue is Game.catalogue else _returned_by(game.catalogue).type


def known_by(*texts: str) -> msgspec.Meta:
    """For a stored part, whose other fields may be those of an older rules version."""
    properties = {name: {"type": "string"} for name in texts}
    shape = {"type": "object", "properties": properties, "required": list(texts), "additionalProperties": True}
    return msgspec.Meta(extra_json_schema=shape)


def _returned_by(method: Callable[..., object]) -> Returned:
    """`Annotated[dict[str, Any], SomeStruct]` is plain data in the shape of that struct."""
    try:
        hint = get_type_hints(method, include_extras=True)["return"]
        if get_origin(hint) is Annotated and isinstance(shape := get_args(hint)[1], type):
            hint = shape
        kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        returned = union_of(kind for kind in kinds if kind is not NoneType)
        if msgspec.json.schema(returned):
            return Returned(returned, NoneType in kinds)
    except (KeyError, NameError, AttributeError, TypeError):  # no annotation, one for mypy alone, or none of JSON
        pass
    return Returned(OPEN_OBJECT, may_be_none=True)
