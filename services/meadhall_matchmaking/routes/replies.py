"""What the replies about tables and tickets share."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar, cast

from meadhall import presenting
from meadhall.engine.log.entries import Holder
from meadhall.moments import rfc3339
from meadhall.presenting import AllowedFields, ClockReply, Moment, SeatReply, about, of_the_game, show_clock
from meadhall.runtime import Runtime
from meadhall.web.services import current
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.matches.known_matches import RequestedTerms, playable_url
from meadhall_matchmaking.storage.lobby import Lobby

START_WAIT_S = 1.5
"""How long a request that arranged a match waits for it to become playable."""


class LobbySeatReply(SeatReply, total=False):
    open: bool
    reserved_for: Annotated[str, about("The player who may take this seat of a challenge or a rematch.")]
    connected: Annotated[bool, about("At an open table: its player is online, and does not hide it.")]


class TermsFields(AllowedFields):
    game: str
    options: Annotated[dict[str, Any], of_the_game("Options")]
    clock: ClockReply
    live: bool
    rated: bool
    private: bool


class RequestFields(TermsFields):
    """Of a table or a ticket."""

    id: str
    created_at: Moment
    match: Annotated[str | None, about("The match's id, once it can be played.")]
    match_url: Annotated[str | None, about("The match's path, once it can be played.")]


Shown = TypeVar("Shown", bound=RequestFields)


def show_lobby_seat(holder: Holder) -> LobbySeatReply:
    return show_lobby_seats([holder])[0]


def show_lobby_seats(holders: Sequence[Holder]) -> list[LobbySeatReply]:
    seats = cast("list[LobbySeatReply]", presenting.show_seats(holders, current(Runtime).directory))
    return [seat or {"open": True} for seat in seats]


def show_terms(terms: RequestedTerms) -> TermsFields:
    return {
        "game": terms.game,
        "options": terms.options,
        "clock": show_clock(terms.clock),
        "live": terms.clock.is_live,
        "rated": terms.rated,
        "private": terms.private,
        "allow_undo": not terms.no_undo,
        "allow_away": terms.allows_away,
    }


def show_request(request_id: str, terms: RequestedTerms, created_at: int, match_id: str | None) -> RequestFields:
    url = playable_url(current(Lobby), terms.game, match_id)
    return {
        "id": request_id,
        **show_terms(terms),
        "created_at": rfc3339(created_at),
        "match": url and match_id,
        "match_url": url,
    }


def is_settled(shown: RequestFields) -> bool:
    """Whether a table or a ticket has come to its end: a playable match, or none."""
    return shown["match_url"] is not None or shown.get("status") == "cancelled"


def once_playable(subject: str, look: Callable[[], Shown]) -> Shown:
    """Waits a moment for a match that is starting."""
    return long_poll(
        subject, look, lambda shown: is_settled(shown) or shown.get("status") in ("open", "waiting"), START_WAIT_S
    )
