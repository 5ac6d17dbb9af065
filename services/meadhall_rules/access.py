"""What a request may do with a match, and the commands that it sends."""

from functools import cache
from typing import Any

import msgspec

from meadhall.engine import Action, AnyGame, Seat, Viewer
from meadhall.engine.errors import NotOnOffer, SeatHasLeft, UnknownGame
from meadhall.engine.match import Match
from meadhall.engine.vocabulary import union_of
from meadhall.web.callers import Caller
from meadhall.web.problems import Problem
from meadhall.web.runtime import Runtime
from meadhall_rules.shelf import no_such_match

_ONLY_FOR_SHOW = ("label", "info")


def game_in_path(runtime: Runtime, game_id: str) -> AnyGame:
    try:
        return runtime.games.get(game_id)
    except UnknownGame as error:
        raise Problem(404, error.code, str(error)) from None


def viewer_of(match: Match, caller: Caller | None, wanted: int | None = None) -> Viewer:
    own = match.seat_of(caller.player) if caller else None
    if match.terms.private and own is None:
        raise no_such_match()
    if wanted is None or wanted == own:
        return own
    if wanted >= len(match.terms.seats):
        raise Problem(422, "invalid_request", f"seat: Must be from 0 to {len(match.terms.seats) - 1}.")
    if match.result is None:
        raise Problem(403, "match_running", "Another seat's view is secret until the match has ended.")
    return wanted


def seat_of(match: Match, caller: Caller) -> Seat:
    seat = viewer_of(match, caller)
    if seat is None:
        raise Problem(403, "no_seat", "You have no seat in this match.")
    return seat


def require_still_seated(match: Match, seat: Seat, decision: str) -> None:
    """A seat that was left is a bot's now, but its player may still repeat an earlier answer."""
    if match.result is None and seat in match.position.left() and match.answer_to(seat, decision) is None:
        raise SeatHasLeft("You have left this match.")


def require_finished(match: Match, what: str) -> None:
    if match.result is None:
        raise Problem(409, "match_running", f"There is no {what} until the match has ended.")


def require_version(match: Match, version: int, parameter: str) -> None:
    if version > match.version:
        raise Problem(409, "version_ahead", f"{parameter} is beyond the match's version, which is {match.version}.")


def posted_action(game: AnyGame, posted: dict[str, Any]) -> Action[Any]:
    fields = {name: value for name, value in posted.items() if name not in _ONLY_FOR_SHOW}
    try:
        # By way of JSON, because `convert` works out the union of a game's actions anew at each call.
        return _action_decoder(game).decode(msgspec.json.encode(fields))
    except msgspec.ValidationError as error:
        raise NotOnOffer(f"That is no action of {game.name}: {str(error)[:300]}. Post one of `actions`.") from None


@cache
def _action_decoder(game: AnyGame) -> msgspec.json.Decoder[Action[Any]]:
    return msgspec.json.Decoder(union_of(game.vocabulary.actions))
