"""The base of every game's state, and how a state is copied."""

from copy import deepcopy
from functools import cache
from typing import Any, Generic, get_args, get_origin

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from meadhall.engine.errors import BadGame

C = TypeVar("C", default=Any)
O = TypeVar("O", default=Any)  # noqa: E741


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's options. Every field has a default."""


class Setup(Generic[C, O]):
    """What is fixed for a whole match. Copies of a state share it."""

    __slots__ = ("components", "options", "players", "rules_version")

    def __init__(self, players: int, options: O, components: C, rules_version: int = 1) -> None:
        self.players = players
        self.options = options
        self.components = components
        self.rules_version = rules_version
        """The one under which the match began, so that `new_state` can lay an old match's table as it did then."""


class Memo:
    """A slot in a state for values worked out from it. It is empty in a copy, and never makes two states unequal."""

    __slots__ = ("value",)

    def __init__(self) -> None:
        self.value: Any = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Memo)


class State(Struct, Generic[C, O]):
    """Plain typed data. No sets: their order differs between processes, and so would a replay."""

    setup: Setup[C, O]


StateT = TypeVar("StateT", bound=State[Any, Any])


class _PerSeat(list[Any]):
    """One item, until `starting_state` knows for how many seats."""


def per_seat(item: object) -> Any:
    """The default of a state's list that starts with a copy of `item` for each seat."""
    return msgspec.field(default_factory=lambda: _PerSeat([item]))


def starts_per_seat(field: msgspec.structs.FieldInfo) -> bool:
    return callable(field.default_factory) and isinstance(field.default_factory(), _PerSeat)


def starting_state(kind: type[StateT], setup: Setup[Any, Any]) -> StateT:
    try:
        state = kind(setup)
    except TypeError as error:
        raise BadGame(
            f"{kind.__name__} cannot start: {error}. Give each field a default, or write new_state."
        ) from None
    for name in kind.__struct_fields__:
        if isinstance(value := getattr(state, name), _PerSeat):
            setattr(state, name, [deepcopy(value[0]) for _ in range(setup.players)])
    return state


def declared_arguments(kind: type, base: type) -> tuple[Any, ...]:
    """What stands in the brackets of `base[...]`, where the class or its nearest ancestor inherits from it."""
    for ancestor in kind.__mro__:
        for parent in vars(ancestor).get("__orig_bases__", ()):
            if get_origin(parent) is base:
                return get_args(parent)
    return ()


def pack(state: State[Any, Any]) -> bytes:
    """The state as bytes, to keep in memory or to compare. Never stored: only events are."""
    return _ENCODER.encode(state)


def unpack(packed: bytes, like: StateT) -> StateT:
    state: StateT = _decoder(type(like)).decode(packed)
    state.setup = like.setup
    return state


def _left_out(value: object) -> None:
    if not isinstance(value, Setup | Memo):
        raise TypeError(f"a state holds only plain data, not {type(value).__name__}")


def _blank(kind: Any, _: object) -> object:
    return Memo() if kind is Memo else object.__new__(get_origin(kind) or kind)


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_left_out)


@cache
def _decoder(state_type: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(state_type, dec_hook=_blank)
