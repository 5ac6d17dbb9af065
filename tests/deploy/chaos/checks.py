"""The promises, each checked against the clients' notes and what the API now says."""

import json
import time
from collections import Counter
from itertools import pairwise

from meadhall.client import ApiError, Client
from meadhall.engine.errors import BadRecord
from meadhall.engine.records.verification import verify
from meadhall.streams import dead_letters

PROMISES = (
    "moves lost",
    "moves doubled, or stored without an acknowledgement",
    "listeners that missed a version or heard a wrong one",
    "unfair losses on time",
    "matches that did not end",
    "players not rated exactly once for each match",
    "records that do not verify",
    "tournaments that did not end, or doubled or miscounted a table",
    "unexpected replies, crashes and parked entries",
)
LOST, DOUBLED, MISHEARD, UNFAIR, UNENDED, MISRATED, UNVERIFIED, MISCOUNTED, SURPRISES = PROMISES
_FAULTS_OF_OURS = (
    "request failed",
    "background work failed",
    "job failed",
    "a scheduled task failed",
    "a match cannot be replayed",
)


class Findings:
    def __init__(self):
        self.broken = {promise: [] for promise in PROMISES}
        self.counts = Counter()
        self.by_game = Counter()
        self.endings = Counter()
        self.seconds_lost = {}

    def expect(self, holds, promise, what):
        if not holds:
            self.broken[promise].append(what)

    @property
    def failures(self):
        return {promise: found for promise, found in self.broken.items() if found}


def check_table(findings, table, catch_up_until):
    clients = [Client(table.url, token, retry_for_s=20) for token in (*table.tokens, None)]
    counted = [notes for notes in table.notes if _check_match(findings, notes, clients, table.clock)]
    for player, client in zip(table.players, clients, strict=False):
        # Statistics and lists follow the matches, so they get time to catch up.
        while (wrong := _misrated(client, player, table.game["id"], counted)) and time.monotonic() < catch_up_until:
            time.sleep(0.3)
        findings.expect(not wrong, MISRATED, f"{player}: {wrong}")


def check_processes(findings, deployment, surprises):
    found = findings.broken[SURPRISES]
    found += surprises
    found += [f"parked: {entry}" for entry in dead_letters.parked(deployment.store)]
    for container in deployment.containers:
        findings.expect(container.is_running, SURPRISES, f"{container.label} has ended")
        for line in container.log_lines():
            if line.get("event") in _FAULTS_OF_OURS or line.get("status") == 500:
                found.append(f"{container.label}: {json.dumps(line)[-1500:]}")


def _check_match(findings, notes, clients, clock):
    """Whether the match counts for the ratings."""
    acknowledged = [move for move in notes.moves if move.acknowledged_at_version]
    findings.counts.update({"matches": 1, "acknowledged moves": len(acknowledged)})
    findings.counts.update(f"acknowledged moves over {move.transport}" for move in acknowledged)
    findings.counts.update(f"listeners over {transport}" for transport in notes.heard_over.values())
    findings.by_game[notes.game] += 1
    try:
        stored = clients[-1].transport.send("GET", f"{notes.url}/record").content
    except ApiError as error:
        findings.expect(False, UNENDED, f"{notes.url}: {error}")
        findings.broken[LOST] += [f"{notes.url}: {move}" for move in acknowledged if error.status == 404]
        return False
    record = json.loads(stored)
    findings.endings[record["result"]["reason"]] += 1
    findings.expect(
        notes.results == [record["result"]] * len(notes.players), UNENDED, f"{notes.url}: players saw {notes.results}"
    )
    check_moves(findings, notes, record)
    check_clocks(findings, notes, record, clock["per_decision_s"] * 1000)
    for place, heard in notes.heard.items():
        check_listener(findings, notes, heard, list(clients[place].items(f"{notes.url}/events")), record)
    try:
        verdict = verify(stored)
        findings.expect(not verdict.older, UNVERIFIED, f"{notes.url}: not decided again")
        findings.expect(verdict.record.seed_hash == notes.seed_hash, UNVERIFIED, f"{notes.url}: another seed hash")
    except BadRecord as error:
        findings.expect(False, UNVERIFIED, f"{notes.url}: {error}")
    return record["result"]["ranks"] is not None


def check_moves(findings, notes, record):
    """The people's moves in the record are the acknowledged ones, each once."""
    people = {seat for seat, holder in enumerate(record["seats"]) if "player" in holder}
    stored = []
    for entry in record["entries"]:
        command = entry["command"]
        if command["type"] == "act" and command["seat"] in people:
            stored.append((entry["version"], (command["seat"], command["decision"], command["action"])))
        people -= set(entry.get("departure", {}).get("seats", ()))
    for move in notes.moves:
        if move.acknowledged_at_version:
            sent = (move.seat, move.decision, move.action)
            found = next((one for one in stored if one[1] == sent and one[0] <= move.acknowledged_at_version), None)
            findings.expect(found, LOST, f"{notes.url}: {move}")
            stored = [one for one in stored if one is not found]
    findings.broken[DOUBLED] += [f"{notes.url}: {one}" for one in stored]


def check_clocks(findings, notes, record, clock_ms):
    """Only a player who walked away runs out of time, and not before the clock and all time given back are used."""
    entries = record["entries"]
    for before, entry in pairwise(entries):
        questions = [question for question in before["waiting"]["questions"] if question["due"]]
        if entry["command"]["type"] == "expire":
            first = min(questions, key=lambda question: question["due"])
            late = [question["seat"] for question in questions if question["due"] == first["due"]]
            since = entries[first["since"] - 1 : entry["version"]]
            returned = sum(one["command"]["ms"] for one in since if one["command"]["type"] == "return_time")
            is_fair = late == [notes.absent_seat] and entry["at"] - since[0]["at"] - returned >= clock_ms
            findings.expect(is_fair, UNFAIR, f"{notes.url}: seats {late} at version {entry['version']}")
            findings.counts["absent players who lost on time"] += is_fair
        elif entry["command"]["type"] == "return_time":
            findings.counts["times that clocks were put back"] += 1
        elif entry["command"]["type"] == "act":
            asked = [one["since"] for one in questions if one["seat"] == entry["command"]["seat"]]
            waited = asked and entry["at"] - entries[asked[0] - 1]["at"] > clock_ms
            findings.counts["moves made in time after an outage longer than the clock"] += bool(waited)


def check_listener(findings, notes, heard, listed, record):
    findings.counts.update({"listeners": 1, "versions heard": len(heard)})
    is_whole = [message["version"] for message in heard] == list(range(1, len(record["entries"]) + 1))
    findings.expect(is_whole and heard == listed, MISHEARD, f"{notes.url}: heard {len(heard)} of {len(listed)}")


def _misrated(client, player, game, counted):
    expected = sorted(notes.id for notes in counted)
    try:
        standing = client.get(f"/v1/stats/players/{player}")["games"].get(game, {"played": 0, "rated_matches": 0})
        rated = sorted(item["match"] for item in client.items(f"/v1/stats/players/{player}/ratings"))
        running = list(client.items("/v1/me/matches", status="running"))
    except ApiError as error:
        return str(error)
    if (standing["played"], standing["rated_matches"], rated) != (len(expected), len(expected), expected):
        return f"played {expected}, but is rated for {rated} and stands at {standing}"
    return running and f"is still listed in {[match['id'] for match in running]}"
