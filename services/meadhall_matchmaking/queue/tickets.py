"""The queue. Tickets that wish for the same match wait in one pool, sorted by rating.

A ticket is looked at when it is made, and then only when something can happen to it: its window reaches its
neighbours, its bots are due, or it may have lapsed. So the work for one does not grow with the number waiting.
"""

import hashlib
import math
import secrets
from collections.abc import Sequence
from itertools import combinations
from typing import Literal

import msgspec
from msgspec import Struct

from meadhall.engine.log.entries import Holder
from meadhall.errors import NotFound
from meadhall.formats import format_field
from meadhall.streams import keys
from meadhall.streams.lua import LuaScript
from meadhall.streams.messages import TicketEnded
from meadhall.text.phrases import say
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.accounts.blocks import Blocks
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.queue import activity, ratings
from meadhall_matchmaking.queue.pairing import Window
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

FIRST_LOOK_BY_MS = 500
"""The request that makes a ticket looks at it at once. Should its process die first, the scheduler does."""
_REACH_PAST_BLOCKS = 25

_NEIGHBOURS = LuaScript(
    """
local rank, reach = redis.call('ZRANK', KEYS[1], ARGV[1]), tonumber(ARGV[2])
return rank and redis.call('ZRANGE', KEYS[1], math.max(0, rank - reach), rank + reach) or {}
""",
    flags="no-writes",
)


class Bots(Struct, frozen=True):
    after_s: int
    level: str


class Ticket(Struct, kw_only=True, omit_defaults=True):
    id: str
    player: str
    terms: RequestedTerms
    players: int
    pool: str
    rating: float
    created_at: int
    bots: Bots | None = None
    status: Literal["waiting", "matched", "cancelled"] = "waiting"
    reason: str | None = None
    match: str | None = None
    format: int = format_field()


def owned(ticket: Ticket | None, player: str) -> Ticket:
    if ticket is None or ticket.player != player:
        raise NotFound("ticket_not_found", say("You have no such ticket."))
    return ticket


def waiting_of(lobby: Lobby, player: str) -> list[Ticket]:
    ticket_ids = lobby.store.redis.hvals(lobby_keys.tickets_of(player))
    found = lobby.get_all([lobby_keys.ticket(ticket_id.decode()) for ticket_id in ticket_ids], Ticket)
    return sorted((ticket for ticket in found if ticket.status == "waiting"), key=lambda ticket: ticket.created_at)


def enter(tx: Transaction, player: str, terms: RequestedTerms, players: int, bots: Bots | None) -> tuple[str, bool]:
    """The ticket's id, and whether it is new. A player has one ticket in a pool, and so never meets themselves."""
    tx.prefetch([keys.identity(player), lobby_keys.ratings(player)])
    identities.active_identity(tx, player)
    pool = hashlib.sha256(msgspec.json.encode([terms, players], order="sorted")).hexdigest()[:24]
    held = tx.ask("HGET", lobby_keys.tickets_of(player), pool)
    ticket = tx.get(lobby_keys.ticket(held), Ticket) if held else None
    if ticket is not None and ticket.status != "waiting":
        tx.start_over()
    if ticket is not None and ticket.bots == bots:
        return ticket.id, False
    if bots is not None:
        quotas.check_room_for_bots(tx, player)
    if ticket is None:
        quotas.check_room(tx, tx.lobby.quotas.limit_tickets, "tickets", "HLEN", lobby_keys.tickets_of(player))
        quotas.check_room_for_match(tx, player)
        rating, ticket_id = ratings.rating_of(tx, player, terms.game), keys.new_id(keys.IdKind.TICKET)
        ticket = Ticket(
            id=ticket_id, player=player, terms=terms, players=players, pool=pool, rating=rating, created_at=tx.now
        )
        tx.write("HSET", lobby_keys.tickets_of(player), pool, ticket.id)
        tx.write("ZADD", lobby_keys.pool(pool), repr(rating), ticket.id)
    ticket.bots = bots
    tx.put(lobby_keys.ticket(ticket.id), ticket)
    tx.schedule(ticket.id, tx.now + FIRST_LOOK_BY_MS)
    return ticket.id, not held


def cancel(tx: Transaction, ticket_id: str, player: str) -> None:
    ticket = owned(tx.get(lobby_keys.ticket(ticket_id), Ticket), player)
    if ticket.status == "waiting":
        _end(tx, ticket, "cancelled")


def look_again(tx: Transaction, player: str) -> None:
    """For a player whose choice of rivals has changed."""
    for ticket in waiting_of(tx.lobby, player):
        tx.schedule(ticket.id, tx.now)


def cancel_matched(tx: Transaction, ticket_id: str, reason: str) -> None:
    """For a ticket whose match will never start."""
    if (ticket := tx.get(lobby_keys.ticket(ticket_id), Ticket)) is not None:
        ticket.status, ticket.reason, ticket.match = "cancelled", reason, None
        history.put(tx, lobby_keys.ticket(ticket.id), ticket)
        tx.notify(ticket.id)
        inbox.tell(tx, ticket.player, "ticket_lapsed", game=ticket.terms.game, ticket=ticket.id, reason=reason)


