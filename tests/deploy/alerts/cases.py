"""What each alert is shown, and whether it must fire.

Series are in promtool's notation, a sample a minute: `1x9` is ten ones, `0+5x9` rises by five, `_x9` is nine minutes
without a sample, and `stale` is what Prometheus writes when a series has gone.
"""

from typing import NamedTuple


class Case(NamedTuple):
    why: str
    series: dict[str, str]
    minute: int
    labels: dict[str, str] | None
    """Those of the one alert that fires at that minute. With None, none may fire from minute `since` until then."""
    since: int = 0


def fires(why, series, minute=20, **labels):
    return Case(why, series, minute, labels)


def quiet(why, series, minute=20, since=0):
    return Case(why, series, minute, None, since)


def up(service, instance="a"):
    return f'up{{job="meadhall", service="{service}", instance="{instance}"}}'


def memory(used, limit=100):
    return {
        'meadhall_redis_memory_used_bytes{node="redis"}': f"{used}x20",
        'meadhall_redis_memory_max_bytes{node="redis"}': f"{limit}x20",
    }


def disk(free):
    return {'meadhall_disk_free_bytes{disk="redis"}': f"{free}x20", 'meadhall_disk_size_bytes{disk="redis"}': "1000x20"}


def replicas(node="redis", instance="a"):
    return f'meadhall_redis_replicas{{node="{node}", instance="{instance}"}}'


def sentinels(answering):
    return {"meadhall_sentinels_up": answering, "meadhall_sentinels_configured": "3x20"}


def backups(last_success, interval="600x60"):
    return {
        "meadhall_backup_last_success_timestamp_seconds": last_success,
        "meadhall_backup_interval_seconds": interval,
    }


def overdue(kind, seconds):
    return {f'meadhall_jobs_overdue_seconds{{kind="{kind}"}}': f"{seconds}x20"}


def jobs(outcome, instance="a"):
    return f'meadhall_jobs_total{{kind="bot", outcome="{outcome}", instance="{instance}"}}'


def replies(status, instance="a"):
    return f'meadhall_request_seconds_count{{service="stats", status="{status}", instance="{instance}"}}'


def buckets(name, labels, bounds, within_first, total):
    values = zip((*bounds, "+Inf"), (within_first, total, total), strict=True)
    return {f'meadhall_{name}_seconds_bucket{{{labels}, le="{bound}"}}': counts for bound, counts in values}


def lateness(punctual, total):
    return buckets("timer_lateness", 'instance="a"', (1, 10), punctual, total)


def requests(quick, total, route="/m/actions", instance="a"):
    return buckets("request", f'service="rules", route="{route}", instance="{instance}"', (0.25, 2.5), quick, total)


def short_lives(series_of):
    """Six processes, one after another, each scraped once and three minutes apart."""
    return {
        name: f"_x{3 * life + 1} {value} stale" for life in range(6) for name, value in series_of(str(life)).items()
    }


STARTED = 'process_start_time_seconds{instance="a"}'
UNREADABLE = 'meadhall_unreadable_matches_total{game="walhalla", instance="a"}'
HANDED_OUT = {'meadhall_jobs_handed_out{kind="bot"}': "3x40"}
SITE = {up("site"): "1x90"}
STORE, ROLE = 'meadhall_store_up{store="broker"}', 'meadhall_role_present{role="stats"}'
LAG = 'meadhall_group_lag_seconds{group="stats", stream="events"}'
AHEAD = 'meadhall_clock_ahead_seconds{service="stats"}'

