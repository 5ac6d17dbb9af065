"""Checks on a game's warnings, and on its reasons for what it does not offer."""

from typing import Any

from meadhall.conformance.failure import require
from meadhall.conformance.shapes import require_same_in_json, sentence
from meadhall.engine import Action, Phrase, Position, Seat
from meadhall.engine.definition.explanations import unavailable_to, warning_of
from meadhall.engine.definition.state import pack

MAX_UNAVAILABLE = 1000


def shown_warnings(position: Position[Any], seat: Seat) -> list[tuple[Action[Any], str]]:
    warnings = [(action, warning_of(action, position.state, seat)) for action in position.actions(seat)]
    return [(action, sentence(warning)) for action, warning in warnings if warning is not None]


def shown_reasons(position: Position[Any], seat: Seat) -> list[tuple[Action[Any], str]]:
    items = unavailable_to(position, seat)
    require(all(isinstance(item.reason, Phrase) for item in items), "a reason is not a phrase")
    return [(item.action, sentence(item.reason)) for item in items]


def check_explanations(position: Position[Any], seat: Seat) -> None:
    """That they tell no secret is for `secrecy.py` to check."""
    before = pack(position.state)
    shown_warnings(position, seat)
    require(pack(position.state) == before, "a warning changed the state")
    actions = [action for action, _ in shown_reasons(position, seat)]
    require(pack(position.state) == before, "a reason changed the state")
    require(len(actions) <= MAX_UNAVAILABLE, f"{len(actions)} actions are called unavailable; name only the likely")
    offered = set(actions) & set(position.actions(seat))
    require(not offered, f"{offered} is on offer, and is called unavailable")
    for kind in {type(action) for action in actions}:
        require("reason" not in kind.__struct_encode_fields__, f"{kind.__name__} has a field named reason")
    require_same_in_json(position.game, actions)
