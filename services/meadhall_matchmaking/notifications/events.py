"""The kinds of event that a player is sent."""

from typing import Annotated, Literal, NotRequired, TypedDict

from meadhall.engine import Result
from meadhall.presenting import Moment, about, one_of


class _Told(TypedDict):
    id: Annotated[str, about("Give it as `after` to go on from here.")]
    text: Annotated[str, about("For people.")]


class _Dated(_Told):
    at: Moment


class _FromPlayer(_Dated):
    by: Annotated[str, about("The other player.")]
    name: Annotated[str, about("Theirs, as it is now.")]


class _InGame(_Dated):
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
    tournament: NotRequired[str | None]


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


class RematchOfferedEvent(_FromPlayer):
    type: Literal["rematch_offered"]
    game: str
    match: Annotated[str, about("The match before.")]
    table: str


class ChallengeReceivedEvent(_FromPlayer):
    type: Literal["challenge_received"]
    game: str
    table: str


class FriendRequestEvent(_FromPlayer):
    type: Literal["friend_request"]


class FriendAddedEvent(_FromPlayer):
    type: Literal["friend_added"]


ChatMessageReply = TypedDict(
    "ChatMessageReply",
    {
        "id": Annotated[str, about("Later messages have ids that sort later.")],
        "from": str,
        "name": str,
        "text": Annotated[str, about("As typed. It is never markup.")],
        "at": Moment,
    },
)


class ChatMessageEvent(_FromPlayer):
    type: Literal["chat_message"]
    chat: Annotated[str, about("The id under which you reach the chat: a match's, table's, tournament's or player's.")]
    message: Annotated[ChatMessageReply | None, about("Null once it is no longer kept.")]


class RivalAwayEvent(_FromPlayer):
    type: Literal["rival_away"]
    game: str
    match: str
    match_url: str
    until: Annotated[Moment | None, about("Null if they have come back early.")]


class MutedEvent(_Dated):
    type: Literal["muted"]
    until: Moment


class BannedEvent(_Dated):
    type: Literal["banned"]
    until: Annotated[Moment | None, about("Null if it is for good.")]


class RenamedEvent(_Dated):
    type: Literal["renamed"]


class MatchAnnulledEvent(_OfMatch):
    type: Literal["match_annulled"]


class ReportClosedEvent(_Dated):
    type: Literal["report_closed"]
    report: str
    upheld: bool


class _OfTournament(_InGame):
    tournament: str


class TournamentStartedEvent(_OfTournament):
    type: Literal["tournament_started"]


class TournamentByeEvent(_OfTournament):
    type: Literal["tournament_bye"]
    round: int


class TournamentDroppedEvent(_OfTournament):
    type: Literal["tournament_dropped"]
    reason: Literal["absent", "removed"]


class TournamentEndedEvent(_OfTournament):
    type: Literal["tournament_ended"]
    status: Literal["finished", "cancelled"]
    rank: Annotated[int | None, about("Null if it was cancelled, or if you were only its host.")]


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
    ChallengeReceivedEvent,
    FriendRequestEvent,
    FriendAddedEvent,
    ChatMessageEvent,
    RivalAwayEvent,
    MutedEvent,
    BannedEvent,
    RenamedEvent,
    MatchAnnulledEvent,
    ReportClosedEvent,
    TournamentStartedEvent,
    TournamentByeEvent,
    TournamentDroppedEvent,
    TournamentEndedEvent,
    EventsMissedEvent,
)
class PlayerEventReply(_Told):
    """Something that concerns you, in any game."""

    type: str
