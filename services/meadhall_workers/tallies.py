"""A finished match goes to the archive, and later out of Redis."""

import time
from dataclasses import replace

import structlog
from msgspec import Raw

from meadhall.engine.records.record import read_record
from meadhall.engine.records.summary import PointsDoNotAddUp, summarise
from meadhall.logs import request_id
from meadhall.moments import now_ms
from meadhall.streams import jobs, keys, lag, messages
from meadhall.streams.jobs import Job
from meadhall_workers.context import Context, game_of

ARCHIVE_RECHECK_MS = 2000
TALLY_AGAIN_MS = 30_000
MOST_UNARCHIVED = 20
"""In one partition's stream, where each is a second copy of a whole match. Further ones wait as jobs."""
ARCHIVE_BEHIND_S = 0.25

log = structlog.get_logger()


def tally(context: Context, job: Job) -> int | None:
    if _unarchived(context, job) >= MOST_UNARCHIVED:
        time.sleep(ARCHIVE_BEHIND_S)
        return now_ms()
    record = context.ask_rules(job, "GET", "/record").content
    try:
        summary = summarise(game_of(job), read_record(record))
    except PointsDoNotAddUp as error:
        # The result is sound, so ratings need not wait. Once the game is mended, `stats rebuild` adds the points.
        log.error("a match is tallied without its points", match=job.subject, error=str(error))
        summary = error.without_points
    tallied = messages.MatchTallied(request_id=request_id.get(), summary=summary, record=Raw(record))
    context.store.redis.xadd(keys.tallied(job.tag), {messages.FIELD: messages.encode(tallied)})
    replace(job, kind=jobs.RETIRE).schedule(context.store, now_ms() + context.worker_settings.keep_finished_s * 1000)
    log.info("match tallied", match=job.subject)
    return None


def retire(context: Context, job: Job) -> int | None:
    """Asks the archive now rather than trusting an old receipt: it may have been restored from a backup since."""
    if context.internal.stats("HEAD", f"/internal/archive/{job.subject}/record").status_code == 200:
        context.ask_rules(job, "DELETE", "")
        return None
    if not _unarchived(context, job):  # or else it may be on its way
        replace(job, kind=jobs.TALLY).schedule(context.store, now_ms() + TALLY_AGAIN_MS)
    return now_ms() + ARCHIVE_RECHECK_MS


def _unarchived(context: Context, job: Job) -> int:
    return lag.unhandled(context.store, keys.tallied(job.tag), "stats").entries
