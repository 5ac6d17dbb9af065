"""The caller's time away, and whether their only possible action is played for them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema
from msgspec.structs import replace

from meadhall.moments import now_ms, rfc3339
from meadhall.players.habits import Habits
from meadhall.presenting import Moment, about, show_seconds
from meadhall.runtime import Runtime
from meadhall.streams.store import Unavailable
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall_matchmaking import quotas
from meadhall_matchmaking.routes.inputs import EmptySchema, Time
from meadhall_matchmaking.slow_play import allowance, habits, telling
from meadhall_matchmaking.slow_play.settings import SlowPlaySettings
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("slow play", __name__, url_prefix="/v1/me", description="Time away, and forced moves")


class NewAbsenceSchema(Schema):
    until = Time("When your clocks run again.", required=True)


class AwayReply(TypedDict):
    since: Annotated[Moment | None, about("Null unless you are away.")]
    until: Moment | None
    allowance_s: Annotated[int, about("For any 365 days.")]
    left_s: Annotated[float, about("What is neither used nor booked.")]
    unpaused: Annotated[list[str], about("Your running matches in which time away does not stop your clock.")]


class AutoPlayReply(TypedDict):
    auto_play: bool


@blueprint.route("/away")
@blueprint.doc(operationId="getAway", security=TOKEN_REQUIRED)
@blueprint.replies(AwayReply)
def get_away() -> Response:
    """See whether you are away, and how much time away you have left"""
    return _away_reply()


@blueprint.route("/away", methods=["PUT"])
@blueprint.doc(operationId="goAway", security=TOKEN_REQUIRED)
@blueprint.arguments(NewAbsenceSchema)
@blueprint.replies(AwayReply)
def go_away(body: dict[str, Any]) -> Response:
    """Take time away, or change when it ends

    From now on your clock stands still in each slow match that allows it, also in those that begin meanwhile. Your
    rivals see until when, and get the event `rival_away`.
    """
    allowance_ms = 1000 * current(SlowPlaySettings).away_allowance_s
    _change(lambda mine: allowance.leave(mine, body["until"], allowance_ms, now_ms()), is_counted=True)
    return _away_reply()


@blueprint.route("/away", methods=["DELETE"])
@blueprint.doc(operationId="comeBack", security=TOKEN_REQUIRED)
@blueprint.replies(AwayReply)
def come_back() -> Response:
    """Come back early

    Your clocks run on from where they stood, and the rest of the time returns to your allowance.
    """
    _change(lambda mine: allowance.come_back(mine, now_ms()))
    return _away_reply()


@blueprint.route("/auto-play")
@blueprint.doc(operationId="getAutoPlay", security=TOKEN_REQUIRED)
@blueprint.replies(AutoPlayReply)
def get_auto_play() -> Response:
    """See whether your only possible action is played for you"""
    return _auto_play_reply()


@blueprint.route("/auto-play", methods=["PUT"])
@blueprint.doc(operationId="startAutoPlay", security=TOKEN_REQUIRED)
@blueprint.arguments(EmptySchema, required=False)
@blueprint.replies(AutoPlayReply)
def start_auto_play(_: object) -> Response:
    """Have your only possible action played for you

    In all your slow matches. An answer that comes at once tells your rivals that you had no choice, and one that does
    not come tells them that you have.
    """
    _change(lambda mine: replace(mine, auto_play=True), is_counted=True)
    return _auto_play_reply()


@blueprint.route("/auto-play", methods=["DELETE"])
@blueprint.doc(operationId="stopAutoPlay", security=TOKEN_REQUIRED)
@blueprint.replies(AutoPlayReply)
def stop_auto_play() -> Response:
    """Play every action yourself again"""
    _change(lambda mine: replace(mine, auto_play=False))
    return _auto_play_reply()


def _change(changed: Callable[[Habits], Habits], is_counted: bool = False) -> None:
    lobby, player = current(Lobby), required_caller().player
    if is_counted and changed(before := habits.of(lobby, player)) != before:
        quotas.count_slow_play_change(lobby, player, current(SlowPlaySettings).limit_slow_play_changes)
    untold = lobby.transact(lambda tx: habits.change(tx, player, changed))
    with suppress(Unavailable):  # what is left undone here is done in the background
        telling.tell(lobby, current(Runtime).internal, untold)


def _away_reply() -> Response:
    lobby, player, allowance_s = current(Lobby), required_caller().player, current(SlowPlaySettings).away_allowance_s
    mine, now = habits.of(lobby, player), now_ms()
    absence, matches = mine.absence_at(now), habits.running_matches(lobby, player)
    shown: AwayReply = {
        "since": rfc3339(absence.since) if absence else None,
        "until": rfc3339(absence.until) if absence else None,
        "allowance_s": allowance_s,
        "left_s": show_seconds(allowance.left_ms(mine, 1000 * allowance_s, now)),
        "unpaused": sorted(known.id for known in matches if known.terms and not known.terms.allows_away),
    }
    return json_reply(shown)


def _auto_play_reply() -> Response:
    return json_reply(AutoPlayReply(auto_play=habits.of(current(Lobby), required_caller().player).auto_play))
