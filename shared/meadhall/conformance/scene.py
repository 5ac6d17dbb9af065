"""A real position for a game's own tests to arrange and play."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from meadhall.conformance.explanations import shown_reasons, shown_warnings
from meadhall.conformance.failure import require
from meadhall.engine import Action, Event, FastChance, Game, Position, Seat, Step, Viewer
from meadhall.engine.definition.state import StateT

A = TypeVar("A", bound=Action[Any])
E = TypeVar("E", bound=Event[Any])


class Scene(Generic[StateT]):
    def __init__(
        self, game: Game[StateT, Any], players: int, options: Mapping[str, object] | None = None, seed: int = 0
    ) -> None:
        self.chance = FastChance(seed)
        self.events: list[Event[StateT]] = []
        self.position = Position.start(game, game.setup(players, options), self.chance, self.events)

    @property
    def state(self) -> StateT:
        return self.position.state

    def go_to(self, *steps: Step[StateT]) -> None:
        """Makes these the pending steps, and plays on until one of them waits."""
        self.position.steps = steps
        self.position.settle(self.chance)

    def play(self, seat: Seat, *actions: Action[StateT]) -> None:
        """Refuses an action that is not on offer, as a match would."""
        for action in actions:
            require(action in self.position.actions(seat), f"{action} is not on offer to seat {seat}")
            self.position.act(seat, action, self.chance)

    def tick(self) -> None:
        require(self.position.timer_ms() is not None, "no timer is running")
        self.position.tick(self.chance)

    def offers(self, seat: Seat, kind: type[A]) -> list[A]:
        return [action for action in self.position.actions(seat) if isinstance(action, kind)]

    def why_not(self, seat: Seat, action: Action[StateT]) -> str | None:
        """The reason that the seat is given, in English. Seat 0 is called "Player 0"."""
        return next((reason for one, reason in shown_reasons(self.position, seat) if one == action), None)

    def warning(self, seat: Seat, action: Action[StateT]) -> str | None:
        return dict(shown_warnings(self.position, seat)).get(action)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def view(self, viewer: Viewer) -> Any:
        return self.position.game.view(self.state, viewer)
