"""Holds what a viewer is told of a move against what the game says is still hidden from them after it.

Two worlds differ in one draw: a hidden card, a die, or a rival's choice. If that changes both what the viewer is told
and their `secrets`, while their view never shows it, they were told a secret. No mark on an event excuses that.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec

from meadhall.conformance.failure import Nonconformance
from meadhall.conformance.moves import Move
from meadhall.conformance.worlds import Draw, World, Worlds
from meadhall.engine import FastChance, Notice, Position, Viewer
from meadhall.engine.definition.state import pack

MOST_GUESSES = 8
"""To imagine a world in which the wanted events happen."""
LONGEST_QUOTE = 300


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


def name_of(viewer: Viewer) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def kinds_in(position: Position[Any]) -> set[EventKind]:
    return {
        (type(event), tuple(value in (None, (), [], {}) for value in msgspec.structs.astuple(event)))
        for event in position.events or ()
    }


def _search(worlds: Worlds, world: World, seed: int, draws: Sequence[Draw]) -> None:
    """Halves the draws until it has each one that the viewer would notice."""
    other = worlds.drawn(seed, set(draws), like=world)
    if other is not None and other.looks_like(world):
        return
    if len(draws) > 1:
        _search(worlds, world, seed, draws[: len(draws) // 2])
        _search(worlds, world, seed, draws[len(draws) // 2 :])
    elif other is not None and other.position.result is None:
        _compare(worlds, world, other)


def _compare(worlds: Worlds, world: World, other: World) -> None:
    game, viewer = world.position.game, worlds.viewer
    secrets, other_secrets = (game.secrets(one.position.state, viewer) for one in (world, other))
    names = [name for name in {**secrets, **other_secrets} if secrets.get(name) != other_secrets.get(name)]
    if not names:
        return
    hidden, hidden_in_other = _only_in(secrets, other_secrets), _only_in(other_secrets, secrets)
    if world.view != other.view:
        if world.told == other.told and _more(world.view, other.view) & hidden:
            raise Nonconformance(_view_complaint(viewer, names, world, other))
        return
    told = _more(world.told, other.told)
    is_open_choice = world.action is not None and world.action != other.action and not world.action.secret
    is_shown_and_gone = told and told <= hidden_in_other  # whoever sees a card leave knows it is in no hand
    if (is_open_choice or is_shown_and_gone) and not told & hidden:
        return
    if not _is_ever_in_view(viewer, world, other) and not _is_remembered(worlds, world, other):
        raise Nonconformance(_complaint(viewer, names, world, other))


def _is_ever_in_view(viewer: Viewer, world: World, other: World) -> bool:
    """Such as the last card of a trick, which the same move sweeps away face down."""
    views = zip(_views(viewer, world), _views(viewer, other), strict=False)
    return any(view is not None and other_view is not None and view != other_view for view, other_view in views)


def _views(viewer: Viewer, world: World) -> Iterator[object]:
    state = world.before.copy().state
    for event in world.position.events or ():
        event.apply(state)
        view = None
        with suppress(Exception):  # a view need not work between two events
            view = world.position.game.view(state, viewer)
        yield view


def _is_remembered(worlds: Worlds, world: World, other: World) -> bool:
    """Whether `imagine` makes use of it, and so says that the viewer knows it."""

    def imagined(one: World, seed: int) -> bytes:
        sight = one.position.sight(worlds.viewer, lambda: [*worlds.seen, *one.notices])
        return pack(one.position.game.imagine(sight, FastChance(seed)))

    return any(imagined(world, seed) != imagined(other, seed) for seed in range(3))


def _values(data: object) -> Iterator[object]:
    if isinstance(data, msgspec.Struct):
        data = msgspec.structs.astuple(data)
    if isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _values(item)
    elif data is not None:
        yield data if isinstance(data, int | str) else repr(data)


def _more(data: object, other: object) -> Counter[object]:
    return Counter(_values(data)) - Counter(_values(other))


def _only_in(secrets: Mapping[str, object], others: Mapping[str, object]) -> Counter[object]:
    return sum((_more(secret, others.get(name)) for name, secret in secrets.items()), Counter())


def _complaint(viewer: Viewer, names: list[str], world: World, other: World) -> str:
    who, hidden = name_of(viewer), " and ".join(map(repr, names))
    pairs = zip_longest(zip(world.notices, world.told, strict=True), zip(other.notices, other.told, strict=True))
    for one, two in pairs:
        if not one or not two or one[1] != two[1]:
            notice, instead = (one[0], two and two[0]) if one else (two[0], None)
            event = _event_of(notice, viewer, world if one else other)
            return (
                f"The viewer, {who}, learns a secret from the event {event}. The game says that {hidden} is still "
                f"hidden from them, but they are told\n    {quoted(notice)}\nand, if the secret is another,\n"
                f"    {quoted(instead) if instead else 'nothing'}\n"
                f"Keep it from this viewer: in {event}.seen_by, or in an Update by marking the field Own or Hidden. "
                "`reveals` does not allow it. If the rules do let them know it, keep it where their view shows it."
            )
    return (
        f"The viewer, {who}, learns a secret from the steps or from who is asked, which are public. The game says that "
        f"{hidden} is still hidden from them, but the match goes on with\n    {quoted(world.asking)}\n"
        f"and, if the secret is another,\n    {quoted(other.asking)}\n"
        "Keep secrets in the state, and ask the same seats whatever they hold."
    )


def _event_of(notice: Notice, viewer: Viewer, world: World) -> str:
    events = [event for event in world.position.events or () if event.seen_by(viewer) is not None]
    return type(events[next(place for place, one in enumerate(world.notices) if one is notice)]).__name__


def _view_complaint(viewer: Viewer, names: list[str], world: World, other: World) -> str:
    fields = [name for name in world.view.__struct_fields__ if getattr(world.view, name) != getattr(other.view, name)]
    return (
        f"The viewer, {name_of(viewer)}, learns a secret from the view, in {type(world.view).__name__}.{fields[0]}: "
        f"they get another view if {' and '.join(map(repr, names))} is another, which the game says is still hidden "
        "from them. Leave it out of this viewer's view."
    )
