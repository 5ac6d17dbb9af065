"""What a game gets for the parts that it does not write."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from meadhall.engine.chance import FastChance
from meadhall.engine.definition.figures import Figure, SeatFigures
from meadhall.engine.definition.parts import Action, Event, Result, Seat
from meadhall.engine.definition.sight import Sight
from meadhall.engine.definition.state import State, pack, unpack
from meadhall.engine.errors import BadGame
from meadhall.text.phrases import Phrase, say

T = TypeVar("T")
SCORE = Figure("points", "score", say("Score").template)
EASY_WORLDS = 4
EASY_CANDIDATES = 16


class NoComponents(Struct, frozen=True, forbid_unknown_fields=True):
    """The game has no components."""


class Derived(Generic[T]):
    """A class attribute that is worked out when it is first read, unless a subclass sets it."""

    def __init__(self, derive: Callable[[Any], T]) -> None:
        self._derive = derive
        self._values: dict[type, T] = {}

    def __get__(self, instance: object, owner: type) -> T:
        if owner not in self._values:
            self._values[owner] = self._derive(owner)
        return self._values[owner]


def plain_picture(view: Any, names: Sequence[str]) -> str:
    seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(names))
    fields = [f"{name}: {msgspec.json.encode(value).decode()}" for name, value in msgspec.structs.asdict(view).items()]
    return "\n".join([f"Seat {seats}.", *fields])


def plain_sides(seats: int) -> dict[str, Phrase]:
    return {f"seat {number}": say("Seat {number}", number=number) for number in range(1, seats + 1)}


def plain_tally(state: State, scores: Sequence[int], figures: Sequence[Figure]) -> list[SeatFigures]:
    """Each figure is the state's list of that name, by seat."""
    tally = [SeatFigures(side) for side in plain_sides(len(scores))]
    for figure in figures:
        by_seat = scores if figure == SCORE else getattr(state, figure.key, None)
        if not isinstance(by_seat, list | tuple):
            raise BadGame(f"The figure {figure.key!r} needs a list {type(state).__name__}.{figure.key}, or a tally.")
        for of_seat, value in zip(tally, by_seat, strict=False):
            is_picks = figure.kind == "picks"
            getattr(of_seat, figure.kind)[figure.key] = list(dict.fromkeys(map(str, value))) if is_picks else value
    return tally


def greedy_action(
    sight: Sight, imagine: Callable[[], Any], scores: Callable[[Any], Sequence[int]], chance: FastChance
) -> Action[Any]:
    """The action that at once gains most on the best rival. Among equals it leans towards the first on offer."""
    actions = [action for action in sight.actions if not action.concedes]
    if len(actions) == 1 or sight.seat is None:
        return actions[0]
    if len(actions) > EASY_CANDIDATES:
        half = EASY_CANDIDATES // 2
        actions = actions[:half] + chance.shuffled(actions[half:])[:half]
    gains = [0.0] * len(actions)
    for _ in range(EASY_WORLDS):
        world = imagine()
        packed = pack(world)
        for place, action in enumerate(actions):
            gains[place] += _lead_after(sight, sight.seat, action, unpack(packed, world), scores, chance)
    best = [action for action, gain in zip(actions, gains, strict=True) if gain == max(gains)]
    return best[int(len(best) * chance.random() ** 3)]


def _lead_after(
    sight: Sight,
    seat: Seat,
    action: Action[Any],
    state: Any,
    scores: Callable[[Any], Sequence[int]],
    chance: FastChance,
) -> float:
    ending = 0.0
    for item in sight.steps[0].decide(state, seat, action, chance):
        if isinstance(item, Event):
            item.apply(state)
        elif isinstance(item, Result):
            ending = 1.0 if item.ranks and item.ranks[seat] == 1 else -1.0
            break
    others = list(scores(state))
    return ending + others.pop(seat) - max(others, default=0)