def look_at(tx: Transaction, ticket_id: str) -> None:
    """Pairs the ticket, gives it its bots or lets it lapse, or else says when to look again."""
    ticket = tx.get(lobby_keys.ticket(ticket_id), Ticket)
    if ticket is None or ticket.status != "waiting":
        tx.schedule(ticket_id, None)
        return
    if (lapses_at := _lapses_at(tx, ticket)) <= tx.now:
        _end(tx, ticket, "lapsed")
        inbox.tell(tx, ticket.player, "ticket_lapsed", game=ticket.terms.game, ticket=ticket.id, reason="lapsed")
        return
    neighbours = _neighbours(tx, ticket)
    window = Window(tx.settings.rating_window, tx.settings.rating_window_growth)
    opens_at, group = window.soonest_group(neighbours, ticket, ticket.players)
    bots_at = ticket.created_at + 1000 * ticket.bots.after_s if ticket.bots else math.inf
    # A neighbour may be newer than this transaction, or come from a process whose clock is ahead.
    now = max(tx.now, *(other.created_at for other in (ticket, *neighbours)))
    if opens_at <= now:
        _match(tx, group, None)
    elif bots_at <= now:
        _match(
            tx,
            window.company_now([other for other in neighbours if other.bots], ticket, ticket.players, now),
            ticket.bots,
        )
    else:
        tx.schedule(ticket.id, math.ceil(min(opens_at, bots_at, lapses_at)))


def _lapses_at(tx: Transaction, ticket: Ticket) -> int:
    if not ticket.terms.clock.is_live:
        return ticket.created_at + 1000 * tx.settings.ticket_lapse_s
    return max(ticket.created_at, activity.last_seen(tx.lobby, ticket.player)) + 1000 * tx.settings.live_ticket_lapse_s


def _neighbours(tx: Transaction, ticket: Ticket) -> list[Ticket]:
    """In order of rating, the ticket among them, and no two with a block between them."""
    nearest = _within(tx, ticket, ticket.players - 1)
    blocks = Blocks(tx, [other.player for other in nearest]) if len(nearest) > 1 else None
    if blocks is None or not any(blocks.between(one.player, other.player) for one, other in combinations(nearest, 2)):
        return nearest
    further = _within(tx, ticket, ticket.players - 1 + _REACH_PAST_BLOCKS)
    blocks, kept = Blocks(tx, [other.player for other in further]), [ticket]
    for other in sorted(further, key=lambda other: abs(other.rating - ticket.rating)):
        if other != ticket and not any(blocks.between(other.player, one.player) for one in kept):
            kept.append(other)
    return [other for other in further if other in kept]


def _within(tx: Transaction, ticket: Ticket, reach: int) -> list[Ticket]:
    ticket_ids = _NEIGHBOURS(tx.lobby.store, [lobby_keys.pool(ticket.pool)], [ticket.id, reach])
    names = [lobby_keys.ticket(ticket_id.decode()) for ticket_id in ticket_ids]
    tx.prefetch(names)
    waiting = [other for name in names if (other := tx.get(name, Ticket)) and other.status == "waiting"]
    if len(waiting) < len(names):
        tx.start_over()  # one has left just now, and may have hidden another beyond it
    return waiting


def _match(tx: Transaction, group: Sequence[Ticket], bots: Bots | None) -> None:
    first, players = group[0], [ticket.player for ticket in group]
    seats = [Holder(player=player) for player in players]
    if bots is not None:
        seats += [Holder(bot=bots.level)] * (first.players - len(group))
    secrets.SystemRandom().shuffle(seats)
    tickets = {ticket.player: ticket.id for ticket in group}
    match_id = known_matches.arrange(tx, first.terms, seats, askers=players, tickets=tickets)
    for ticket in group:
        ticket.match = match_id
        _end(tx, ticket, "matched", bots=len(seats) - len(group))


def _end(tx: Transaction, ticket: Ticket, outcome: Literal["matched", "cancelled", "lapsed"], bots: int = 0) -> None:
    if outcome == "matched":
        ticket.status = "matched"
        tx.put(lobby_keys.ticket(ticket.id), ticket)  # kept for as long as its match is
    else:
        ticket.status, ticket.reason = "cancelled", "withdrawn" if outcome == "cancelled" else outcome
        history.put(tx, lobby_keys.ticket(ticket.id), ticket)
    tx.write("ZREM", lobby_keys.pool(ticket.pool), ticket.id)
    tx.write("HDEL", lobby_keys.tickets_of(ticket.player), ticket.pool)
    tx.schedule(ticket.id, None)
    tx.notify(ticket.id)
    ended = TicketEnded(
        ticket=ticket.id,
        player=ticket.player,
        game=ticket.terms.game,
        players=ticket.players,
        options=ticket.terms.options,
        live=ticket.terms.clock.is_live,
        created_at=ticket.created_at,
        ended_at=max(tx.now, ticket.created_at),
        outcome=outcome,
        match=ticket.match,
        bots=bots,
    )
    tx.send(keys.LOBBY_EVENTS, ended)
