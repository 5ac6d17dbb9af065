"""The tournaments of a chaos run: one Swiss after another, with short matches."""

import time
from collections import Counter
from contextlib import suppress

from meadhall.client import ApiError, Client
from tests.deploy.chaos.checks import MISCOUNTED
from tests.deploy.chaos.players import PATIENCE_S
from tests.support.tournaments import points_from_matches

ROUNDS = 2
THINK_S = 0.5


class Club:
    def __init__(self, url, game, closing):
        self.url, self.game, self.closing = url, game, closing
        clients = [Client(url, retry_for_s=PATIENCE_S) for _ in range(2 * game["min_players"] + 1)]
        self.members = {client.register(f"Member {number}")["id"]: client for number, client in enumerate(clients)}
        self.paths = []

    def play(self):
        host = next(iter(self.members.values()))
        terms = {"game": self.game["id"], "format": "swiss", "players": self.game["min_players"], "rounds": ROUNDS}
        while not self.closing.is_set():
            path = f"/v1/tournaments/{host.post('/v1/tournaments', name='Chaos', **terms)['id']}"
            self.paths.append(path)
            for member in self.members.values():
                member.post(f"{path}/join")
            tournament = host.post(f"{path}/start")
            while tournament["status"] == "running":
                time.sleep(THINK_S)
                for table in host.get(f"{path}/rounds/{tournament['round']}")["tables"] if tournament["round"] else ():
                    self._resign_at(table)
                tournament = host.get(path)

    def _resign_at(self, table):
        for player in table["players"][1:] if table["status"] == "running" else ():
            with suppress(ApiError):  # the match may have ended; if not, this is tried again
                self.members[player].resign(table["match_url"])

    def check(self, findings):
        """Each table has one match, each match a table, and the standings follow from those matches."""
        stranger, listed = Client(self.url, retry_for_s=20), Counter()
        try:
            for path in self.paths:
                whole = stranger.get(f"{path}/export")
                tables = [table for played in whole["rounds"] for table in played["tables"]]
                findings.counts.update({"tournaments": 1, "tournament tables": len(tables)})
                listed.update((player, table["match"]) for table in tables for player in table["players"])
                is_whole = len(whole["rounds"]) == ROUNDS and {table["status"] for table in tables} == {"played"}
                findings.expect(
                    is_whole and whole["tournament"]["status"] == "finished", MISCOUNTED, f"{path}: unended"
                )
                expected = points_from_matches(whole["rounds"], stranger.match) if is_whole else {}
                wrong = [
                    one for one in whole["standings"] if abs(one["points"] - expected.get(one["player"], 0)) > 1e-3
                ]
                findings.expect(not wrong, MISCOUNTED, f"{path}: {wrong}")
            for player, member in self.members.items():
                found = [event["match"] for event in member.items("/v1/me/events") if event["type"] == "match_found"]
                strays = [match for match in found if listed[player, match] != 1]
                findings.expect(not strays and len(set(found)) == len(found), MISCOUNTED, f"{player}: {found}")
        except ApiError as error:
            findings.expect(False, MISCOUNTED, str(error))
