"""How late the cards of 20 live deals, and timeouts, reach a listener: alone, and with the bot worker kept busy.

python -m benchmarks.workers.live_deals
"""

import threading
import time
from datetime import datetime

from benchmarks.rig import percentile, serving
from meadhall.client import Client
from tests.support.people import KA, Person, ok, start_match

DEALS = 20
SECONDS = 40
BUSY_TABLES = 60
LIVE = {"per_decision_s": 120}


def seconds_of(moment):
    return datetime.fromisoformat(moment).timestamp()


def watch_deal(stack, until, lateness):
    ada = Person(stack.url, "Ada")
    url = start_match([ada, "bot:easy", "bot:easy", "bot:easy"], "orc-pour-les-braves", clock=LIVE)
    due = None
    for message in Client(stack.url).versions(url, ada.act(ada.next_turn(url), "ready")["version"]):
        if due and any(event["type"] == "cards_dealt" for event in message["events"]):
            lateness.append(time.time() - due)
            due = None
        if "match" in message and message["match"]["next_tick_at"]:
            due = seconds_of(message["match"]["next_tick_at"])
        if time.time() > until:
            break
    ok(ada.post(f"{url}/resign"))


def watch_timeouts(stack, until, lateness):
    ada, bo = Person(stack.url, "Ada"), Person(stack.url, "Bo")
    while time.time() < until:
        url = start_match([ada, bo], clock={"per_decision_s": 1})
        due = seconds_of(ada.match(url)["deadline"])
        ada.match(url, after=1, wait=30)
        lateness.append(time.time() - due)


def keep_bots_busy(stack, until):
    """More tables of hard bots than the worker has threads."""
    host, urls = Person(stack.url, "Host"), []
    while time.time() < until:
        urls = [url for url in urls if host.match(url)["status"] == "running"]
        while len(urls) < BUSY_TABLES:
            urls.append(ok(host.post("/v1/tables", {"game": KA, "seats": ["bot:hard"] * 2}), 201)["match_url"])
            urls = list(filter(None, urls))
        time.sleep(3)


def measure(title, *background):
    with serving() as stack:
        cards, timeouts, until = [], [], time.time() + SECONDS
        work = [(watch_deal, cards)] * DEALS + [(watch_timeouts, timeouts)] * 3 + [(one,) for one in background]
        threads = [threading.Thread(target=target, args=(stack, until, *more)) for target, *more in work]
        for thread in threads:
            thread.start()
            time.sleep(0.037)
        for thread in threads:
            thread.join()
        memory = stack.child("work bots").memory_info().rss / 2**20
    for name, late in (("cards", cards), ("timeouts", timeouts)):
        within = sum(one <= 0.1 for one in late) / len(late)
        p50, p99 = (1000 * percentile(late, share) for share in (0.5, 0.99))
        print(f"| {title} | {len(late)} {name} | {p50:.0f} ms | {p99:.0f} ms | {within:.1%} | {memory:.0f} MiB |")


if __name__ == "__main__":
    print("| Load | Measured | Median | p99 | Within 100 ms | Bot worker (RSS) |\n" + "| --- " * 6 + "|")
    measure("20 deals")
    measure(f"and {BUSY_TABLES} tables of hard bots", keep_bots_busy)
