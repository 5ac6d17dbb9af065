"""The kinds of event that a player is sent."""

from typing import Annotated, Literal, TypedDict

from meadhall.engine import Result
from meadhall.presenting import Moment, about, one_of


class _Told(TypedDict):
    id: Annotated[str, about("Give it as `after` to go on from here.")]
    text: Annotated[str, about("For people.")]


class _InGame(_Told):
    at: Moment
    game: str


class _OfMatch(_InGame):
    match: str
    match_url: str


class _AtSeat(_OfMatch):
    version: int
    seat: int
    live: bool


class MatchFoundEvent(_AtSeat):
    type: Literal["match_found"]
    table: str | None
    ticket: str | None


class YourTurnEvent(_AtSeat):
    type: Literal["your_turn"]
    deadline: Moment | None


class DeadlineNearEvent(_AtSeat):
    type: Literal["deadline_near"]
    deadline: Moment | None


class MatchEndedEvent(_AtSeat):
    type: Literal["match_ended"]
    result: Result


class RatingChangedEvent(_OfMatch):
    type: Literal["rating_changed"]
    before: float | None
    rating: float
    provisional: bool


class RematchOfferedEvent(_InGame):
    type: Literal["rematch_offered"]
    match: Annotated[str, about("The match before.")]
    table: str
    by: Annotated[str, about("The player who offers it.")]


class TableCancelledEvent(_InGame):
    type: Literal["table_cancelled"]
    table: str
    reason: str


class TicketLapsedEvent(_InGame):
    type: Literal["ticket_lapsed"]
    ticket: str
    reason: str


class EventsMissedEvent(_Told):
    type: Literal["events_missed"]


@one_of(
    MatchFoundEvent,
    YourTurnEvent,
    DeadlineNearEvent,
    MatchEndedEvent,
    RatingChangedEvent,
    RematchOfferedEvent,
    TableCancelledEvent,
    TicketLapsedEvent,
    EventsMissedEvent,
)
class PlayerEventReply(_Told):
    """Something that concerns you, in any game."""

    type: str
