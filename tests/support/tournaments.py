"""A tournament through the HTTP API."""

from collections import Counter

from tests.support.people import KA, ok
from tests.support.waiting import eventually


class Cup:
    def __init__(self, host, players=(), **fields):
        self.host, self.players = host, list(players)
        body = {"name": "The winter cup", "game": KA, "format": "swiss", "players": fields.pop("size", 2)} | fields
        self.opened = ok(host.post("/v1/tournaments", body), 201)
        self.id, self.path = self.opened["id"], f"/v1/tournaments/{self.opened['id']}"
        for player in players:
            ok(player.post(f"{self.path}/join", {"invitation_code": self.opened["invitation_code"]}))

    def get(self, rest="", **query):
        return ok(self.host.get(self.path + rest, **query))

    def start(self):
        return ok(self.host.post(f"{self.path}/start"))

    def running_tables(self):
        """Those of the latest round, once it has any. None at the end."""

        def look():
            tournament = self.get()
            tables = self.get(f"/rounds/{tournament['round']}")["tables"] if tournament["round"] else []
            running = [table for table in tables if table["status"] == "running"]
            return (running or tournament["ended_at"]) and [running]

        return eventually(look)[0]

    def resign_in_order(self, table):
        """Whoever joined last resigns first."""
        for player in [one for one in self.players if one.id in table["players"]][:0:-1]:
            if player.match(table["match_url"])["status"] == "running":
                ok(player.post(f"{table['match_url']}/resign"))

    def play_out(self):
        while tables := self.running_tables():
            for table in tables:
                self.resign_in_order(table)
        return self.get()


def points_from_matches(rounds, result_at):
    """By the manual's rule, from nothing but the byes and each listed match's own seats and ranks."""
    points = Counter(player for played in rounds for player in played["byes"])
    for table in (table for played in rounds for table in played["tables"]):
        match = result_at(table["match_url"])
        ranks = match["result"]["ranks"]
        for seat, rank in zip(match["seats"], ranks, strict=True):
            beaten = sum(other > rank for other in ranks) + (ranks.count(rank) - 1) / 2
            points[seat["player"]] += beaten / (len(ranks) - 1)
    return points
