"""Asks a game why an action is not on offer, or is risky.

Both hooks came after games could be written, so a game may use their names for something of its own. A member is the
hook only if it is a method of `state` and `seat`, and only answers of the hook's type count.
"""

from collections.abc import Iterable
from functools import cache
from inspect import isfunction, signature
from types import FunctionType
from typing import Any

from meadhall.engine.definition.parts import Action, Seat, Unavailable
from meadhall.engine.definition.position import Position
from meadhall.text.phrases import Phrase


def warning_of(action: Action[Any], state: object, seat: Seat) -> Phrase | None:
    if (member := type(action).warning) is Action.warning or not _is_hook(member):
        return None
    warning: object = action.warning(state, seat)
    return warning if isinstance(warning, Phrase) else None


def unavailable_to(position: Position[Any], seat: Seat) -> list[Unavailable[Any]]:
    """Empty for a seat that is not asked."""
    if seat not in position.to_act or not _is_hook(type(step := position.steps[0]).unavailable):
        return []
    items: object = step.unavailable(position.state, seat)
    return [item for item in items if isinstance(item, Unavailable)] if isinstance(items, Iterable) else []


def _is_hook(member: object) -> bool:
    return isfunction(member) and _takes_state_and_seat(member)


@cache
def _takes_state_and_seat(method: FunctionType) -> bool:
    return [name.strip("_") for name in signature(method).parameters] == ["self", "state", "seat"]
