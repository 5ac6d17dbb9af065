"""Worlds that one viewer cannot tell apart before a move, and that differ from each other in a single draw."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from meadhall.conformance.moves import Move
from meadhall.engine import Action, FastChance, Notice, Position, Viewer
from meadhall.engine.definition.position import seen_by

T = TypeVar("T")
Draw = tuple[str, int]
"""What was drawn (`state`, `action` or `chance`), and its place among those draws."""


class _Draws(FastChance):
    """One seed's draws, with another outcome at each of the `changed`. A shuffle counts one for each item."""

    def __init__(self, source: str, seed: int, changed: Collection[Draw], variant: int) -> None:
        super().__init__(f"{seed}/{source}")
        self._source, self._changed, self._count = source, changed, 0
        self._other = FastChance(seed + variant)

    def made(self) -> list[Draw]:
        return [(self._source, place) for place in range(self._count)]

    def below(self, bound: int) -> int:
        value = super().below(bound)
        return (value + 1 + self._other.below(bound - 1)) % bound if self._is_next_changed() else value

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = FastChance(super().below(2**32)).shuffled(items)
        first = order.copy()
        for place, item in enumerate(first):
            # No swap may undo an earlier one, or a whole group of changes could look like none.
            if self._is_next_changed() and order[place] == item:
                others = [at for at in range(len(order)) if item not in (order[at], first[at])]
                other = self._other.choice(others or [place])
                order[place], order[other] = order[other], order[place]
        return order

    def _is_next_changed(self) -> bool:
        self._count += 1
        return (self._source, self._count - 1) in self._changed


@dataclass
class World:
    """After the move."""

    position: Position[Any]
    action: Action[Any] | None
    draws: list[Draw]
    notices: list[Notice]
    told: list[Any]
    """The notices, as the data that is sent."""
    asking: object
    """The steps, and whom they ask."""
    view: Any
    before: Position[Any]
    viewer: Viewer
    variant: int

    @cached_property
    def secrets(self) -> Mapping[str, object]:
        return self.position.game.secrets(self.position.state, self.viewer)

    def looks_like(self, other: "World") -> bool:
        return (self.told, self.asking, self.view) == (other.told, other.asking, other.view)


class Worlds:
    def __init__(self, true: Position[Any], viewer: Viewer, seen: Sequence[Notice], move: Move) -> None:
        self.viewer, self.seen, self._true, self._move = viewer, seen, true, move
        self._sight = None if move.kind == "start" else true.sight(viewer, lambda: list(seen))

    def drawn(
        self,
        seed: int,
        changed: Collection[Draw] = (),
        like: World | None = None,
        variant: int = 0,
        state_seed: int | None = None,
    ) -> World | None:
        """With the action of `like`, where it is on offer. None if the mover has no action of that kind.

        Each `variant` gives the changed draws other outcomes.
        """
        of_state = _Draws("state", seed if state_seed is None else state_seed, changed, variant)
        of_action, of_chance = _Draws("action", seed, changed, variant), _Draws("chance", seed, changed, variant)
        before, move = self._before(of_state), self._move
        position = before.copy()
        if move.action is not None and move.seat != self.viewer:
            wanted = like.action if like and like.action else move.action
            action = _alike(position.actions(move.seat), wanted, of_action, is_changed=("action", 0) in changed)
            if action is None:
                return None
            move = move._replace(action=action)
        position.events = []
        move.make(position, of_chance)
        notices = seen_by(position.events, self.viewer)
        return World(
            position,
            move.action,
            [*of_state.made(), *of_action.made(), *of_chance.made()],
            notices,
            told=msgspec.to_builtins(notices),
            asking=(position.steps, list(position.to_act), position.timer_ms()),
            view=position.game.view(position.state, self.viewer),
            before=before,
            viewer=self.viewer,
            variant=variant,
        )

    def _before(self, chance: FastChance) -> Position[Any]:
        if self._sight is None:
            return self._true
        position = Position.imagined(self._true.game, self._sight, chance)
        position.departures = self._true.departures
        return position


def _alike(offered: list[Action[Any]], wanted: Action[Any], chance: FastChance, is_changed: bool) -> Action[Any] | None:
    alike = [one for one in offered if (one.secret if wanted.secret else type(one) is type(wanted))]
    others = [one for one in alike if one != wanted]
    place = chance.below(max(1, len(others)))
    if others and (is_changed or wanted not in alike):
        return others[place]
    return wanted if alike else None
