"""A tournament on a lobby with no service running. The test says how each match ends."""

from functools import partial
from types import SimpleNamespace

from meadhall.engine.definition.parts import Result
from meadhall.engine.log.entries import Holder
from meadhall.moments import now_ms
from meadhall.streams.messages import MatchProgressed
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.tournaments import commands, standings
from meadhall_matchmaking.tournaments.director import Director
from meadhall_matchmaking.tournaments.events import Plan
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes
from tests.matchmaking.bare_lobby import TERMS

TWOS, THREES_OR_FOURS = Sizes(2, (2,)), Sizes(4, (3, 4))


class BareTournament:
    """Its `players` are in the order of joining, which is also that of the seeds."""

    def __init__(self, lobby, count, format="swiss", sizes=TWOS, **plan):
        self.lobby, self.tournaments, self.no_shows = lobby, Tournaments(lobby), {}
        self.host = lobby.register("Host")
        plan = Plan(name="Cup", host=self.host, format=format, terms=TERMS, sizes=sizes, most_players=200, **plan)
        self.id = lobby.transact(partial(commands.open_new, plan=plan))
        self.players = [self.join(lobby.register(f"Player {number}")) for number in range(count)]

    @property
    def state(self):
        return self.tournaments.load(self.id)

    def rules(self, game, method, path):
        """In place of the rules service."""
        seats = self.no_shows.get(path.split("/")[-2], [])
        return SimpleNamespace(status_code=200, ok=True, json=lambda: {"seats": seats})

    def settle(self):
        """By a director who knows nothing but the log, as after a crash."""
        self.lobby.store.redis.sadd(lobby_keys.TOURNAMENTS_WOKEN, self.id)
        Director(Tournaments(self.lobby), self).do_due()
        return self

    def do(self, command, **arguments):
        self.tournaments.change(self.id, partial(command, **arguments))
        return self

    def join(self, player):
        self.do(commands.join, player=player, code=None)
        return player

    def leave(self, *players):
        for player in players:
            self.do(commands.leave, player=player)

    def start(self):
        return self.do(commands.start).settle()

    def playing(self):
        return [table for table in self.state.unfinished.values() if table.match]

    def table_of(self, player):
        return next(table for table in self.playing() if player in table.players)

    def end(self, table, ranks=None, scores=None, no_shows=()):
        """Without ranks, it is called off."""
        self.no_shows[table.match] = [table.players.index(player) for player in no_shows]
        result = Result(ranks and tuple(ranks), tuple(scores or [0] * len(table.players)), "played")
        facts = {"rated": False, "private": False, "live": False, "turns": (), "result": result}
        seats, left = tuple(Holder(player=player) for player in table.players), tuple(self.no_shows[table.match])
        self.lobby.hear(
            MatchProgressed(match=table.match, game=TERMS.game, version=2, at=now_ms(), seats=seats, left=left, **facts)
        )

    def end_as_seeded(self, table):
        order = sorted(table.players, key=self.players.index)
        self.end(table, [1 + order.index(player) for player in table.players])

    def play_round(self):
        for table in self.playing():
            self.end_as_seeded(table)
        return self.settle()

    def play_out(self):
        while self.playing():
            self.play_round()
        return self

    def standings(self):
        return {one.player: one for one in standings.standings(self.state)}

    def ranks(self):
        return [self.standings()[player].rank for player in self.players]

    def points(self):
        return [self.standings()[player].points for player in self.players]

    def told(self, player, kind):
        return [event for event in inbox.read(self.lobby, player, inbox.START, 500) if event["type"] == kind]
