"""Checks that views and offers hold no secret, by comparing a position with twins imagined from one viewer's sight."""

from itertools import chain, zip_longest
from typing import Any

from msgspec import Struct

from meadhall.conformance.explanations import shown_reasons, shown_warnings
from meadhall.conformance.failure import Nonconformance, require
from meadhall.conformance.leaks.complaints import name_of, quoted
from meadhall.conformance.shapes import Offered, check_invariants, shown_actions
from meadhall.engine import Action, FastChance, Position, Seat, Sight, Viewer
from meadhall.engine.definition.position import seen_by
from meadhall.engine.definition.state import pack
from meadhall.engine.definition.visibility.views import is_all_public

MORE_GUESSES = 12


class SecrecyCheck:
    def __init__(self, chance: FastChance) -> None:
        self._chance = chance
        self._may_be_open = False
        self._has_varied: dict[tuple[str, bool], bool] = {}

    def check(self, position: Position[Any], sight: Sight[Any], move: tuple[Seat, Action[Any]] | None) -> None:
        """`move` is what will be played next, or None for a tick."""
        game, viewer = position.game, sight.seat
        self._may_be_open = is_all_public(type(position.state))
        twin = Position.imagined(game, sight, self._chance)
        twin.departures = position.departures  # public, and part of the ranks, but a sight omits seats that bots took
        check_invariants(twin, "an imagined state is impossible")
        twin.to_act = twin.steps[0].asks(twin.state)
        _require_alike(position, twin, viewer, "an imagined state")
        step = type(twin.steps[0]).__name__
        require(
            all(twin.actions(seat) for seat in twin.to_act),
            f"an imagined state asks a seat that cannot act. Let {step}.offer give an action whatever a seat holds. "
            "If no match can come to such a state, rule it out by broken_invariants or your own imagine.",
        )
        imagined = game.secrets(twin.state, viewer)
        for name, secret in game.secrets(position.state, viewer).items():
            key = (name, viewer is None)
            if not self._has_varied.get(key):
                # A rare secret may be met only once, and one guess at it may happen to be right.
                more = range(0 if key in self._has_varied else MORE_GUESSES)
                guesses = (game.secrets(game.imagine(sight, self._chance), viewer) for _ in more)
                self._has_varied[key] = any(guess.get(name) != secret for guess in chain([imagined], guesses))
        self._play_both(position.copy(), twin, viewer, move)
        require(sight.view == game.view(position.state, viewer), "the view shares mutable data with an imagined state")

    def require_all_varied(self) -> None:
        require(
            self._has_varied or self._may_be_open,
            "the game names no secret. Mark the state's fields Own or Hidden, or all of them Public, or write secrets.",
        )
        fixed = sorted({name for (name, _), varied in self._has_varied.items() if not varied})
        require(
            not fixed,
            f"imagine never varies {fixed}: it is not drawn afresh, or the view gives it away. "
            "If everybody can work it out, mark it Public, or leave it out of `secrets`.",
        )

    def _play_both(
        self, true: Position[Any], twin: Position[Any], viewer: Viewer, move: tuple[Seat, Action[Any]] | None
    ) -> None:
        seed = self._chance.below(2**32)
        true.events, twin.events = [], []
        if move is None:
            true.tick(FastChance(seed))
            twin.tick(FastChance(seed))
        else:
            seat, action = move
            is_sealed = action.secret and seat != viewer
            alike = [other for other in twin.actions(seat) if (other.secret if is_sealed else other == action)]
            if not alike:
                return
            true.act(seat, action, FastChance(seed))
            twin.act(seat, self._chance.choice(alike), FastChance(seed))
        for told, told_twin in zip_longest(seen_by(true.events, viewer), seen_by(twin.events, viewer)):
            if told != told_twin:
                is_declared = any(notice is not None and notice.reveals for notice in (told, told_twin))
                require(
                    is_declared,
                    f"The viewer, {name_of(viewer)}, learns a secret from {quoted(told)} against {quoted(told_twin)}; "
                    "neither `reveals`. If the rules turn it face up here, say so by reveals = True, which also "
                    "forbids undo. Otherwise keep it from this viewer in seen_by.",
                )
                return
        _require_alike(true, twin, viewer, f"after {move or 'a tick'}, with the same notices, an imagined state")


def _require_alike(true: Position[Any], twin: Position[Any], viewer: Viewer, subject: str) -> None:
    seen, seen_in_twin = _outward(true, viewer), _outward(twin, viewer)
    for name, value in seen.items():
        if value != seen_in_twin[name]:
            place, one, other = _first_difference(value, seen_in_twin[name])
            raise Nonconformance(
                f"{subject} shows the viewer, {name_of(viewer)}, another {name}{place}:\n    {quoted(one)}\n"
                f"    {quoted(other)}\nIt must not depend on what is hidden from them. "
                "If the rules show it to them, it must be in their view, and a notice must tell them of each change."
            )


def _first_difference(one: object, other: object) -> tuple[str, object, object]:
    if isinstance(one, Struct) and type(one) is type(other):
        name = next(name for name in one.__struct_fields__ if getattr(one, name) != getattr(other, name))
        return f", in {type(one).__name__}.{name}", getattr(one, name), getattr(other, name)
    if isinstance(one, Offered) and isinstance(other, Offered):
        if one.action != other.action:
            return "", one.action, other.action
        name = "label" if one.label != other.label else "info"
        return f", in {type(one.action).__name__}.{name}", getattr(one, name), getattr(other, name)
    if isinstance(one, list) and isinstance(other, list):
        mine, theirs = next(pair for pair in zip_longest(one, other) if pair[0] != pair[1])
        return _first_difference(mine, theirs) if isinstance(mine, Offered) else ("", mine, theirs)
    return "", one, other


def _outward(position: Position[Any], viewer: Viewer) -> dict[str, object]:
    before = pack(position.state)
    outward = {
        "result": position.result,
        "list of steps": position.steps,
        "to_act": [(seat, position.is_optional(seat)) for seat in position.to_act],
        "timer": position.timer_ms(),
        "view": position.game.view(position.state, viewer),
        "list of actions": [] if viewer is None else shown_actions(position, viewer),
        "list of warnings": [] if viewer is None else shown_warnings(position, viewer),
        "list of reasons": [] if viewer is None else shown_reasons(position, viewer),
    }
    require(pack(position.state) == before, "looking at a state changed it")
    return outward
