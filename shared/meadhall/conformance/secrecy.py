"""Checks that secrets stay secret, by comparing a position with twins that one viewer cannot tell from it."""

from itertools import zip_longest
from typing import Any

from meadhall.conformance.explanations import shown_reasons, shown_warnings
from meadhall.conformance.failure import require
from meadhall.conformance.shapes import shown_actions
from meadhall.engine import Action, FastChance, Position, Seat, Sight, Viewer
from meadhall.engine.definition.position import seen_by
from meadhall.engine.definition.state import pack


class SecrecyCheck:
    def __init__(self, chance: FastChance) -> None:
        self._chance = chance
        self._has_varied: dict[tuple[str, bool], bool] = {}

    def check(self, position: Position[Any], sight: Sight[Any], move: tuple[Seat, Action[Any]] | None) -> None:
        """`move` is what will be played next, or None for a tick."""
        game, viewer = position.game, sight.seat
        twin = Position.imagined(game, sight, self._chance)
        twin.departures = position.departures  # public, and part of the ranks, but a sight omits seats that bots took
        broken = list(game.broken_invariants(twin.state))
        require(not broken, f"an imagined state is impossible: {broken}")
        twin.to_act = twin.steps[0].asks(twin.state)
        _require_alike(position, twin, viewer, "an imagined state")
        require(all(twin.actions(seat) for seat in twin.to_act), "an imagined state asks a seat that cannot act")
        imagined = game.secrets(twin.state, viewer)
        for name, secret in game.secrets(position.state, viewer).items():
            key = (name, viewer is None)
            self._has_varied[key] = self._has_varied.get(key, False) or imagined.get(name) != secret
        self._play_both(position.copy(), twin, viewer, move)
        require(sight.view == game.view(position.state, viewer), "the view shares mutable data with an imagined state")

    def require_all_varied(self) -> None:
        require(self._has_varied, "the game names no secret")
        fixed = sorted({name for (name, _), varied in self._has_varied.items() if not varied})
        require(not fixed, f"imagine never varies {fixed}: it is not drawn afresh, or the view gives it away")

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
                    is_declared, f"viewer {viewer} learns a secret from {told} against {told_twin}; neither `reveals`"
                )
                return
        _require_alike(true, twin, viewer, f"after {move or 'a tick'}, with the same notices, a twin")


def _require_alike(true: Position[Any], twin: Position[Any], viewer: Viewer, subject: str) -> None:
    seen, seen_in_twin = _outward(true, viewer), _outward(twin, viewer)
    for name, value in seen.items():
        require(
            value == seen_in_twin[name],
            f"{subject} shows viewer {viewer} another {name}:\n{value}\n{seen_in_twin[name]}",
        )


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
