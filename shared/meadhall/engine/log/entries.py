"""The stored form of a match: one entry for each accepted command. `docs/storage.md` specifies it."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from meadhall.engine.definition.game import AnyGame
from meadhall.engine.definition.parts import Action, Event, Result, Seat, Step
from meadhall.engine.definition.position import Departure
from meadhall.engine.definition.vocabulary import union_of
from meadhall.engine.errors import BadRecord, FromNewerRelease
from meadhall.engine.log.clock import DEFAULT_CLOCK, Clock, Waiting

PLAIN_FORMAT = 1
"""That of a match with nothing of slow play and no metadata, so that every release can go on with it."""
FORMAT = 2
"""The latest. Raise it whenever the referee would write other bytes for the same command: `verify` compares them."""

A = TypeVar("A")
E = TypeVar("E")
P = TypeVar("P")


class Holder(Struct, frozen=True, omit_defaults=True):
    """Who a seat was given to: a player's id or a bot's level. Names are joined on reading."""

    player: str | None = None
    bot: str | None = None


class Terms(Struct, frozen=True, kw_only=True):
    """What was agreed before the first move."""

    id: str
    game: str
    seats: tuple[Holder, ...]
    seed: str
    options: dict[str, Any] = {}
    clock: Clock = DEFAULT_CLOCK
    rated: bool = False
    private: bool = False
    seed_chosen: bool = False
    no_undo: bool | UnsetType = UNSET
    no_away: bool | UnsetType = UNSET
    metadata: str | UnsetType = UNSET
    """The JSON that the operator's backend attached."""

    @property
    def allows_away(self) -> bool:
        return not self.no_away and not self.clock.is_live


class Origin(Struct, Generic[P], frozen=True):
    """Where a fork starts. The first `inherited` events of its first entry are the parent's, up to `version`."""

    match: str
    version: int
    inherited: int
    steps: tuple[P, ...]
    departures: tuple[Departure, ...]
    rules: int | UnsetType = UNSET
    """The rules version under which the parent began, if the fork itself begins under a later one."""


class Start(Struct, Generic[P], frozen=True, tag="start"):
    terms: Terms
    components: str
    origin: Origin[P] | None = None


class Act(Struct, Generic[A], frozen=True, tag="act"):
    seat: Seat
    decision: str
    action: A
    auto: bool | UnsetType = UNSET
    """The server played it, as the seat's only action."""


class Tick(Struct, frozen=True, tag="tick"):
    pass


class Resign(Struct, frozen=True, tag="resign"):
    seat: Seat


class Expire(Struct, frozen=True, tag="expire"):
    pass


class ReturnTime(Struct, frozen=True, tag="return_time"):
    ms: int


class CallOff(Struct, frozen=True, tag="call_off"):
    """By a seat whose rival never started to play, or by the operator."""

    seat: Seat | None = None


class Away(Struct, frozen=True, tag="away"):
    """Stops a seat's clock for a span that may have begun already. An `until` that has passed ends the pause."""

    seat: Seat
    since: int
    until: int


class AutoPlay(Struct, frozen=True, tag="auto_play"):
    """Whether a seat's only possible action is played for it from now on."""

    seat: Seat
    on: bool


Command: TypeAlias = Act[Action[Any]] | Tick | Resign | Expire | ReturnTime | CallOff | Away | AutoPlay


class StoredEntry(Struct, Generic[A, E, P], frozen=True, kw_only=True, omit_defaults=True):
    """A command with all its outcomes, so that a replay needs no rule."""

    format: int
    rules: int
    version: int
    at: int
    previous: str
    """The hash of the entry before; empty in the first."""
    command: Start[P] | Act[A] | Tick | Resign | Expire | ReturnTime | CallOff | Away | AutoPlay
    events: tuple[E, ...]
    waiting: Waiting
    steps: tuple[P, ...] | None = None
    """The pending steps, if they changed."""
    drew: bool = False
    undoable: bool = False
    undoes: int | None = None
    departure: Departure | None = None
    result: Result | None = None


Entry: TypeAlias = StoredEntry[Action[Any], Event[Any], Step[Any]]


class _Versions(Struct):
    # There is no version 0, which a forger could claim so that `verify` would not decide the commands again.
    format: Annotated[int, Meta(ge=1)]
    rules: Annotated[int, Meta(ge=1)]


_VERSIONS = msgspec.json.Decoder(_Versions)


def format_for(terms: Terms, waiting: Waiting) -> int:
    """The lowest that can hold an entry. It never falls within a match."""
    is_slow_play = waiting.attendance or terms.clock.per_turn or terms.no_undo or terms.no_away
    return FORMAT if is_slow_play or terms.metadata else PLAIN_FORMAT


def read_entries(game: AnyGame, stored: Iterable[bytes]) -> list[Entry]:
    """Raises `BadRecord` for an entry that this release cannot read."""
    decoder = _decoder(game)
    entries = []
    try:
        for data in stored:
            versions = _VERSIONS.decode(data)
            if versions.format > FORMAT or versions.rules > game.rules_version:
                raise FromNewerRelease(
                    f"An entry has format {versions.format} and rules version {versions.rules}; this release reads "
                    f"up to format {FORMAT} and rules version {game.rules_version}."
                )
            if versions.rules < game.rules_version:
                data = msgspec.json.encode(game.upcast(msgspec.json.decode(data)))
            entries.append(decoder.decode(data))
    except msgspec.DecodeError as error:
        raise BadRecord(f"An entry cannot be read: {error}") from None
    return entries


def standing_events(entries: Sequence[Entry]) -> list[Event[Any]]:
    """The events of all entries that were not taken back."""
    undone = {entry.undoes for entry in entries}
    return [event for entry in entries if entry.version not in undone for event in entry.events]


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[Entry]:
    words = game.vocabulary
    entry_type: Any = StoredEntry
    return msgspec.json.Decoder(entry_type[union_of(words.actions), union_of(words.events), union_of(words.steps)])
