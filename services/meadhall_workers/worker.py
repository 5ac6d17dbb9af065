"""Wires a Celery worker for some of the queues."""

import os
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from celery import Celery, signals
from kombu.exceptions import OperationalError
from prometheus_client import start_http_server

from meadhall.notices import outbox
from meadhall.notices.settings import NoticeSettings
from meadhall.settings import Settings
from meadhall.streams import jobs, presence
from meadhall.streams.background import Background
from meadhall.streams.jobs import Job
from meadhall.streams.store import Unavailable
from meadhall.webhooks import WebhookSettings
from meadhall_workers import broker, shares, upkeep, webhooks
from meadhall_workers.bot_turns import play_bots
from meadhall_workers.context import Context, WorkerSettings
from meadhall_workers.notices import sending
from meadhall_workers.reviews import review
from meadhall_workers.runner import RENEW_EVERY_S, Runner, Work
from meadhall_workers.sweeper import Sweeper
from meadhall_workers.tallies import retire, tally
from meadhall_workers.timers import run_timer


class Queue(NamedTuple):
    threads: int
    niceness: int


SPARE = 2
"""The broker deals tasks to the workers in turn, however busy each is, so one may get more than its part."""
QUEUES = {
    "timers": Queue(threads=8, niceness=0),
    "bots": Queue(threads=SPARE * shares.BOT_TURNS_A_WORKER, niceness=7),
    "tallies": Queue(threads=2, niceness=0),
    "webhooks": Queue(threads=SPARE * shares.DELIVERIES_A_WORKER, niceness=0),  # for each URL
    "reviews": Queue(threads=1, niceness=10),
}
NOTICES = "notices"
"""Whoever works on `webhooks` takes this queue too. It is apart, since earlier releases do not know its task."""
TASKS: dict[str, tuple[str, Work]] = {
    jobs.TIMER: ("timers", run_timer),
    jobs.BOT: ("bots", play_bots),
    jobs.TALLY: ("tallies", tally),
    jobs.RETIRE: ("tallies", retire),
    jobs.REVIEW: ("reviews", review),
    jobs.WEBHOOK: ("webhooks", lambda context, job: webhooks.deliver(job, context.store)),
    jobs.NOTICE: (NOTICES, lambda context, job: sending.deliver(job, context.store)),
}
LONGEST_QUEUE = 2000
TASK_EXPIRES_S = 20
"""By then the job has long been handed out again."""


def celery_app(settings: Settings, runner: Runner) -> Celery:
    app = Celery("meadhall", set_as_current=False)
    broker.configure(app, settings)
    pools = {queue: ThreadPoolExecutor(_threads_of(queue), queue) for queue in (*QUEUES, NOTICES)}
    app.conf.update(
        meadhall_pools=pools,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=True,  # none is acknowledged late; this ends a warning
        # A worker that reaches a limit stalls for up to a second. The sweeper bounds what is in flight.
        worker_prefetch_multiplier=0,
    )
    for kind, (queue, work) in TASKS.items():
        _register(app, pools[queue], runner, kind, work)
    return app


def _threads_of(queue: str) -> int:
    if queue == NOTICES:
        return SPARE * shares.NOTICES_A_WORKER * outbox.most_parties(NoticeSettings.load())
    urls = WebhookSettings.load().webhook_urls if queue == "webhooks" else ()
    return QUEUES[queue].threads * max(1, len(urls))


def _register(app: Celery, pool: Executor, runner: Runner, kind: str, work: Work) -> None:
    """Each queue has its own threads, so that queues which share a worker cannot starve each other."""

    def task(tag: str, subject: str, claim: str) -> None:
        pool.submit(runner.run, work, Job(tag, kind, subject, claim))

    app.task(task, name=f"meadhall.{kind}", shared=False)


class Dispatcher:
    def __init__(self, app: Celery) -> None:
        self._app = app
        self._broker = broker.store_of(app)
        self._sent = dict.fromkeys((*QUEUES, NOTICES), 0)

    def hand_out(self, job: Job) -> None:
        queue = TASKS[job.kind][0]
        try:
            arguments = (job.tag, job.subject, job.claim)
            self._app.send_task(f"meadhall.{job.kind}", arguments, queue=queue, expires=TASK_EXPIRES_S)
        except OperationalError as error:
            raise Unavailable(f"the broker is away: {error}") from error
        # While a queue has no worker, its jobs are sent again with every lease. The newest copies are enough.
        self._sent[queue] += 1
        if self._sent[queue] % LONGEST_QUEUE == 0:
            self._broker.redis.ltrim(queue, 0, LONGEST_QUEUE - 1)


def _give_way(niceness: int) -> None:
    """Threads started from here on inherit it."""
    os.nice(niceness)
    if os.getsid(0) == os.getpid():
        # Linux shares the CPU evenly between sessions, whatever their processes' niceness; `serve` gives each its own.
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(niceness))


def run_worker(settings: Settings, queues: Sequence[str], metrics_address: tuple[str, int] | None) -> None:
    context, background = Context(settings, WorkerSettings.load()), Background()
    runner = Runner(context)
    app = celery_app(settings, runner)
    taken = [*queues, NOTICES] if "webhooks" in queues and NoticeSettings.load().is_on else list(queues)

    def begin(**_: object) -> None:
        _give_way(min(QUEUES[queue].niceness for queue in queues))
        broker.watch(app, background)
        upkeep.start(context.store, background, queues)
        background.repeat("renew leases", runner.renew_leases, RENEW_EVERY_S)
        presence.announce(context.store, background, [f"worker:{queue}" for queue in queues])
        for kind in jobs.SHARED_KINDS:
            if TASKS[kind][0] in taken:
                shares.enlist(context.store, background, kind)
        if "timers" in queues:
            Sweeper(context.store, Dispatcher(app).hand_out).start(background)

    if metrics_address is not None:
        start_http_server(metrics_address[1], metrics_address[0])
    signals.setup_logging.connect(lambda **_: None, weak=False)  # ours is already set up
    signals.worker_ready.connect(begin, weak=False)
    app.Worker(
        queues=taken,
        pool_cls="solo",  # a task only passes its job to a thread
        concurrency=1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
    for pool in app.conf.meadhall_pools.values():
        pool.shutdown(cancel_futures=True)  # what has not begun is handed out again
