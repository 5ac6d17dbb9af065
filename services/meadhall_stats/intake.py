"""Takes tallies and the lobby's events from Redis into the database, and sends changes of rating back."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, delete, select

from meadhall.pacing import off_loop
from meadhall.runtime import Runtime
from meadhall.streams import keys, messages
from meadhall.streams.consumer import consume
from meadhall.streams.messages import MatchTallied, Message, PlayerChanged, PlayersSeated, TableClosed, TicketEnded
from meadhall_stats import archive, lobby
from meadhall_stats.erasure.eraser import erase_again
from meadhall_stats.ledger import milestones
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.schema import accounts, outbox

GROUP = "stats"
LOBBY_STREAMS = (keys.LOBBY_EVENTS, keys.LOBBY_SEATS)
TALLIES_AT_ONCE = 10
"""From each stream. A record can be hundreds of kilobytes."""
OUTBOX_EVERY_S = 2.0


class Intake:
    def __init__(self, runtime: Runtime, database: Database) -> None:
        self._runtime, self._database = runtime, database
        self._outbox_filled = threading.Event()

    def start(self) -> None:
        store, background = self._runtime.store, self._runtime.background
        consume(store, background, GROUP, self.tally_streams, self.take_tallies, batch=TALLIES_AT_ONCE, gather_s=0.1)
        consume(store, background, GROUP, lambda: LOBBY_STREAMS, self.take_lobby_events, gather_s=0.1)
        background.repeat("send changes of rating", self._relay)

    def tally_streams(self) -> list[str]:
        return [keys.tallied(tag) for tag in self._runtime.store.tags(self._runtime.games.by_id)]

    def take_tallies(self, batch: Sequence[Message]) -> None:
        tallies = [message for message in batch if isinstance(message, MatchTallied)]
        self._learn_names({seat.player for tally in tallies for seat in tally.summary.seats if seat.player})
        by_game = defaultdict(list)
        for arrival in off_loop(lambda: [archive.Arrival.of(tally) for tally in tallies]):
            by_game[arrival.summary.game].append(arrival)
        for game, arrivals in by_game.items():
            self._database.write(partial(archive.store, game=game, arrivals=arrivals))
            self._outbox_filled.set()

    def take_lobby_events(self, batch: Sequence[Message]) -> None:
        players = [message for message in batch if isinstance(message, PlayerChanged)]
        games = self._runtime.games
        tickets = [(one, lobby.ticket_variant(one, games)) for one in batch if isinstance(one, TicketEnded)]
        tables = [(one, lobby.ticket_variant(one, games)) for one in batch if isinstance(one, TableClosed)]
        seated = [one for one in batch if isinstance(one, PlayersSeated)]

        def store(connection: Connection) -> None:
            lobby.store_accounts(connection, players)
            lobby.store_tickets(connection, tickets)
            lobby.store_tables(connection, tables)
            milestones.note(
                connection, ((milestones.REACHED, player, one.game) for one in seated for player in one.players)
            )

        self._database.write(store)
        if any(player.deleted for player in players):
            erase_again(self._runtime.store)

    def send_outbox(self) -> None:
        """A crash between sending and deleting sends a change twice, which does no harm."""
        oldest = select(outbox).order_by(outbox.c.id).limit(500)
        while rows := self._database.read(lambda connection: connection.execute(oldest).all()):
            sending = self._runtime.store.redis.pipeline(transaction=False)
            for row in rows:
                sending.xadd(keys.RATINGS, {messages.FIELD: row.message})
            sending.execute()
            self._database.write(partial(_forget_sent, ids=[row.id for row in rows]))

    def _relay(self) -> None:
        self._outbox_filled.clear()
        if self._database.is_migrated:
            self.send_outbox()
        self._outbox_filled.wait(OUTBOX_EVERY_S)

    def _learn_names(self, players: set[str]) -> None:
        """A match can overtake the news of its players' registration."""
        known = select(accounts.c.player).where(accounts.c.player.in_(players))
        unknown = players - self._database.read(lambda connection: set(connection.scalars(known)))
        if identities := [identity for identity in map(self._runtime.directory.fetch, unknown) if identity]:
            self._database.write(lambda connection: lobby.store_accounts(connection, identities))


def _forget_sent(connection: Connection, ids: list[int]) -> None:
    connection.execute(delete(outbox).where(outbox.c.id.in_(ids)))
