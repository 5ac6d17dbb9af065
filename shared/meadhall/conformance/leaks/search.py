"""Finds each draw that a viewer would notice in a move."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec

from meadhall.conformance.leaks.comparing import compare
from meadhall.conformance.leaks.worlds import Draw, World, Worlds
from meadhall.conformance.moves import Move
from meadhall.engine import Notice, Position, Viewer

VARIANTS = 2
"""Of each change. One may happen to change nothing, or to change the view too, which would excuse a leak."""
MOST_GUESSES = 8
"""To imagine a world in which the wanted events happen."""


EventKind = tuple[type, tuple[bool, ...]]
"""A class, and which of its lists are empty: an event that holds no card cannot show whether it would tell one."""


class Examined(NamedTuple):
    events: set[EventKind]
    draws: int


def check_leaks(
    position: Position[Any], viewer: Viewer, seen: Sequence[Notice], move: Move, wanted: set[EventKind], seed: int
) -> Examined:
    """`position` is from before the move."""
    worlds, found = Worlds(position, viewer, seen, move), None
    for guess in range(seed, seed + MOST_GUESSES):
        if (world := worlds.drawn(guess)) is not None and world.position.result is None:
            found = world, guess
            if wanted & kinds_in(world.position):
                break
    if found is None:
        return Examined(set(), 0)
    world, guess = found
    for _, draws in groupby(world.draws, key=itemgetter(0)):
        _search(worlds, world, guess, list(draws))
    return Examined(kinds_in(world.position), len(world.draws))


def kinds_in(position: Position[Any]) -> set[EventKind]:
    return {
        (type(event), tuple(value in (None, (), [], {}) for value in msgspec.structs.astuple(event)))
        for event in position.events or ()
    }


def _search(worlds: Worlds, world: World, seed: int, draws: Sequence[Draw]) -> None:
    """Halves the draws until it has each one that the viewer would notice."""
    others = (worlds.drawn(seed, set(draws), like=world, variant=variant) for variant in range(VARIANTS))
    noticed = (other for other in others if other is None or not other.looks_like(world))
    if len(draws) == 1:
        for other in noticed:
            if other is not None and other.position.result is None:
                compare(worlds, world, other, seed, draws[0])
    elif any(True for _ in noticed):
        _search(worlds, world, seed, draws[: len(draws) // 2])
        _search(worlds, world, seed, draws[len(draws) // 2 :])
