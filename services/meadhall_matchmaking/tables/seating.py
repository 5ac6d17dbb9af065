"""Tables: seats that fill up, and then become a match."""

import secrets
from typing import Literal

from msgspec import Struct

from meadhall.engine.log.entries import Holder
from meadhall.errors import Forbidden, NotFound, NotNow
from meadhall.formats import format_field
from meadhall.streams import keys
from meadhall.streams.messages import Fork, TableClosed
from meadhall.text.phrases import say
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import blocks, identities
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import history, listing, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tables.invitation_codes import is_code, new_code

OPEN = Holder()
MOST_OFFERS = 100
_MOST_GUESTS_REMEMBERED = 32


class Table(Struct, kw_only=True, omit_defaults=True):
    id: str
    host: str
    terms: RequestedTerms
    seats: list[Holder]
    created_at: int = 0
    expires_at: int = 0
    random_seating: bool = False
    seed: str | None = None
    fork: Fork | None = None
    rematch_of: str | None = None
    reserved: dict[str, int] = {}
    """The seat kept for each player of a rematch, or for each who is challenged."""
    invitation_code: str | None = None
    guests: list[str] = []
    """Who has sat here: they may still look, so that leaving is safe to repeat."""
    status: Literal["open", "started", "cancelled"] = "open"
    reason: str | None = None
    match: str | None = None
    gone: list[int] = []
    """The seats of a fork that had left the game. Bots hold them, and random seating leaves them where they are."""
    format: int = format_field()

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def concerned(self) -> set[str]:
        return {self.host, *self.players, *self.reserved}

    @property
    def free_seats(self) -> list[int]:
        """Open, and kept for nobody."""
        return [seat for seat, holder in enumerate(self.seats) if holder == OPEN and seat not in self.reserved.values()]

    def admits(self, player: str | None, code: str | None = None) -> bool:
        if not self.terms.private or player in self.concerned or player in self.guests:
            return True
        return is_code(code, self.invitation_code)


def new_id() -> str:
    return keys.new_id(keys.IdKind.TABLE)


def visible(table: Table | None, player: str | None, code: str | None = None) -> Table:
    if table is None or not table.admits(player, code):
        raise NotFound("table_not_found", say("There is no such table. A private one needs its `invitation_code`."))
    return table


def open_for(lobby: Lobby, player: str) -> list[Table]:
    """Those that the player hosts, sits at or is invited to, newest first."""
    table_ids = lobby.store.redis.sunion(lobby_keys.tables_of(player), lobby_keys.offers_to(player))
    found = lobby.get_all([lobby_keys.table(table_id.decode()) for table_id in table_ids], Table)
    return sorted((table for table in found if table.status == "open"), key=lambda table: -table.created_at)


