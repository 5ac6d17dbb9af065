"""What a caller may see of a match, and do in it."""

from meadhall.engine import Seat, Viewer
from meadhall.engine.errors import SeatHasLeft
from meadhall.engine.matches.match import Match
from meadhall.errors import Forbidden, Invalid, NotNow, about_field
from meadhall.players.tokens import Caller
from meadhall.text.phrases import say
from meadhall_rules.storage.match_store import no_such_match

_NOT_YET = {
    "record": say("There is no record until the match has ended."),
    "review": say("There is no review until the match has ended."),
    "breakdown": say("There is no breakdown until the match has ended."),
}
# Translators: {what} comes from an operator's tool, and is not translated.
_NOTHING_YET = say("There is no {what} until the match has ended.")


def viewer_of(match: Match, caller: Caller | None, wanted: int | None = None) -> Viewer:
    own = match.seat_of(caller.player) if caller else None
    if match.terms.private and own is None:
        raise no_such_match()
    if wanted is None or wanted == own:
        return own
    if wanted >= len(match.terms.seats):
        fault = say("Must be from 0 to {max}.", max=len(match.terms.seats) - 1)
        raise Invalid("invalid_request", about_field("seat", fault))
    if match.result is None:
        raise Forbidden("match_running", say("Another seat's view is secret until the match has ended."))
    return wanted


def seat_of(match: Match, caller: Caller) -> Seat:
    seat = viewer_of(match, caller)
    if seat is None:
        raise Forbidden("no_seat", say("You have no seat in this match."))
    return seat


def seat_with_hints(match: Match) -> Seat | None:
    """The one person's, in an unrated match that began with bots in all other seats."""
    people = [seat for seat, holder in enumerate(match.terms.seats) if holder.bot is None]
    return people[0] if len(people) == 1 and not match.terms.rated else None


def require_still_seated(match: Match, seat: Seat, decision: str) -> None:
    """A seat that was left is a bot's now, but its player may still repeat an earlier answer."""
    if match.result is None and seat in match.position.left() and match.answer_to(seat, decision) is None:
        raise SeatHasLeft(say("You have left this match."))


def require_finished(match: Match, what: str) -> None:
    if match.result is None:
        raise NotNow("match_running", _NOT_YET.get(what, _NOTHING_YET).filled(what=what))


def require_version(match: Match, version: int, parameter: str) -> None:
    if version > match.version:
        detail = say("{parameter} is beyond the match's version, which is {version}.")
        raise NotNow("version_ahead", detail.filled(parameter=parameter, version=match.version))
