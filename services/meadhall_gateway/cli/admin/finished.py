"""The finished matches that Redis still holds. Each has a `retire` job, due when it has been kept long enough."""

from collections.abc import Iterator
from dataclasses import replace

from meadhall.internal import InternalClient
from meadhall.moments import now_ms
from meadhall.operations.readings import match_tags
from meadhall.streams import jobs
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store, Unavailable


def kept(store: Store) -> list[tuple[int, Job]]:
    """Each with when it retires, oldest first."""
    found = {job: due for tag in match_tags(store) for due, job in _kept_under(store, tag)}
    return sorted(((due, job) for job, due in found.items()), key=lambda pair: pair[0])


def tally_missing(store: Store, services: InternalClient) -> tuple[int, int]:
    """Sends the archive those that it lacks. Gives how many that is, and of how many."""
    all_kept = [job for _, job in kept(store)]
    missing = [job for job in all_kept if not _is_archived(services, job.subject)]
    # Due in the order of their endings, since ratings depend on the order.
    for due, job in enumerate(missing, start=now_ms() - len(missing)):
        replace(job, kind=jobs.TALLY).schedule(store, due)
    return len(missing), len(all_kept)


def retire_older(store: Store, age_s: float, keep_finished_s: int) -> int:
    """Makes those that ended at least so long ago retire now. Gives their number."""
    now = now_ms()
    old = [job for due, job in kept(store) if due - keep_finished_s * 1000 <= now - age_s * 1000]
    for job in old:
        job.schedule(store, now)
    return len(old)


def _kept_under(store: Store, tag: str) -> Iterator[tuple[int, Job]]:
    for key in (jobs.due_key(tag, jobs.RETIRE), jobs.handed_key(tag, jobs.RETIRE)):
        for match_id, due in store.redis.zscan_iter(key, count=1000):
            yield int(due), Job(tag, jobs.RETIRE, match_id.decode())


def _is_archived(services: InternalClient, match_id: str) -> bool:
    status = services.stats("HEAD", f"/internal/archive/{match_id}/record").status_code
    if status not in (200, 404):
        raise Unavailable(f"the archive answers {status}")
    return status == 200
