"""What can happen in a tournament. Pairings and results are stored, so a replay decides nothing anew."""

from typing import Literal

from msgspec import Struct

from meadhall.formats import format_field
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.tournaments.pairing.field import Round
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes

Format = Literal["swiss", "round_robin", "knockout", "arena"]
WhyOut = Literal["withdrawn", "absent", "removed", "banned", "deleted"]
Outcome = Literal["played", "walkover", "void"]


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    host: str
    format: Format
    terms: RequestedTerms
    sizes: Sizes
    most_players: int
    has_sides: bool = False
    """The two seats play different sides, so a knockout tie is a match with each."""
    rounds: int | None = None
    break_s: int = 0
    duration_s: int = 0
    starts_at: int | None = None
    repeat_every_s: int | None = None
    previous: str | None = None
    empty_before: int = 0
    """How many of its series in a row found too few players."""


class Created(Struct, frozen=True, tag="created"):
    plan: Plan
    seed: str
    invitation_code: str | None = None


class Joined(Struct, frozen=True, tag="joined"):
    player: str
    rating: float


class Left(Struct, frozen=True, tag="left"):
    player: str
    why: WhyOut


class Started(Struct, frozen=True, tag="started"):
    rounds: int | None


class Repeated(Struct, frozen=True, tag="repeated"):
    tournament: str


class RoundPaired(Struct, frozen=True, tag="round_paired"):
    paired: Round
    reserve: list[Round] = []
    """A round robin's later rounds, or a Swiss's way to play them without a repeat."""
    legs: int = 1
    advancing: int = 0


class TableStarted(Struct, frozen=True, tag="table_started"):
    round: int
    table: int
    match: str
    players: list[str]
    """Without those who have left since the pairing."""


class TableEnded(Struct, frozen=True, tag="table_ended", omit_defaults=True):
    """A later one for the same table replaces it, as when a match is annulled."""

    round: int
    table: int
    outcome: Outcome
    ranks: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    absent: tuple[str, ...] = ()


class TableReset(Struct, frozen=True, tag="table_reset"):
    round: int
    table: int
    by_host: bool = True


class Paused(Struct, frozen=True, tag="paused"):
    is_paused: bool


class Ended(Struct, frozen=True, tag="ended"):
    status: Literal["finished", "cancelled"]
    reason: str | None = None


class Told(Struct, frozen=True, tag="told"):
    """So many more of the entrants have been told of the start, or of the end."""

    count: int


Event = (
    Created
    | Joined
    | Left
    | Started
    | Repeated
    | RoundPaired
    | TableStarted
    | TableEnded
    | TableReset
    | Paused
    | Ended
    | Told
)


class Entry(Struct, frozen=True):
    at: int
    event: Event
    format: int = format_field()
