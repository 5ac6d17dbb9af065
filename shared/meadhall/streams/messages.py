"""What services tell each other. Delivery is at least once and in no fixed order; moments are Unix milliseconds.

A stream entry holds the JSON in its field `message`. New fields need defaults, since old messages may be waiting.
"""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.structs import force_setattr

from meadhall.engine.definition.parts import Result
from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Holder
from meadhall.engine.records.summary import MatchSummary
from meadhall.streams.store import NewerFormat

FORMAT = 2
"""The latest. A message has it only if a reader of format 1 would take it wrongly."""
FIELD = b"message"


class _Message(Struct, frozen=True, kw_only=True, tag_field="type"):
    format: int = 1
    request_id: str = ""

    def _needs_format(self, least: int) -> None:
        force_setattr(self, "format", max(self.format, least))


class Fork(Struct, frozen=True):
    match: str
    version: int


class MatchArranged(_Message, frozen=True, kw_only=True, tag="match_arranged"):
    """Matchmaking to rules, on `keys.arranged(game)`."""

    match: str
    game: str
    seats: tuple[Holder, ...]
    options: dict[str, Any]
    clock: Clock
    rated: bool
    private: bool
    seed: str | None = None
    """Only one that a player chose."""
    fork: Fork | None = None
    no_undo: bool | UnsetType = UNSET
    no_away: bool | UnsetType = UNSET
    metadata: str | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.clock.per_turn or self.no_undo or self.no_away or self.metadata:
            self._needs_format(2)


class MatchStartFailed(_Message, frozen=True, kw_only=True, tag="match_start_failed"):
    """Rules to matchmaking, on `keys.feed(tag)`: an arranged match will never start."""

    match: str


class Turn(Struct, frozen=True):
    seat: int
    since: int
    """The version at which this seat's unbroken run of decisions began."""
    due: int | None


class MatchProgressed(_Message, frozen=True, kw_only=True, tag="match_progressed"):
    """Rules to all, on `keys.feed(tag)`: one for each version, whole in itself, with public facts alone."""

    match: str
    game: str
    version: int
    at: int
    seats: tuple[Holder, ...]
    rated: bool
    private: bool
    live: bool
    turns: tuple[Turn, ...]
    """The people who must act. Not bots, seats that merely may act, or those whose action is about to be played."""
    left: tuple[int, ...]
    result: Result | None
    away_until: tuple[int, ...] | UnsetType = UNSET
    """By seat, the end of its latest time away, or 0."""


class MatchTallied(_Message, frozen=True, kw_only=True, tag="match_tallied"):
    """Workers to statistics, on `keys.tallied(tag)`."""

    summary: MatchSummary
    record: Raw
    """To be kept byte for byte."""

    def __post_init__(self) -> None:
        if self.summary.clock.per_turn or self.summary.metadata:
            self._needs_format(2)


class RatingChanged(_Message, frozen=True, kw_only=True, tag="rating_changed"):
    """Statistics to matchmaking, on `keys.RATINGS`. Of two for one player and game, the later `at` stands."""

    player: str
    game: str
    match: str
    """Empty if a rebuild changed the rating."""
    at: int
    rated_matches: int
    before: float | None
    rating: float
    provisional: bool
    annulled: bool = False
    """It gives back what the match did."""


NEW_PLAYER_RATING = 1500.0


class PlayerChanged(_Message, frozen=True, kw_only=True, tag="player_changed"):
    """Matchmaking to all, on `keys.LOBBY_EVENTS`, with every write of an `Identity`. The highest `revision` stands."""

    player: str
    revision: int
    at: int
    created_at: int
    name: str
    is_bot: bool = False
    banned: bool = False
    deleted: bool = False


class TicketEnded(_Message, frozen=True, kw_only=True, tag="ticket_ended"):
    """Matchmaking to statistics, on `keys.LOBBY_EVENTS`."""

    ticket: str
    player: str
    game: str
    players: int
    options: dict[str, Any]
    live: bool
    created_at: int
    ended_at: int
    outcome: Literal["matched", "cancelled", "lapsed"]
    match: str | None = None
    bots: int = 0


class TableClosed(_Message, frozen=True, kw_only=True, tag="table_closed"):
    """Matchmaking to statistics, on `keys.LOBBY_SEATS`, which no earlier release reads. Of public tables alone."""

    table: str
    host: str
    game: str
    players: int
    options: dict[str, Any]
    live: bool
    rated: bool
    seeded: bool
    forked: bool
    bots: int
    created_at: int
    ended_at: int
    outcome: str
    """`full_at_once`, `filled`, or the reason why it was cancelled."""


class PlayersSeated(_Message, frozen=True, kw_only=True, tag="players_seated"):
    """Matchmaking to statistics, on `keys.LOBBY_SEATS`: these people have got a match."""

    game: str
    players: tuple[str, ...]


class ChatPosted(_Message, frozen=True, kw_only=True, tag="chat_posted"):
    """Matchmaking to itself, on `keys.CHAT_POSTS`. Without the words, so that erasing them takes one step."""

    room: str
    message: str
    author: str
    readers: tuple[str, ...]


Message: TypeAlias = (
    MatchArranged
    | MatchStartFailed
    | MatchProgressed
    | MatchTallied
    | RatingChanged
    | PlayerChanged
    | TicketEnded
    | TableClosed
    | PlayersSeated
    | ChatPosted
)

encode = msgspec.json.Encoder().encode
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class _AnyMessage(Struct):
    format: int = 1


def decode(data: bytes) -> Message:
    """Raises `NewerFormat` for a later release's message, whatever its type and fields are."""
    try:
        message = _DECODER.decode(data)
    except msgspec.ValidationError:
        _refuse_if_newer(msgspec.json.decode(data, type=_AnyMessage).format)
        raise
    _refuse_if_newer(message.format)
    return message


def _refuse_if_newer(found: int) -> None:
    if found > FORMAT:
        raise NewerFormat(f"the message has format {found}; this release reads up to format {FORMAT}")
