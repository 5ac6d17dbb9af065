"""Versions of a game that tell too much, and the looks that the suite really takes at it.

A version that only tells more plays the same matches. So the suite runs once, its looks are recorded, and each version
is put through the very same ones.
"""

from collections import defaultdict
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from meadhall.conformance import Case, Nonconformance, check_case, looks
from meadhall.conformance.leaks.search import check_leaks
from meadhall.conformance.secrecy import SecrecyCheck
from meadhall.engine import FastChance, Notice, PublicEvent, say
from meadhall.engine.definition.parts import Undo
from meadhall.engine.registry import load_game
from tests.conformance.rare_scenes import SCENES


class Recording:
    def __init__(self, game):
        self.game = game
        self.leak_looks = defaultdict(list)
        """By kind of event, the arguments of `check_leaks`."""
        self.close_looks = []
        """A position, a viewer, what they were told, and the move."""

    def note_leak_look(self, position, *others):
        examined = check_leaks(position, *others)
        for kind in {kind for kind, _ in examined.events}:
            self.leak_looks[kind].append((position.copy(), *others))
        return examined

    def complaint_about_event(self, kind):
        return complaint_of(lambda: [check_leaks(*look) for look in self.leak_looks[kind]])

    def complaint_at_close_looks(self, offering=None):
        def is_relevant(position, viewer):
            return offering is None or offering in map(type, position.actions(viewer))

        return complaint_of(lambda: self._look_closely(is_relevant))

    def fails_for_spectators(self):
        """`imagine` may also fail on a view that holds more than it expects, and the suite reports that too."""
        try:
            self._look_closely(lambda position, viewer: viewer is None)
            for kind in private_events(self.game):
                [check_leaks(*look) for look in self.leak_looks[kind] if look[1] is None]
        except (Nonconformance, IndexError, ValueError):
            return True
        return False

    def _look_closely(self, is_relevant):
        secrecy = SecrecyCheck(FastChance(0))
        for position, viewer, seen, move in self.close_looks:
            if is_relevant(position, viewer):
                secrecy.check(position, position.sight(viewer, seen.copy), move)


def complaint_of(check):
    try:
        check()
    except Nonconformance as failure:
        return str(failure)
    return None


@cache
def recorded(game_id, *cases):
    """A case is a player count, a place in `option_samples` and a seed."""
    game, check = load_game(game_id), SecrecyCheck.check
    recording = Recording(game)

    def note_close_look(self, position, sight, move):
        recording.close_looks.append((position.copy(), sight.seat, sight.seen(), move))
        check(self, position, sight, move)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(looks, "check_leaks", recording.note_leak_look)
        patch.setattr(SecrecyCheck, "check", note_close_look)
        for players, sample, seed in cases:
            check_case(Case(game, players, game.option_samples(players)[sample]), seed)
        for arranged in SCENES.get(game_id, ()):
            arranged().check()
    return recording


def private_events(game):
    return [kind for kind in game.vocabulary.events if kind.seen_by is not PublicEvent.seen_by]


def tell_whole(patch, kind, is_told):
    """The event goes out as it is, and says that it may."""
    seen_by = kind.seen_by
    patch.setattr(kind, "seen_by", lambda self, viewer: self if is_told(viewer) else seen_by(self, viewer))
    patch.setattr(kind, "reveals", True)


class WithMore(Notice, frozen=True, tag="with_more"):
    reveals = True
    notice: object
    more: object


def tell_more(patch, game, kind):
    """The event also tells one value that is hidden from its viewer. Returns the list of those that it has told."""
    apply, seen_by, after, told = kind.apply, kind.seen_by, {}, []

    def noting(self, state):
        apply(self, state)
        after[id(self)] = self, game.copy_state(state)

    def telling(self, viewer):
        notice = seen_by(self, viewer)
        return WithMore(notice, one_secret(game, after[id(self)][1], viewer, told)) if id(self) in after else notice

    patch.setattr(kind, "apply", noting)
    patch.setattr(kind, "seen_by", telling)
    return told


def one_secret(game, state, viewer, told):
    """From the middle of the most varied kind, where it stays hidden. That of a sorted one hardly varies."""
    kinds = [list(values_in(secret)) for secret in game.secrets(state, viewer).values()]
    values = max(kinds, key=lambda values: (values != sorted(values), len(set(values))))
    told += values[len(values) // 2 :][:1]
    return values[len(values) // 2 :][:1]


def values_in(data):
    data = msgspec.to_builtins(data)
    if isinstance(data, list | tuple):
        for item in data:
            yield from values_in(item)
    elif data is not None:
        yield repr(data)


def label_more(patch, game, kind):
    label, told = kind.label, []

    def labelling(self, state, seat):
        return say("{label} {more}", label=label(self, state, seat), more=one_secret(game, state, seat, told))

    patch.setattr(kind, "label", labelling)
    return told


def inform_more(patch, game, kind):
    told = []
    patch.setattr(kind, "info", lambda self, state, seat: {"more": one_secret(game, state, seat, told)})
    return told


def actions_of(game):
    return [kind for kind in game.vocabulary.actions if kind is not Undo]


def private_fields(recording):
    """The path of each field in which a seat's view was ever seen to hold what a spectator's does not."""
    found = set()
    for position, viewer, _, _ in recording.close_looks:
        found |= set(_differences(*(recording.game.view(position.state, one) for one in (viewer, None))))
    return sorted(found)


def _differences(own, public):
    if isinstance(own, msgspec.Struct) and type(own) is type(public):
        for name in own.__struct_fields__:
            mine, theirs = getattr(own, name), getattr(public, name)
            if mine != theirs:
                yield from [(name, *path) for path in _differences(mine, theirs)] or [(name,)]
    elif isinstance(own, tuple) and isinstance(public, tuple) and len(own) == len(public):
        for mine, theirs in zip(own, public, strict=True):
            yield from _differences(mine, theirs)


def show_field(patch, game, path):
    """Spectators get that field as its owner sees it."""
    view = type(game).view

    def showing(self, state, viewer):
        shown = public = view(self, state, viewer)
        for seat in range(state.setup.players) if viewer is None else ():
            shown = _with_field(shown, public, view(self, state, seat), path)
        return shown

    patch.setattr(type(game), "view", showing)


def _with_field(shown, public, own, path):
    if own == public or not path:
        return shown if own == public else own
    if isinstance(own, tuple):
        return tuple(_with_field(*three, path) for three in zip(shown, public, own, strict=True))
    inner = (getattr(one, path[0]) for one in (shown, public, own))
    return replace(shown, **{path[0]: _with_field(*inner, path[1:])})


def show_order(patch, game, field, deck):
    """A field that lists a deck sorted lists it as it lies."""
    view = type(game).view
    patch.setattr(
        type(game),
        "view",
        lambda self, state, viewer: replace(view(self, state, viewer), **{field: tuple(getattr(state, deck))}),
    )
