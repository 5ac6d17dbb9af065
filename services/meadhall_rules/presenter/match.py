"""A match as one viewer may see it."""

from collections.abc import Sequence
from typing import Any, cast

import msgspec

from meadhall import presenting
from meadhall.engine import Viewer
from meadhall.engine.chance import seed_hash
from meadhall.engine.definition.explanations import unavailable_to, warning_of
from meadhall.engine.log.clock import Question
from meadhall.engine.matches.match import Match
from meadhall.moments import rfc3339
from meadhall.players.directory import DELETED_NAME, Directory
from meadhall.players.shown_names import DELETED_PLAYER, NUMBERED_DELETED_PLAYER
from meadhall.presenting import bot_name, show_clock, show_moment, show_seconds
from meadhall.text.translator import ENGLISH, Translator
from meadhall_rules.presenter.replies import (
    FixedFields,
    MatchReply,
    MatchSeatReply,
    SeatClockReply,
    SharedFields,
    UnavailableReply,
    WarningReply,
)


def show_seats(match: Match, directory: Directory) -> list[MatchSeatReply]:
    seats = cast("list[MatchSeatReply]", presenting.show_seats(match.terms.seats, directory))
    for departure in match.position.departures:
        for seat in departure.seats:
            seats[seat]["left"] = departure.reason
    return seats


def names_of(seats: Sequence[MatchSeatReply], translator: Translator = ENGLISH) -> list[str]:
    are_numbered = sum("bot" in seat for seat in seats) > 1
    names = [
        seat.get("name") or translator.render(bot_name(seat["bot"], number if are_numbered else None))
        for number, seat in enumerate(seats, 1)
    ]
    deleted = NUMBERED_DELETED_PLAYER if names.count(DELETED_NAME) > 1 else DELETED_PLAYER
    return [
        translator.render(deleted.filled(number=number)) if name == DELETED_NAME else name
        for number, name in enumerate(names, 1)
    ]


def fixed_fields(match: Match, seats: list[MatchSeatReply]) -> FixedFields:
    terms, origin = match.terms, match.origin
    return {
        "id": terms.id,
        "game": terms.game,
        "seats": seats,
        "names": names_of(seats),
        "clock": show_clock(terms.clock),
        "live": terms.clock.is_live,
        "allow_undo": not terms.no_undo,
        "allow_away": terms.allows_away,
        "options": terms.options,
        "rated": terms.rated,
        "private": terms.private,
        "seed_hash": seed_hash(terms.seed),
        "seed_chosen": terms.seed_chosen,
        "components": match.components.hash,
        "forked_from": None if origin is None else {"match": origin.match, "version": origin.version},
    }


def shared_fields(match: Match, latest: Match, fixed: FixedFields, is_frozen: bool) -> SharedFields:
    """`match` is `latest` or an earlier version of it."""
    position, is_running = match.position, latest.result is None
    return {
        **fixed,
        "version": match.version,
        "status": "running" if position.result is None else "finished",
        "to_act": tuple(position.to_act),
        "steps": position.steps,
        "result": position.result,
        "at": rfc3339(match.at),
        "clocks": [_clock_of(match, seat) for seat in range(len(match.terms.seats))],
        "clocks_frozen": is_frozen and is_running,
        "next_tick_at": show_moment(match.waiting.timer_at),
        "head": None if position.result is None else match.head,
        "latest_version": latest.version,
        "latest_status": "running" if is_running else "finished",
    }


def show_match(
    match: Match, shared: SharedFields, viewer: Viewer, translator: Translator = ENGLISH, names: Sequence[str] = ()
) -> MatchReply:
    """`names` are those for labels, if they are not the match's own, in which bots are English."""
    question = question_put_to(match, viewer) if match.version == shared["latest_version"] else None
    actions, warnings = _offers(match, question.seat, translator, names or shared["names"]) if question else ([], [])
    reply: MatchReply = {
        **shared,
        "seat": viewer,
        "deadline": show_moment(question.due if question and question.due else match.waiting.deadline),
        "decision": question.decision if question else None,
        "optional": bool(question and question.optional),
        "actions": actions,
        "warnings": warnings,
        "view": match.game.view(match.position.state, viewer),
    }
    if not warnings:
        del reply["warnings"]
    return reply


def question_put_to(match: Match, viewer: Viewer) -> Question | None:
    """None once a bot has taken the viewer's seat."""
    question = match.waiting.question_for(viewer)
    return question if question and not match.bot_in(question.seat) else None


def show_unavailable(match: Match, viewer: Viewer, translator: Translator, names: Sequence[str]) -> UnavailableReply:
    question = question_put_to(match, viewer)
    items = [
        {**msgspec.to_builtins(item.action), "reason": translator.render(item.reason, names)}
        for item in (unavailable_to(match.position, question.seat) if question else ())
    ]
    return {"decision": question.decision if question else None, "version": match.version, "items": items, "next": None}


def _offers(
    match: Match, seat: int, translator: Translator, names: Sequence[str]
) -> tuple[list[dict[str, Any]], list[WarningReply]]:
    state, actions, render = match.position.state, match.actions(seat), translator.render
    shown: list[dict[str, Any]] = msgspec.to_builtins(actions)
    warnings: list[WarningReply] = []
    for place, (action, fields) in enumerate(zip(actions, shown, strict=True)):
        fields["label"] = render(action.label(state, seat), names)
        if (info := action.info(state, seat)) is not None:
            fields["info"] = info
        if (warning := warning_of(action, state, seat)) is not None:
            warnings.append({"action": place, "text": render(warning, names)})
    return shown, warnings


def _clock_of(match: Match, seat: int) -> SeatClockReply | None:
    if match.bot_in(seat):
        return None
    waiting = match.waiting
    clock: SeatClockReply
    if (question := waiting.question_for(seat)) is None or question.due is None:
        clock = {"time_left_s": show_seconds(waiting.time_left_ms[seat]), "deadline": None}
    else:
        clock = {"time_left_s": show_seconds(waiting.left_for(seat, match.at)), "deadline": rfc3339(question.due)}
    if waiting.attendance and (until := waiting.attendance[seat].away_until) > match.at and _plays_on(match, seat):
        clock["away_until"] = rfc3339(until)
    return clock


def _plays_on(match: Match, seat: int) -> bool:
    return match.result is None and seat not in match.position.left()
