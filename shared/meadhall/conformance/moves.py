"""The moves of a checked match, as they are played on a position and as they are written in a report."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from meadhall.engine import Action, Chance, Position, Seat
from meadhall.engine.definition.position import RESIGNATION, Departure

MOST_MOVES_SHOWN = 40


class Move(NamedTuple):
    kind: Literal["start", "play", "tick", "resign", "fork"]
    seat: Seat = 0
    action: Action[Any] | None = None

    def make(self, position: Position[Any], chance: Chance) -> None:
        if self.action is not None:
            position.act(self.seat, self.action, chance)
        elif self.kind == "tick":
            position.tick(chance)
        elif self.kind == "resign":
            position.depart(Departure((self.seat,), RESIGNATION), chance)
        else:
            for event in position.game.reshuffle(position.state, chance) if self.kind == "fork" else ():
                event.apply(position.state)
                if position.events is not None:
                    position.events.append(event)
            position.settle(chance)

    def as_code(self) -> str:
        arguments = {"play": f"{self.seat}, {self.action!r}", "resign": f"{self.seat}"}
        return f"scene.{self.kind}({arguments.get(self.kind, '')})"


START, TICK, FORK = Move("start"), Move("tick"), Move("fork")


class Way(NamedTuple):
    """How a match came to a fault. The fault showed in its last move, or just before it."""

    players: int
    options: dict[str, object]
    match_seed: str
    moves: Sequence[Move]

    def as_code(self) -> str:
        options = f", options={self.options!r}" if self.options else ""
        lines = [move.as_code() for move in self.moves]
        if (more := len(lines) - MOST_MOVES_SHOWN) > 0:
            lines[:more] = [f"...  # {more} moves, which the error's `way` holds"]
        return "\n".join(
            [
                f"scene = Scene(GAME, players={self.players}{options}, match_seed={self.match_seed!r})",
                *lines,
                "scene.check()",
            ]
        )