def open_table(tx: Transaction, table: Table) -> None:
    """Takes a table with its terms and seats filled in. A full one starts at once."""
    identities.active_identity(tx, table.host)
    if any(seat.bot for seat in table.seats):
        quotas.check_room_for_bots(tx, table.host)
    if table.host in table.players or OPEN in table.seats:
        quotas.check_room_for_match(tx, table.host)
    _require_invitable(tx, table)
    live, settings = table.terms.clock.is_live, tx.settings
    table.created_at = tx.now
    table.expires_at = tx.now + 1000 * (settings.live_table_expiry_s if live else settings.table_expiry_s)
    if OPEN in table.seats:
        _hold(tx, table, table.host)
        tx.schedule(table.id, table.expires_at)
        _invite(tx, table)
        if table.free_seats and table.terms.private:
            table.invitation_code = new_code()
            tx.put(lobby_keys.invitation(table.invitation_code), table.id, (table.expires_at - tx.now) // 1000 + 60)
        elif table.free_seats:
            for game in (None, table.terms.game):
                tx.write("ZADD", lobby_keys.open_tables(game), 0, listing.entry(table.created_at, table.id))
    _save(tx, table, if_full="full_at_once")


def join(tx: Transaction, table_id: str, player: str, code: str | None = None) -> None:
    table = visible(tx.get(lobby_keys.table(table_id), Table), player, code)
    if player in table.players and table.status != "cancelled":
        return
    _require_open(tx, table)
    identities.active_identity(tx, player)
    if player not in table.reserved and not table.free_seats:
        raise Forbidden("seats_reserved", say("The open seats of this table are kept for other players."))
    blocks.require_none(tx, player, [table.host, *table.players] if player in table.reserved else table.concerned)
    if player != table.host:  # the host's place was counted when the table opened
        quotas.check_room_for_match(tx, player)
    table.seats[table.reserved[player] if player in table.reserved else table.free_seats[0]] = Holder(player=player)
    table.guests = [*(guest for guest in table.guests if guest != player), player][-_MOST_GUESTS_REMEMBERED:]
    if OPEN in table.seats and player != table.host:
        _hold(tx, table, player)
    _save(tx, table)


def leave(tx: Transaction, table_id: str, player: str) -> None:
    """A table does not outlast its host, nor anybody for whom it keeps a seat."""
    table = visible(tx.get(lobby_keys.table(table_id), Table), player)
    if player not in table.concerned or table.status == "cancelled":
        return
    _require_open(tx, table)
    if player == table.host or player in table.reserved:
        _cancel(tx, table, "host_left" if player == table.host else "declined", by=player)
    else:
        table.seats[table.seats.index(Holder(player=player))] = OPEN
        tx.write("SREM", lobby_keys.tables_of(player), table.id)
        _save(tx, table)


def cancel(tx: Transaction, table_id: str, player: str) -> None:
    table = _hosted(tx, table_id, player)
    if table.status != "cancelled":
        _require_open(tx, table)
        _cancel(tx, table, "host_left", by=player)


def fill(tx: Transaction, table_id: str, player: str, level: str) -> None:
    table = _hosted(tx, table_id, player)
    if table.status != "started":
        _require_open(tx, table)
        if not table.free_seats and not any(seat.bot for seat in table.seats if table.rematch_of is None):
            raise Forbidden("seats_reserved", say("The open seats of this table are kept for other players."))
        quotas.check_room_for_bots(tx, player)
        for seat in table.free_seats:
            table.seats[seat] = Holder(bot=level)
        _save(tx, table)


def keep_apart(tx: Transaction, blocker: str, blocked: str) -> None:
    """At each open table that concerns both, the blocker leaves. If it is their own, the other is put out."""
    lists = [key(player) for player in (blocker, blocked) for key in (lobby_keys.tables_of, lobby_keys.offers_to)]
    for key in lists:
        tx.ask("SCARD", key)  # so that a table which either joins just now is not missed
    for listed in open_for(tx.lobby, blocker):
        table = tx.get(lobby_keys.table(listed.id), Table)
        if table and table.status == "open" and table.expires_at > tx.now and {blocker, blocked} <= table.concerned:
            leave(tx, table.id, blocked if blocker == table.host else blocker)


def expire(tx: Transaction, table_id: str) -> None:
    table = tx.get(lobby_keys.table(table_id), Table)
    if table is not None and table.status == "open":
        _cancel(tx, table, "expired")
    else:
        tx.schedule(table_id, None)


def cancel_started(tx: Transaction, table_id: str, reason: str) -> None:
    """For a table whose match will never start."""
    if (table := tx.get(lobby_keys.table(table_id), Table)) is not None:
        table.match = None
        _cancel(tx, table, reason)


def _hosted(tx: Transaction, table_id: str, player: str) -> Table:
    table = visible(tx.get(lobby_keys.table(table_id), Table), player)
    if player != table.host:
        raise Forbidden("not_the_host", say("Only the player who opened the table may do this."))
    return table


def _require_open(tx: Transaction, table: Table) -> None:
    if table.status == "started":
        raise NotNow("table_started", say("The table is full, and its match has started."))
    if table.status == "cancelled" or table.expires_at <= tx.now:
        raise NotNow("table_cancelled", say("The table has been cancelled, or has expired."))


def _require_invitable(tx: Transaction, table: Table) -> None:
    invited = table.reserved.keys() - {table.host}
    for player in invited if table.rematch_of is None else ():
        if identities.other_identity(tx, player).banned:
            raise NotNow("player_gone", say("One of these players cannot play just now."))
        if int(tx.ask("SCARD", lobby_keys.offers_to(player))) >= MOST_OFFERS:
            raise NotNow("player_busy", say("One of these players has too many challenges to answer."))
    blocks.require_none(tx, table.host, invited)


def _invite(tx: Transaction, table: Table) -> None:
    kind, more = ("rematch_offered", {"match": table.rematch_of}) if table.rematch_of else ("challenge_received", {})
    for player in table.reserved.keys() - {table.host}:
        tx.write("SADD", lobby_keys.offers_to(player), table.id)
        inbox.tell(tx, player, kind, game=table.terms.game, **more, table=table.id, by=table.host)


def _hold(tx: Transaction, table: Table, player: str) -> None:
    quotas.check_room(tx, tx.lobby.quotas.limit_open_tables, "open tables", "SCARD", lobby_keys.tables_of(player))
    tx.write("SADD", lobby_keys.tables_of(player), table.id)


def _cancel(tx: Transaction, table: Table, reason: str, by: str | None = None) -> None:
    if table.status == "open":
        _report(tx, table, reason)
    table.status, table.reason = "cancelled", reason
    for player in table.concerned - {by}:
        inbox.tell(tx, player, "table_cancelled", game=table.terms.game, table=table.id, reason=reason)
    _save(tx, table)


def _save(tx: Transaction, table: Table, if_full: str = "filled") -> None:
    if table.status == "open" and OPEN not in table.seats:
        if table.random_seating:
            _shuffle_seats(table)
        table.status = "started"
        _report(tx, table, if_full)
        table.match = known_matches.arrange(
            tx, table.terms, table.seats, askers=[table.host], table=table.id, seed=table.seed, fork=table.fork
        )
    if table.status != "open":
        _close(tx, table)
    if table.status == "cancelled":
        history.put(tx, lobby_keys.table(table.id), table)
    else:
        tx.put(lobby_keys.table(table.id), table)  # a started table is kept for as long as its match is
    tx.notify(table.id)


def _report(tx: Transaction, table: Table, outcome: str) -> None:
    if not (terms := table.terms).private:
        closed = TableClosed(
            table=table.id,
            host=table.host,
            game=terms.game,
            players=len(table.seats),
            options=terms.options,
            live=terms.clock.is_live,
            rated=terms.rated,
            seeded=table.seed is not None,
            forked=table.fork is not None,
            bots=sum(seat.bot is not None for seat in table.seats),
            created_at=table.created_at,
            ended_at=max(table.created_at, min(tx.now, table.expires_at)),
            outcome=outcome,
        )
        tx.send(keys.LOBBY_SEATS, closed)


def _shuffle_seats(table: Table) -> None:
    holders = [holder for seat, holder in enumerate(table.seats) if seat not in table.gone]
    secrets.SystemRandom().shuffle(holders)
    table.seats = [holder if seat in table.gone else holders.pop() for seat, holder in enumerate(table.seats)]


def _close(tx: Transaction, table: Table) -> None:
    tx.schedule(table.id, None)
    if table.invitation_code:
        history.note(tx, lobby_keys.invitation(table.invitation_code))
    for game in (None, table.terms.game):
        tx.write("ZREM", lobby_keys.open_tables(game), listing.entry(table.created_at, table.id))
    for player in table.concerned:
        tx.write("SREM", lobby_keys.tables_of(player), table.id)
    for player in table.reserved:
        tx.write("SREM", lobby_keys.offers_to(player), table.id)
