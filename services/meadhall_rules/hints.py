"""What the hard bot would play in a learner's place. A worker works it out, as `bot_seats.py` tells it to."""

import msgspec

from meadhall.engine import Seat
from meadhall.engine.errors import MatchFinished, StaleDecision
from meadhall.engine.matches.match import Match
from meadhall.errors import Forbidden, LimitReached, NotNow
from meadhall.moments import now_ms
from meadhall.players.tokens import Caller
from meadhall.streams import hints, jobs, window_counters
from meadhall.text.phrases import say
from meadhall_rules import access
from meadhall_rules.matches import MatchAddress, Matches
from meadhall_rules.moves import ONLY_FOR_SHOW
from meadhall_rules.presenter.match import question_put_to
from meadhall_rules.presenter.replies import HintReply, MatchReply

HINT_WINDOW_S = 3600


def hint_for(matches: Matches, address: MatchAddress, caller: Caller, decision: str, language: str = "en") -> HintReply:
    """Asks for the hint if nobody has yet. The same call again fetches it."""
    with matches.holding(address) as cached:
        match = matches.writer.newest(cached)
        seat = access.seat_of(match, caller)
        _require_hint_allowed(match, seat, decision)
        hint, shown = hints.Hint(cached.tag, address.id, match.version), matches.shown(cached, seat, language)
    store, job = matches.runtime.store, jobs.Job(hint.tag, jobs.BOT, address.id)
    kept = hint.read(store)
    if kept is None:
        _count_hint(matches, caller)
        hint.want(store, caller.player)
    elif kept != hints.WANTED:
        return _answer(kept, shown)
    # A job that is running now may have looked before the hint was wanted.
    if kept is None or not job.is_open(store):
        job.schedule(store, now_ms())
    return {"status": "pending"}


def _require_hint_allowed(match: Match, seat: Seat, decision: str) -> None:
    if access.seat_with_hints(match) != seat:
        raise Forbidden("hints_not_allowed", say("Hints are only for an unrated match against bots alone."))
    if match.result is not None:
        raise MatchFinished(say("The match has ended."))
    if (question := question_put_to(match, seat)) is None or question.decision != decision:
        raise StaleDecision(say("That decision is not the one put to this seat now. Fetch the match again."))


def _answer(kept: bytes, shown: MatchReply) -> HintReply:
    if kept != hints.FAILED:
        if (fields := msgspec.json.decode(kept)) is None:
            return {"status": "done", "action": None}
        for action in msgspec.json.decode(msgspec.json.encode(shown["actions"])):
            if fields == {name: value for name, value in action.items() if name not in ONLY_FOR_SHOW}:
                return {"status": "done", "action": action}
    raise NotNow("no_hint", say("The hard bot has no advice for this move."))


def _count_hint(matches: Matches, caller: Caller) -> None:
    most, store = matches.settings.limit_hints, matches.runtime.store
    allowed = {f"hints {caller.player}": most}
    if matches.settings.rate_limits and (wait_s := window_counters.count(store, allowed, HINT_WINDOW_S)):
        raise LimitReached("hints", say("One player may ask for {most} hints an hour.", most=most), wait_s)
