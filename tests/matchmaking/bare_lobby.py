"""A lobby on a Redis with no service running, for tests that decide what happens when."""

from meadhall.engine.definition.parts import Result
from meadhall.engine.log.clock import DEFAULT_CLOCK
from meadhall.engine.log.entries import Holder
from meadhall.moments import now_ms
from meadhall.streams.messages import MatchProgressed, Turn
from meadhall_matchmaking import scheduler
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.matches import progress
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.queue import tickets
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tables import seating
from tests.support.people import KA

TERMS = RequestedTerms(game=KA, options={}, clock=DEFAULT_CLOCK, rated=False)
OVER = Result(ranks=(1, 2), scores=(0, 0), reason="resignation")


class BareLobby(Lobby):
    def register(self, name="Ada"):
        return self.transact(lambda tx: identities.register(tx, name))

    def erase(self, player):
        self.transact(lambda tx: identities.erase(tx, player))

    def table(self, table_id):
        return self.get(lobby_keys.table(table_id), seating.Table)

    def open(self, host, other=seating.OPEN, terms=TERMS, **fields):
        def work(tx):
            seats = [Holder(player=host), other]
            table = seating.Table(id=seating.new_id(), host=host, terms=terms, seats=seats, **fields)
            seating.open_table(tx, table)
            return table

        return self.transact(work)

    def join(self, table_id, player):
        self.transact(lambda tx: seating.join(tx, table_id, player))
        return self.table(table_id)

    def arrange(self, host, guest, **fields):
        return self.join(self.open(host, **fields).id, guest)

    def queue(self, player, terms=TERMS):
        ticket_id, _ = self.transact(lambda tx: tickets.enter(tx, player, terms, 2, None))
        scheduler.do(self, ticket_id)
        return self.get(lobby_keys.ticket(ticket_id), tickets.Ticket)

    def hear(self, *messages):
        for message in messages:
            progress.note_progress(self, [message])

    def play(self, host, guest, moves=1):
        """A whole match. Gives its table."""
        table = self.arrange(host, guest)
        self.hear(*(news(table, version) for version in range(1, moves + 1)), news(table, moves + 1, OVER))
        return table

    def running_of(self, player):
        return {match_id.decode() for match_id in self.store.redis.smembers(lobby_keys.running_of(player))}


def news(table, version, result=None, at=None):
    """What the rules service says of the table's match, in which each move passes the turn."""
    at = at or now_ms()
    turns = () if result else (Turn(version % 2, version, at + 72 * 3_600_000),)
    facts = {"rated": False, "private": False, "live": False, "left": (), "result": result, "turns": turns}
    return MatchProgressed(match=table.match, game=KA, version=version, at=at, seats=tuple(table.seats), **facts)
