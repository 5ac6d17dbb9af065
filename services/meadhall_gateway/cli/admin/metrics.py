"""The installation's readings as Prometheus metrics, taken at each scrape."""

import shutil
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

from prometheus_client import CollectorRegistry, make_wsgi_app
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from meadhall.operations.readings import Lag, Reader, RedisNode
from meadhall.streams import shared_clock

_GROUP_METRICS = {
    "entries": ("group_lag_entries", "Entries that a consumer group has yet to acknowledge"),
    "oldest_s": ("group_lag_seconds", "Age of the oldest of them"),
}
_JOB_METRICS = {
    "scheduled": ("jobs_scheduled", "Jobs that are due now or later"),
    "overdue": ("jobs_overdue", "Jobs that are due and that no worker has begun"),
    "oldest_s": ("jobs_overdue_seconds", "How long the oldest of them has been due"),
    "handed_out": ("jobs_handed_out", "Jobs handed to a worker and not yet finished"),
}
_NODE_METRICS = {
    "used_bytes": ("redis_memory_used_bytes", "Memory in use"),
    "max_bytes": ("redis_memory_max_bytes", "Where Redis starts to refuse writes; 0 without a limit"),
    "log_bytes": ("redis_log_bytes", "Size of the append-only file"),
    "is_durable": ("redis_durable", "1 if the append-only file is on, and its last write and rewrite succeeded"),
    "replicas": ("redis_replicas", "Connected replicas"),
}


class Installation(Collector):
    def __init__(self, reader: Reader, disks: Sequence[Path]) -> None:
        self._reader, self._disks = reader, disks

    def collect(self) -> Iterator[GaugeMetricFamily]:
        status, disks = self._reader.status(), {disk.name: shutil.disk_usage(disk) for disk in self._disks}
        yield _by("store", "store_up", "1 if the store answers", status.stores)
        yield _by("role", "role_present", "1 if a process of this role is alive", status.roles)
        yield _by("disk", "disk_free_bytes", "Free space", {name: disk.free for name, disk in disks.items()})
        yield _by("disk", "disk_size_bytes", "Size of the disk", {name: disk.total for name, disk in disks.items()})
        if status.sentinels is not None:
            yield GaugeMetricFamily("meadhall_sentinels_up", "Sentinels that answer", status.sentinels.up)
            yield GaugeMetricFamily("meadhall_sentinels_configured", "Those in the URL", status.sentinels.configured)
        if status.lag is not None:
            frozen = float(bool(status.clocks_frozen))
            yield GaugeMetricFamily("meadhall_clocks_frozen", "1 if the operator has frozen the clocks", frozen)
            yield from _of_redis(status.lag, status.redis_nodes)


def _of_redis(lag: Lag, nodes: list[RedisNode]) -> Iterator[GaugeMetricFamily]:
    yield GaugeMetricFamily("meadhall_parked_entries", "Entries that a consumer group gave up on", lag.parked)
    yield from _of_rows(lag.groups, ("group", "stream"), _GROUP_METRICS)
    yield from _of_rows(lag.jobs, ("kind",), _JOB_METRICS)
    yield from _of_rows(nodes, ("node",), _NODE_METRICS)


def _by(label: str, name: str, meaning: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"meadhall_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], float(value))
    return family


def _of_rows(
    rows: Sequence[object], labels: Sequence[str], metrics: Mapping[str, tuple[str, str]]
) -> Iterator[GaugeMetricFamily]:
    for field, (name, meaning) in metrics.items():
        family = GaugeMetricFamily(f"meadhall_{name}", meaning, labels=labels)
        for row in rows:
            family.add_metric([getattr(row, label) for label in labels], float(getattr(row, field)))
        yield family


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def serve(installation: Installation, host: str, port: int) -> None:
    """Until SIGTERM. Only `/metrics` asks the stores, so `/healthz` answers whether or not they do."""
    registry = CollectorRegistry(auto_describe=False)
    registry.register(installation)
    registry.register(shared_clock.AHEAD)
    metrics = make_wsgi_app(registry)

    def app(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/metrics":
            return list(metrics(environ, start_response))
        start_response("200 OK" if environ["PATH_INFO"] == "/healthz" else "404 Not Found", [])
        return []

    with make_server(host, port, app, _Server, _Quiet) as server:
        signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=server.shutdown).start())
        server.serve_forever()
