"""A state with its pending steps: the game as it is played, without log or clocks. Searches run on these."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self

from msgspec import Struct

from meadhall.engine.chance import Chance
from meadhall.engine.definition.game import Game
from meadhall.engine.definition.parts import (
    Action,
    Concede,
    Done,
    Event,
    Notice,
    Reschedule,
    Result,
    Script,
    Seat,
    Step,
    Viewer,
    ranks_by,
)
from meadhall.engine.definition.sight import Sight
from meadhall.engine.definition.state import Setup, StateT
from meadhall.engine.errors import BadGame

RESIGNATION = "resignation"
TIMEOUT = "timeout"
ABORTED = "aborted"


class Departure(Struct, frozen=True):
    """Seats that left in the same moment, and so share a rank."""

    seats: tuple[Seat, ...]
    reason: str


class Position(Generic[StateT]):
    """`events` collects what happens if it is a list. `steps` is a new tuple whenever the questions are new ones."""

    __slots__ = ("departures", "events", "game", "result", "state", "steps", "to_act")

    def __init__(
        self,
        game: Game[StateT, Any],
        state: StateT,
        steps: Sequence[Step[StateT]],
        departures: tuple[Departure, ...] = (),
        events: list[Event[StateT]] | None = None,
    ) -> None:
        self.game = game
        self.state = state
        self.steps = tuple(steps)
        self.departures = departures
        self.events = events
        self.to_act: Sequence[Seat] = ()
        self.result: Result | None = None

    @classmethod
    def start(
        cls, game: Game[StateT, Any], setup: Setup[Any, Any], chance: Chance, events: list[Event[StateT]] | None = None
    ) -> Self:
        position = cls(game, game.new_state(setup), [game.opening()], events=events)
        position.settle(chance)
        return position

    @classmethod
    def imagined(cls, game: Game[StateT, Any], sight: Sight[Any], chance: Chance) -> Self:
        departures = tuple(Departure((seat,), RESIGNATION) for seat in sight.gone)
        position = cls(game, game.imagine(sight, chance), sight.steps, departures)
        position.to_act = sight.to_act
        return position

    def copy(self) -> Self:
        twin = type(self)(self.game, self.game.copy_state(self.state), self.steps, self.departures)
        twin.to_act = self.to_act
        twin.result = self.result
        return twin

    def actions(self, seat: Viewer) -> list[Action[StateT]]:
        return list(self.steps[0].offer(self.state, seat)) if seat is not None and seat in self.to_act else []

    def is_optional(self, seat: Seat) -> bool:
        return self.steps[0].is_optional(self.state, seat)

    def timer_ms(self) -> int | None:
        return self.steps[0].timer_ms(self.state) if self.steps else None

    def left(self) -> list[Seat]:
        return [seat for departure in self.departures for seat in departure.seats]

    def sight(self, viewer: Viewer, seen: Callable[[], Sequence[Notice]] | None = None) -> Sight[Any]:
        return Sight(
            setup=self.state.setup,
            seat=viewer,
            view=self.game.view(self.state, viewer),
            steps=self.steps,
            to_act=tuple(self.to_act),
            actions=self.actions(viewer),
            optional=viewer is not None and viewer in self.to_act and self.is_optional(viewer),
            gone=tuple(self.left()) if self.game.has_leaving_rule else (),
            seen=seen or (lambda: seen_by(self.events or (), viewer)),
        )

    def act(self, seat: Seat, action: Action[StateT], chance: Chance) -> None:
        """Plays an action that `actions(seat)` offered; nothing is checked again."""
        step = self.steps[0]
        if is_turn := step._asks_once:
            self.steps = self.steps[1:]
        self._play(step.decide(self.state, seat, action, chance), chance, not is_turn)
        self.settle(chance)

    def tick(self, chance: Chance) -> None:
        self._play(self.steps[0].tick(self.state, chance), chance)
        self.settle(chance)

    def depart(self, departure: Departure, chance: Chance) -> None:
        self._remove(departure, chance)
        self.settle(chance)

    def call_off(self) -> None:
        self._finish(Result(None, tuple(self.game.scores(self.state)), ABORTED))

    def settle(self, chance: Chance) -> None:
        """Runs steps until one waits for a seat or a timer."""
        state = self.state
        while self.result is None:
            try:
                step = self.steps[0]
            except IndexError:
                raise BadGame(
                    "No step is left, and there is no result. Yield, and do not return, a step or a Result."
                ) from None
            self.to_act = step.asks(state)
            if self.to_act or step.timer_ms(state) is not None:
                return
            self.steps = self.steps[1:]
            self._play(step.run(state, chance), chance, pending=False)

    def _play(self, script: Script[StateT], chance: Chance, pending: bool = True) -> None:
        state, events = self.state, self.events
        scheduled: tuple[Step[StateT], ...] = ()
        for item in script:
            if isinstance(item, Event):
                item.apply(state)
                if events is not None:
                    events.append(item)
            elif isinstance(item, Step):
                scheduled += (item,)
            elif isinstance(item, Done):
                if pending:
                    self.steps, pending = self.steps[1:], False
            elif isinstance(item, Reschedule):
                if item.steps != self.steps:
                    self.steps, pending = item.steps, False
            elif isinstance(item, Concede):
                self.steps = scheduled + self.steps
                return self._remove(Departure((item.seat,), RESIGNATION), chance)
            else:
                return self._finish(_as_result(item))
        if scheduled:
            self.steps = scheduled + self.steps
        return None

    def _remove(self, departure: Departure, chance: Chance) -> None:
        self.departures += (departure,)
        players = self.state.setup.players
        if players - len(self.left()) < 2:
            self._finish(Result((1,) * players, tuple(self.game.scores(self.state)), departure.reason))
        elif self.game.has_leaving_rule:
            for seat in departure.seats:
                if self.result is None:
                    self._play(self.game.leave(self.state, self.steps, seat, chance), chance, pending=False)

    def _finish(self, result: Result) -> None:
        if self.departures and result.ranks is not None:
            # Whoever left ranks below all who stayed, and the earlier the lower, whatever a bot made of the seat.
            left_at = {seat: order for order, departure in enumerate(self.departures) for seat in departure.seats}
            standings = [
                (0, left_at[seat]) if seat in left_at else (1, -rank) for seat, rank in enumerate(result.ranks)
            ]
            result = Result(ranks_by(standings), result.scores, result.reason)
        self.result, self.steps, self.to_act = result, (), ()


def _as_result(item: object) -> Result:
    if isinstance(item, Result):
        return item
    if isinstance(item, type):
        raise BadGame(f"A script yields the class {item.__name__}. Yield an instance: {item.__name__}(...).")
    raise BadGame(f"A script yields {item!r}. It may yield only events, steps, DONE, Reschedule, Concede or a Result.")


def seen_by(events: Sequence[Event[Any]], viewer: Viewer) -> list[Notice]:
    return [notice for event in events if (notice := event.seen_by(viewer)) is not None]
