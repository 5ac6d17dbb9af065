"""A match and its entries as one viewer may see them. All that leaves about a running match is built here."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from meadhall.engine import Viewer
from meadhall.engine.chance import seed_hash
from meadhall.engine.clock import Clock
from meadhall.engine.log import Entry
from meadhall.engine.match import Match
from meadhall.engine.phrases import render
from meadhall.engine.telling import told
from meadhall.moments import rfc3339
from meadhall.streams.directory import DELETED_NAME, Directory

REPLIES_KEPT = 128


class _Shown(Struct):
    """The JSON of one version. What comes before and after a viewer's own fields is the same for all."""

    front: bytes
    back: bytes
    by_viewer: dict[Viewer, Raw]


_encode = msgspec.json.Encoder().encode
_just_shown: OrderedDict[tuple[object, ...], _Shown] = OrderedDict()


def shown_seats(match: Match, directory: Directory) -> list[dict[str, Any]]:
    seats: list[dict[str, Any]] = []
    for holder in match.terms.seats:
        if holder.player is None:
            seats.append({"bot": holder.bot})
        elif (identity := directory.get(holder.player)) is None or identity.deleted:
            seats.append({"player": holder.player, "name": DELETED_NAME})
        else:
            seats.append(
                {"player": holder.player, "name": identity.name} | ({"is_bot": True} if identity.is_bot else {})
            )
    for departure in match.position.departures:
        for seat in departure.seats:
            seats[seat]["left"] = departure.reason
    return seats


def names_of(seats: Sequence[dict[str, Any]]) -> list[str]:
    bots = sum("bot" in seat for seat in seats)
    return [
        seat.get("name") or f"{seat['bot'].capitalize()} bot" + (f" {number + 1}" if bots > 1 else "")
        for number, seat in enumerate(seats)
    ]


def shown_match(
    match: Match, latest: Match, viewer: Viewer, seats: list[dict[str, Any]], *, is_frozen: bool = False
) -> Raw:
    """`match` is `latest` or an earlier version of it. The reply depends on the version alone, not on the time.

    So a mover's reply serves its own stream too, and one spectator's serves them all.
    """
    names = names_of(seats)
    key = (match.head, latest.head, is_frozen, *names)
    if (shown := _just_shown.get(key)) is None:
        front, back = _encode(_front_fields(match, seats, names)), _encode(_back_fields(match, latest, is_frozen))
        shown = _just_shown[key] = _Shown(front[:-1], back[1:], {})
        if len(_just_shown) > REPLIES_KEPT:
            _just_shown.popitem(last=False)
    if (whole := shown.by_viewer.get(viewer)) is None:
        own = _encode(_viewer_fields(match, latest, viewer, names))[1:-1]
        whole = shown.by_viewer[viewer] = Raw(b",".join((shown.front, own, shown.back)))
    return whole


def _front_fields(match: Match, seats: list[dict[str, Any]], names: list[str]) -> dict[str, Any]:
    return {
        "id": match.terms.id,
        "game": match.terms.game,
        "version": match.version,
        "status": _status(match),
        "seats": seats,
        "names": names,
    }


def _viewer_fields(match: Match, latest: Match, viewer: Viewer, names: list[str]) -> dict[str, Any]:
    may_act = match is latest and viewer is not None and not match.bot_in(viewer)
    question = match.waiting.question_for(viewer) if may_act else None
    return {
        "seat": viewer,
        "to_act": match.position.to_act,
        "deadline": _moment(question.due if question and question.due else match.waiting.deadline),
        "decision": question.decision if question else None,
        "optional": bool(question and question.optional),
        "actions": _actions(match, question.seat, names) if question else (),
        "steps": match.position.steps,
        "view": match.game.view(match.position.state, viewer),
    }


def _back_fields(match: Match, latest: Match, is_frozen: bool) -> dict[str, Any]:
    terms = match.terms
    return {
        "result": match.result,
        "at": rfc3339(match.at),
        "clocks": [_clock_of(match, seat) for seat in range(len(terms.seats))],
        "clocks_frozen": is_frozen and latest.result is None,
        "next_tick_at": _moment(match.waiting.timer_at),
        "clock": shown_clock(terms.clock),
        "options": terms.options,
        "rated": terms.rated,
        "private": terms.private,
        "seed_hash": seed_hash(terms.seed),
        "seed_chosen": terms.seed_chosen,
        "head": None if match.result is None else match.head,
        "components": match.components.hash,
        "forked_from": match.origin and {"match": match.origin.match, "version": match.origin.version},
        "latest_version": latest.version,
        "latest_status": _status(latest),
    }


def shown_entry(match: Match, entry: Entry, viewer: Viewer, names: Sequence[str]) -> dict[str, Any]:
    components = match.components.data
    events = [
        {**msgspec.to_builtins(notice), "text": render(notice.text(components), names)}
        for notice in told(entry, viewer)
    ]
    return {"version": entry.version, "at": rfc3339(entry.at), "events": events}


def shown_clock(clock: Clock) -> dict[str, float]:
    if clock.per_decision_ms is not None:
        return {"per_decision_s": _seconds(clock.per_decision_ms)}
    return {"bank_s": _seconds(clock.bank_ms), "increment_s": _seconds(clock.increment_ms)}


def _actions(match: Match, seat: int, names: Sequence[str]) -> list[dict[str, Any]]:
    state, actions = match.position.state, match.actions(seat)
    shown: list[dict[str, Any]] = msgspec.to_builtins(actions)
    for action, fields in zip(actions, shown, strict=True):
        fields["label"] = render(action.label(state, seat), names)
        if (info := action.info(state, seat)) is not None:
            fields["info"] = info
    return shown


def _clock_of(match: Match, seat: int) -> dict[str, Any] | None:
    if match.bot_in(seat):
        return None
    question = match.waiting.question_for(seat)
    return {
        "time_left_s": _seconds(match.waiting.left_for(seat, match.at)),
        "deadline": _moment(question.due if question else None),
    }


def _status(match: Match) -> str:
    return "running" if match.result is None else "finished"


def _seconds(ms: int) -> float:
    return ms / 1000 if ms % 1000 else ms // 1000


def _moment(moment: int | None) -> str | None:
    return None if moment is None else rfc3339(moment)
