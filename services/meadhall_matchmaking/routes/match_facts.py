"""A match as moderators and a player's download show it: who played and how it ended, and nothing of the play."""

import json
from typing import Annotated, Any, Literal, TypedDict

from meadhall.engine import Result
from meadhall.moments import rfc3339
from meadhall.operations.match_facts import MatchFacts
from meadhall.presenting import Moment, SeatReply, about, show_moment, show_seats
from meadhall.runtime import Runtime
from meadhall.streams import keys
from meadhall.web.services import current


class MatchFactsReply(TypedDict):
    id: str
    game: str
    match_url: str
    status: Literal["running", "finished"]
    seats: list[SeatReply]
    rated: bool
    private: bool
    started_at: Moment
    ended_at: Moment | None
    result: Annotated[Result | None, about("As the record has it, also for an annulled match.")]
    annulled: bool
    metadata: Annotated[dict[str, Any] | None, about("What the operator's backend attached.")]


def show_facts(match: MatchFacts) -> MatchFactsReply:
    return {
        "id": match.id,
        "game": match.game,
        "match_url": keys.match_url(match.game, match.id),
        "status": "running" if match.result is None else "finished",
        "seats": show_seats(match.seats, current(Runtime).directory),
        "rated": match.rated,
        "private": match.private,
        "started_at": rfc3339(match.started_at),
        "ended_at": show_moment(match.ended_at),
        "result": match.result,
        "annulled": match.annulled,
        "metadata": json.loads(match.metadata) if match.metadata else None,
    }
