"""The hard bot's review of a finished match. A worker computes it, and the archive keeps it."""

from collections.abc import Sequence
from functools import lru_cache

from meadhall.errors import LimitReached, NotFound
from meadhall.moments import now_ms
from meadhall.players.tokens import Caller
from meadhall.streams import jobs, window_counters
from meadhall.text.phrases import say
from meadhall.text.translator import ENGLISH, Translator
from meadhall.translations.languages import translator
from meadhall_rules import access
from meadhall_rules.matches import MatchAddress, Matches
from meadhall_rules.presenter.match import names_of, show_seats
from meadhall_rules.presenter.review import relabelled

REVIEW_WINDOW_S = 3600
TRANSLATIONS_KEPT = 16
"""Each costs a replay, and may hold a few hundred KiB."""


def review_of(
    matches: Matches, address: MatchAddress, caller: Caller | None, *, may_start: bool, language: str = "en"
) -> bytes | None:
    """Its JSON, or None while it is being computed."""
    with matches.holding(address) as cached:
        match, runtime = cached.match(newest=True), matches.runtime
        access.viewer_of(match, caller)
        access.require_finished(match, "review")
    job = jobs.Job(cached.tag, jobs.REVIEW, address.id)
    # The job closes after its review is kept, so asking in this order cannot miss both.
    is_pending = job.is_open(runtime.store)
    kept = runtime.internal.stats("GET", f"/internal/archive/{address.id}/review")
    if kept.status_code == 200:
        if (reader := translator(language, address.game)) is ENGLISH:
            return kept.content
        names = tuple(names_of(show_seats(match, runtime.directory), reader))
        return _translated(matches, address, kept.content, names, reader)
    if not is_pending:
        if caller is None or not may_start:
            raise NotFound("review_not_requested", say("Nobody has asked for a review yet. POST to this path."))
        count_review(matches, caller)
        job.schedule(runtime.store, now_ms())
    return None


@lru_cache(maxsize=TRANSLATIONS_KEPT)
def _translated(
    matches: Matches, address: MatchAddress, review: bytes, names: Sequence[str], reader: Translator
) -> bytes:
    with matches.holding(address) as cached:
        match = cached.match()
    start, log = cached.replayed_to(1, match.components), cached.stored(0, match.version)
    return relabelled(review, start, log, names, reader)


def count_review(matches: Matches, caller: Caller) -> None:
    most, store = matches.settings.limit_reviews, matches.runtime.store
    allowed = {f"reviews {caller.player}": most}
    if matches.settings.rate_limits and (wait_s := window_counters.count(store, allowed, REVIEW_WINDOW_S)):
        raise LimitReached("reviews", say("One player may ask for {most} new reviews an hour.", most=most), wait_s)