CASES = {
    "StoreAway": [
        fires("it stays away", {STORE: "1x9 0x10"}, store="broker"),
        quiet("it is back at once", {STORE: "1x9 0 1x9"}),
    ],
    "RoleMissing": [
        fires("it stays away", {ROLE: "1x9 0x10"}, role="stats"),
        quiet("it restarts", {ROLE: "1x9 0 1x9"}),
    ],
    "ServiceMissing": [
        fires("site is stopped", {up("site"): "1x9 stale"}, service="site"),
        fires("site was never seen", {up("stats"): "1x20"}, service="site"),
        fires("the only site hangs", {up("site"): "1x9 0x10"}, service="site"),
        fires("a later game stays stopped", SITE | {up("rules-new"): "1x9 stale"}, 90, service="rules-new"),
        quiet("one of two replicas is stopped", SITE | {up("site", "b"): "1x9 stale"}),
        quiet("it comes back at a new address", {up("site"): "1x9 stale", up("site", "b"): "_x11 1x9"}),
        quiet("backup has an alert of its own", SITE | {up("backup"): "1x9 stale"}),
    ],
    "ProxyAway": [
        fires("nginx is stopped", {f'meadhall_proxy_up{{instance="{one}"}}': "1x9 0x10" for one in "ab"}),
        quiet("nginx restarts", {"meadhall_proxy_up": "1x9 0 1x9"}),
    ],
    "StoresUnwatched": [fires("admin is stopped", {STORE: "1x9 stale"}), quiet("admin answers", {STORE: "0x20"})],
    "ReplicaDown": [
        fires("one of two hangs", SITE | {up("site", "b"): "1x9 0x10"}, service="site", instance="b"),
        quiet("it is slow to start", {up("site"): "0x3 1x16"}),
    ],
    "RedisMemoryHigh": [
        fires("76%", memory(76), node="redis"),
        quiet("74%", memory(74)),
        quiet("there is no limit", memory(76, limit=0)),
    ],
    "RedisNearlyFull": [
        fires("91%", memory(91), node="redis"),
        quiet("89%", memory(89)),
        quiet("there is no limit", memory(91, limit=0)),
    ],
    "RedisNotDurable": [
        fires("a write failed", {'meadhall_redis_durable{node="redis"}': "1x9 0x10"}, node="redis"),
        quiet("all is written", {'meadhall_redis_durable{node="redis"}': "1x20"}),
    ],
    "ReplicaMissing": [
        fires("one of two stays away", {replicas(): "2x9 1x80"}, 90),
        fires("admin has moved since", {replicas(): "2x9 stale", replicas(instance="b"): "_x10 1x10"}),
        fires("a replica took over", {replicas("old"): "1x9 stale", replicas("new"): "_x10 0x10"}),
        quiet("there never was one", {replicas(): "0x20"}),
        quiet("it restarts", {replicas(): "2x9 1 1 2x8"}),
        quiet("two admins overlap", {replicas(): "1x9 stale", replicas(instance="b"): "_x8 1x12"}),
    ],
    "SentinelMissing": [fires("two of three", sentinels("3x9 2x10")), quiet("it restarts", sentinels("3x9 2 2 3x8"))],
    "BackupOld": [
        fires("backups have stopped", backups("60x60"), 60),
        fires("there is none", backups("0x60"), 60),
        fires("the service is gone", backups("0+60x9 stale", "86400x9 stale"), 60),
        quiet("each is in time", backups(" ".join(f"{600 * one}x9" for one in range(6))), 59),
        quiet("the service restarts", backups("0+60x9 stale _x4 900+60x45", "600x9 stale _x4 600x45"), 60),
        quiet("the service is not used", SITE, 60),
    ],
    "DiskLow": [fires("14% is free", disk(140), disk="redis"), quiet("16% is free", disk(160))],
    "RedisDiskTooSmall": [fires("under twice", disk(190) | memory(100)), quiet("over twice", disk(210) | memory(100))],
    "GroupBehind": [
        fires("it has stopped", {LAG: "0+60x20"}, group="stats", stream="events"),
        quiet("it catches up", {LAG: "0x9 70 90 0x8"}),
    ],
    "TimersLate": [
        fires("timers are overdue", overdue("timer", 6), kind="timer"),
        fires("a tenth are late", lateness("0+90x20", "0+100x20")),
        fires("all were late before the first scrape", lateness("_x17 0x3", "_x17 50x3")),
        quiet("all are punctual", lateness("0+100x20", "0+100x20") | overdue("timer", 4) | overdue("bot", 60)),
        quiet("some were late long ago", lateness("0+10x20", "50+10x20"), since=6),
    ],
    "JobsOverdue": [
        fires("bots wait", overdue("bot", 11), kind="bot"),
        fires("tallies wait", overdue("tally", 601), kind="tally"),
        quiet("each waits as long as it may", overdue("bot", 9) | overdue("tally", 599)),
    ],
    "JobsStuck": [
        fires("none was ever done", HANDED_OUT, kind="bot"),
        fires("none is done any more", HANDED_OUT | {jobs("done"): "0+1x9 9x30"}, 40, kind="bot"),
        quiet("they get done", HANDED_OUT | {jobs("done"): "0+1x20"}),
        quiet("each worker does one", HANDED_OUT | short_lives(lambda one: {jobs("done", one): 1})),
    ],
    "JobsFailing": [
        fires("they keep failing", {jobs("failed"): "1+2x20"}, kind="bot"),
        fires("each worker fails once", short_lives(lambda one: {jobs("failed", one): 1}), kind="bot"),
        fires(
            "a worker fails once after each restart",
            {jobs("failed"): "1x20", STARTED: " ".join(f"{180 * life}x2" for life in range(7))},
            kind="bot",
        ),
        quiet("one failed", {jobs("failed"): "_x2 1x18", jobs("done"): "0+9x20", STARTED: "0x20"}),
    ],
    "EntriesParked": [
        fires("one is parked", {"meadhall_parked_entries": "0x9 1x10"}),
        quiet("none is", {"meadhall_parked_entries": "0x20"}),
    ],
    "MatchUnreadable": [
        fires("a process's first failure", {UNREADABLE: "_x20 1", STARTED: "0x20"}, game="walhalla"),
        fires("it came before the first scrape", {UNREADABLE: "_x20 1", STARTED: "_x20 1190"}, game="walhalla"),
        fires("a second failure", {UNREADABLE: "1x19 2", STARTED: "0x20"}, game="walhalla"),
        fires("the first after a restart", {UNREADABLE: "1x20", STARTED: "0x19 1190"}, game="walhalla"),
        fires("the first, long after a restart", {UNREADABLE: "1x9 stale _x29 1", STARTED: "0x9 600x30"}, 40),
        fires("the process then died", {UNREADABLE: "_x15 1 stale", STARTED: "0x15 stale"}, game="walhalla"),
        quiet("the failure is old", {UNREADABLE: "1x40", STARTED: "0x40"}, 40, since=11),
        quiet("a scrape fails", {UNREADABLE: "1x19 stale 1x19", STARTED: "0x19 stale 0x19"}, 40, since=11),
        quiet("a restart, and no failure", {UNREADABLE: "1x19 stale", STARTED: "0x19 1200x20"}, 40, since=11),
    ],
    "ServerErrors": [
        fires("3% fail", {replies(200): "0+97x20", replies(503): "0+3x20"}, service="stats"),
        fires("each process fails once", short_lives(lambda one: {replies(500, one): 1}), service="stats"),
        quiet("1% fail", {replies(200): "0+90x20", replies(404): "0+9x20", replies(503): "0+1x20"}),
        quiet(
            "some fail just after a restart",
            {replies(200): "0+9x9 0+9x10", replies(503): "_x10 50x10", STARTED: "0x9 600x10"},
        ),
    ],
    "MovesSlow": [
        fires("a tenth are slow", requests("0+90x20", "0+100x20"), service="rules"),
        fires("each process's first is slow", short_lives(lambda one: requests(0, 1, instance=one)), service="rules"),
        quiet("only long polls are", requests("0+99x20", "0+99x20") | requests("0x20", "0+99x20", "/m/events")),
    ],
    "ClocksFrozen": [
        fires("for over an hour", {"meadhall_clocks_frozen": "1x61"}, 61),
        quiet("for fifty minutes", {"meadhall_clocks_frozen": "1x50 0x10"}, 61),
    ],
    "ClockAhead": [
        fires("the wall clock stepped back", {AHEAD: "0x4 600-6x15"}, service="stats"),
        quiet("the wall clock soon catches up", {AHEAD: "0x4 90-6x15"}),
    ],
}
