"""Decides when a trial looks closely: at the first few of each kind of step, action and event, and then ever less."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from meadhall.conformance import shapes
from meadhall.conformance.bots import check_hard_bot
from meadhall.conformance.explanations import check_explanations
from meadhall.conformance.leaks.search import EventKind, check_leaks, kinds_in
from meadhall.conformance.moves import Move
from meadhall.conformance.secrecy import SecrecyCheck
from meadhall.engine import Chance, Event, FastChance, Position, Sight, Viewer
from meadhall.engine.definition.position import seen_by

CLOSE_LOOKS_PER_STEP = 4
CLOSE_LOOK_SHARE = 0.02
TWINS_FOR_A_NEW_ACTION = 4
"""It may never be offered again, and one twin may happen to have the same secret."""
LEAK_LOOK_RATE = 60
"""Divided by how often an event has been met and by the draws in a world, the chance of another look for leaks.

So a small game, in which looks are cheap, gets one at nearly every move.
"""
OFFER_LOOK_RATE = 600
"""Likewise, by how often a step has been met, for a look at what those who are asked are shown, and at no more."""
MOST_TRIES = 3
"""To examine a kind of event for every viewer. Some viewers' guesses may never lead to it."""


class Moment(NamedTuple):
    position: Position[Any]
    history: Callable[[], Sequence[Event[Any]]]
    chance: Callable[[], Chance]
    """That of the match's next move, so that a fault on a copy is one that the match would have."""


class Looks:
    def __init__(self, chance: FastChance, only_at: type | None = None, *, imagines: bool = True) -> None:
        """With `only_at`, it looks at every step of that kind and at no other."""
        self.imagines = imagines
        self._chance, self._only_at = chance, only_at
        self.secrecy = SecrecyCheck(chance)
        self._steps, self._moves = Counter[type](), Counter[type]()
        """By kind of step, the close looks and all moves."""
        self.met = set[type]()
        """The actions that were on offer, and the events that happened."""
        self._events_met, self._tries = Counter[EventKind](), Counter[EventKind]()
        self._most_draws = 1
        self.tried: Move | None = None
        """The move that is being tried on a copy."""

    def begin_anew(self) -> None:
        """For a match that is played in another way."""
        self._steps.clear()
        self._moves.clear()

    def before(self, moment: Moment, move: Move) -> None:
        position = moment.position
        step = type(position.steps[0])
        if self._only_at not in (None, step):
            return
        self._try(moment, move)
        if move.kind in ("play", "tick"):
            self._moves[step] += 1
            offered = {type(action) for seat in position.to_act for action in position.actions(seat)}
            is_new = self._steps[step] < CLOSE_LOOKS_PER_STEP or not offered <= self.met
            if is_new or self._only_at or self._chance.random() < CLOSE_LOOK_SHARE:
                twins = 1 if offered <= self.met else TWINS_FOR_A_NEW_ACTION
                self._steps[step] += 1
                self.met |= offered
                self._look_closely(moment, move, twins)
            elif self.imagines and self._chance.random() * self._moves[step] * self._most_draws < OFFER_LOOK_RATE:
                for seat in position.to_act:
                    self._check_secrecy(moment, move, seat, twins=1)

    def _look_closely(self, moment: Moment, move: Move, twins: int) -> None:
        position = moment.position
        shapes.check_views(position)
        for seat in position.to_act:
            shapes.check_offers(position, seat)
            check_explanations(position, seat)
        for action in position.actions(move.seat) if move.action else ():
            self._try(moment, move._replace(action=action), is_real=False)
        for viewer in _viewers(position) if self.imagines else ():
            sight = self._check_secrecy(moment, move, viewer, twins if viewer in position.to_act else 1)
            if move.action and viewer == move.seat and self._steps[type(position.steps[0])] == 1:
                check_hard_bot(position, sight, self._chance)

    def _check_secrecy(self, moment: Moment, move: Move, viewer: Viewer, twins: int) -> Sight[Any]:
        sight = moment.position.sight(viewer, seen_by(moment.history(), viewer).copy)
        for _ in range(twins):
            self.secrecy.check(moment.position, sight, (move.seat, move.action) if move.action else None)
        return sight

    def _try(self, moment: Moment, move: Move, is_real: bool = True) -> None:
        self.tried = move
        twin = moment.position.copy()
        twin.events = []
        move.make(twin, moment.chance())
        shapes.check_tags([*twin.events, *twin.steps, *filter(None, [move.action])])
        if not is_real:
            shapes.check_invariants(twin, f"after {move.action}")
        self.met.update(map(type, twin.events))
        if twin.result is None and self.imagines:
            self._look_for_leaks(moment, move, kinds_in(twin), is_real)
        self.tried = None

    def _look_for_leaks(self, moment: Moment, move: Move, kinds: set[EventKind], is_real: bool) -> None:
        position = moment.position
        self._events_met.update(kinds if is_real else ())
        rarest = min((self._events_met[kind] for kind in kinds), default=self._steps[type(position.steps[0])] + 1)
        new = {kind for kind in kinds if self._tries[kind] < MOST_TRIES}
        done = new.copy()
        for viewer in _viewers(position):
            is_due = is_real and (self._only_at or self._chance.random() * rarest * self._most_draws < LEAK_LOOK_RATE)
            if new or is_due:
                seen, seed = seen_by(moment.history(), viewer), self._chance.below(2**32)
                examined = check_leaks(position, viewer, seen, move, new or kinds, seed)
                self._most_draws = max(self._most_draws, examined.draws)
                done &= examined.events
        self._tries.update({kind: MOST_TRIES if kind in done else 1 for kind in new})


def _viewers(position: Position[Any]) -> Iterable[int | None]:
    return (*range(position.state.setup.players), None)
