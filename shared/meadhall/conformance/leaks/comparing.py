"""Decides whether two worlds that differ in one draw show a leak."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, zip_longest

import msgspec

from meadhall.conformance.failure import Nonconformance
from meadhall.conformance.leaks.complaints import about_notices, about_view
from meadhall.conformance.leaks.worlds import Draw, World, Worlds
from meadhall.engine import FastChance, Viewer
from meadhall.engine.definition.position import seen_by
from meadhall.engine.definition.state import pack

OTHER_WORLDS = 8
"""In which an open die or choice must lead to the same secret before it counts as telling it."""
MOST_GUESSES = 200
"""To find those worlds. A choice that takes a rare card is on offer in few."""


def compare(worlds: Worlds, world: World, other: World, seed: int, draw: Draw) -> None:
    viewer = worlds.viewer
    if not (names := _differing(world, other)):
        return
    hidden = _only_in(world.secrets, other.secrets)
    if world.view != other.view:
        if world.told == other.told and _more(world.view, other.view) & hidden:
            raise Nonconformance(about_view(viewer, names, world, other))
        return
    told = _more(world.told, other.told)
    if not told & hidden and told & _only_in(other.secrets, world.secrets):
        return  # whoever sees a card leave knows that it is in no hand
    is_open_choice = world.action is not None and world.action != other.action and not world.action.secret
    if is_open_choice and draw[0] == "state":
        if not told & hidden:
            return  # the rival could not make the same move
    elif told and (is_open_choice or draw[0] == "chance") and _is_blind(worlds, world, other, seed, draw):
        return
    if not _is_ever_in_view(viewer, world, other) and not _is_remembered(worlds, world, other):
        raise Nonconformance(about_notices(viewer, names, world, other))


def _differing(world: World, other: World) -> list[str]:
    return [name for name in {**world.secrets, **other.secrets} if world.secrets.get(name) != other.secrets.get(name)]


def _is_blind(worlds: Worlds, world: World, other: World, seed: int, draw: Draw) -> bool:
    """Whether an open die or choice does not by itself say what comes of it, as when it picks a face-down card."""
    effect, names = _effect(world, other), set(_differing(world, other))
    for one, two in islice(_pairs_like(worlds, world, other, seed, draw), OTHER_WORLDS):
        is_unknown_anyway = names <= {*_differing(world, one), *_differing(other, two)}
        if is_unknown_anyway and (not any(effect) or _effect(one, two) != effect):
            return True
    return False


def _pairs_like(worlds: Worlds, world: World, other: World, seed: int, draw: Draw) -> Iterator[tuple[World, World]]:
    """The same two dice or choices, in other guesses at the state."""
    changed = {draw} if draw[0] == "chance" else set()
    for guess in range(seed + 1, seed + 1 + MOST_GUESSES):
        one = worlds.drawn(seed, like=world, state_seed=guess)
        two = one and worlds.drawn(seed, changed, like=other, variant=other.variant, state_seed=guess)
        if one and two and _told_apart(one, two) == _told_apart(world, other):
            yield one, two


def _effect(world: World, other: World) -> tuple[Counter[object], Counter[object]]:
    return _only_in(world.secrets, other.secrets), _only_in(other.secrets, world.secrets)


def _told_apart(world: World, other: World) -> list[object]:
    return [pair for pair in zip_longest(world.told, other.told) if pair[0] != pair[1]]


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
    """Whether `imagine` takes it up from the steps or from a private notice, and so says that the viewer knows it."""
    is_private = _is_private(worlds.viewer, world, other)

    def imagined(one: World, seed: int) -> bytes:
        sight = one.position.sight(worlds.viewer, lambda: [*worlds.seen, *(one if is_private else world).notices])
        return pack(one.position.game.imagine(sight, FastChance(seed)))

    return any(imagined(world, seed) != imagined(other, seed) for seed in range(3))


def _is_private(viewer: Viewer, world: World, other: World) -> bool:
    def is_untold(one: Viewer) -> bool:
        return seen_by(world.position.events or (), one) == seen_by(other.position.events or (), one)

    seats = range(world.position.state.setup.players)
    return viewer is not None and is_untold(None) and (len(seats) < 3 or any(map(is_untold, seats)))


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
