"""Runs a job that Celery has delivered: keeps its lease, and leaves it due again if it fails."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

import requests
import structlog
from prometheus_client import Counter

from meadhall.logs import request_id
from meadhall.moments import now_ms
from meadhall.streams.jobs import Job
from meadhall.streams.store import is_unavailable
from meadhall_workers.context import Context

Work: TypeAlias = Callable[[Context, Job], int | None]
"""Returns when the job is due again, if it is."""

RENEW_EVERY_S = 1.0
AFTER_OUTAGE_MS = 500
AFTER_FAILURE_MS = 30_000
FINAL_REFUSALS = ("match_called_off", "archive_differs")
"""No later attempt would end otherwise. The match stays in Redis."""

JOBS = Counter("meadhall_jobs", "Jobs run, by how they ended", ["kind", "outcome"])
log = structlog.get_logger()


class Runner:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._running: set[tuple[Job, str]] = set()
        self._renewing: dict[str, threading.Thread] = {}
        self._lock = threading.Lock()

    def renew_leases(self) -> None:
        """In a thread for each partition, so that a master which does not answer holds up no other's."""
        with self._lock:
            running = [job for job, _ in self._running]
        self._renewing = {tag: thread for tag, thread in self._renewing.items() if thread.is_alive()}
        for tag in {job.tag for job in running} - self._renewing.keys():
            its_jobs = [job for job in running if job.tag == tag]
            self._renewing[tag] = threading.Thread(target=self._renew, args=(its_jobs,), daemon=True)
            self._renewing[tag].start()

    def _renew(self, running: list[Job]) -> None:
        with _unless_unavailable("a lease was not renewed"):
            for job in running:
                job.renew(self._context.store)

    def run(self, work: Work, job: Job) -> None:
        with self._lock:
            if (job, job.claim) in self._running:
                return  # handed out again while it waited in the queue
            self._running.add((job, job.claim))
        try:
            again_at = self._attempt(work, job)
        finally:
            with self._lock:
                self._running.discard((job, job.claim))
        with _unless_unavailable("a job was not closed"):
            job.finish(self._context.store, again_at)

    def _attempt(self, work: Work, job: Job) -> int | None:
        try:
            if not job.begin(self._context.store):
                return None
            request_id.set(job.cause(self._context.store))
            log.debug("job began", kind=job.kind, subject=job.subject)
            again_at = work(self._context, job)
        except Exception as error:
            if is_unavailable(error):
                JOBS.labels(job.kind, "store_away").inc()
                return now_ms() + AFTER_OUTAGE_MS
            if (reason := _hopeless(error)) is not None:
                JOBS.labels(job.kind, "dropped").inc()
                log.warning("job dropped", kind=job.kind, subject=job.subject, reason=reason)
                return None
            JOBS.labels(job.kind, "failed").inc()
            log.error(
                "job failed",
                kind=job.kind,
                subject=job.subject,
                exc_info=not isinstance(error, requests.HTTPError),
                error=repr(error),
            )
            return now_ms() + AFTER_FAILURE_MS
        JOBS.labels(job.kind, "done").inc()
        return again_at


@contextmanager
def _unless_unavailable(complaint: str) -> Iterator[None]:
    """Logs any error but an outage. Either way the lease ends, and the job is handed out again."""
    try:
        yield
    except Exception as error:
        if not is_unavailable(error):
            log.exception(complaint)


def _hopeless(error: Exception) -> str | None:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return next((code for code in FINAL_REFUSALS if f'"code":"{code}"' in error.response.text), None)
    return None
