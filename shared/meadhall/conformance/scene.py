"""A real position for a game's own tests to arrange and play."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from meadhall.conformance.explanations import shown_reasons, shown_warnings
from meadhall.conformance.failure import require
from meadhall.conformance.looks import Looks, Moment
from meadhall.conformance.moves import FORK, START, TICK, Move
from meadhall.conformance.shapes import check_invariants, text_of
from meadhall.engine import Action, Event, FastChance, Game, Position, Seat, Step, Viewer
from meadhall.engine.chance import SeededChance
from meadhall.engine.definition.position import seen_by
from meadhall.engine.definition.state import StateT

LOOKS = 8
A = TypeVar("A", bound=Action[Any])
E = TypeVar("E", bound=Event[Any])


class Scene(Generic[StateT]):
    def __init__(
        self,
        game: Game[StateT, Any],
        players: int,
        options: Mapping[str, object] | None = None,
        seed: int = 0,
        *,
        match_seed: str | None = None,
    ) -> None:
        """With a `match_seed`, chance falls as in a real match of that seed."""
        self.chance = FastChance(seed)
        self._match_seed, self._streams = match_seed, 0
        self._last: tuple[Moment, Move] | None = None
        self.events: list[Event[StateT]] = []
        self.position = Position(game, game.new_state(game.setup(players, options)), [game.opening()], (), self.events)
        self._make(START)

    @property
    def state(self) -> StateT:
        return self.position.state

    def go_to(self, *steps: Step[StateT]) -> None:
        """Makes these the pending steps, and plays on until one of them waits."""
        self.position.steps = steps
        self._make(START)

    def play(self, seat: Seat, *actions: Action[StateT]) -> None:
        """Refuses an action that is not on offer, as a match would."""
        for action in actions:
            require(action in self.position.actions(seat), f"{action} is not on offer to seat {seat}")
            self._make(Move("play", seat, action))

    def tick(self) -> None:
        require(self.position.timer_ms() is not None, "no timer is running")
        self._make(TICK)

    def resign(self, seat: Seat) -> None:
        self._make(Move("resign", seat))

    def fork(self) -> None:
        """Draws afresh what is hidden from everybody."""
        self._streams = 0
        if not self.position.game.has_leaving_rule:
            self.position.departures = ()
        self._make(FORK)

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

    def told(self, viewer: Viewer) -> list[str]:
        """The viewer's log so far, in English."""
        return [text_of(notice, self.state.setup.components) for notice in seen_by(self.events, viewer)]

    def check(self) -> None:
        """Checks the last move's texts, offers, secrets and invariants, as the suite does. Needs a `match_seed`."""
        if self._last is None:
            raise ValueError("Scene.check needs a match_seed.")
        moment, move = self._last
        looks = Looks(FastChance(0), type(moment.position.steps[0]))
        for _ in range(LOOKS):
            looks.before(moment, move)
        check_invariants(self.position, "after the last move")
        for viewer in (None, *range(self.state.setup.players)):
            self.told(viewer)

    def _make(self, move: Move) -> None:
        if self._match_seed is None:
            return move.make(self.position, self.chance)
        new_chance = partial(SeededChance, self._match_seed, self._streams)
        self._last = Moment(self.position.copy(), list(self.events).copy, new_chance), move
        move.make(self.position, chance := new_chance())
        self._streams += chance.words_drawn > 0
        return None
