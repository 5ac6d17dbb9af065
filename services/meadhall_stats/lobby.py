"""Keeps what matchmaking says of players, tickets and tables."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from meadhall.analysis.spread import coarse
from meadhall.engine.canonical import canonical
from meadhall.engine.errors import BadSetup
from meadhall.hosting import HostedGames
from meadhall.players.directory import DELETED_NAME, Identity, read_identity
from meadhall.streams.messages import PlayerChanged, TableClosed, TicketEnded
from meadhall.streams.store import Store
from meadhall_stats.erasure.eraser import erase_again
from meadhall_stats.ledger.variants import Variant, store_variants
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import Database, insert_new, upsert

_OF_A_TABLE = ("rated", "seeded", "forked")


def account_row(news: PlayerChanged | Identity) -> dict[str, Any]:
    return {
        "player": news.id if isinstance(news, Identity) else news.player,
        "revision": news.revision,
        "created_at": news.created_at,
        "name": DELETED_NAME if news.deleted else news.name,
        "is_bot": news.is_bot,
        "banned": news.banned,
        "deleted": news.deleted,
    }


def store_accounts(connection: Connection, news: Iterable[PlayerChanged | Identity]) -> None:
    """A name is kept here and nowhere else, so that deleting an account erases it."""
    rows = sorted(map(account_row, news), key=lambda row: (row["player"], row["revision"]))
    upsert(connection, schema.accounts, list({row["player"]: row for row in rows}.values()), newer_by="revision")


def refresh_accounts(database: Database, store: Store) -> int:
    """Catches up with changes whose messages are gone. Returns how many accounts Redis had."""
    player, found, last = schema.accounts.c.player, 0, ""

    def next_players(connection: Connection) -> Sequence[str]:
        return connection.scalars(select(player).where(player > last).order_by(player).limit(500)).all()

    while players := database.read(next_players):
        identities = [identity for one in players if (identity := read_identity(store, one))]
        database.write(partial(store_accounts, news=identities))
        found, last = found + len(identities), players[-1]
    erase_again(store)
    return found


def ticket_variant(ticket: TicketEnded | TableClosed, games: HostedGames) -> Variant:
    """That of the match which the ticket or table would have got, under the rules and components now in force."""
    options: object = ticket.options
    rules_version, components = 0, ""
    if game := games.by_id.get(ticket.game):
        hosted = games.components(game.id)
        rules_version, components = game.rules_version, hosted.hash
        with suppress(BadSetup):
            options = game.setup(ticket.players, ticket.options, live=ticket.live, components=hosted).options
    return Variant(
        game=ticket.game,
        players=ticket.players,
        options=canonical(options).decode(),
        rules_version=rules_version,
        components=components,
        bots=ticket.bots > 0,
        live=ticket.live,
        **(
            {name: getattr(ticket, name) for name in _OF_A_TABLE}
            if isinstance(ticket, TableClosed)
            else {"rated": True}
        ),
    )


def store_tickets(connection: Connection, tickets: Sequence[tuple[TicketEnded, Variant]]) -> None:
    store_variants(connection, (variant for _, variant in tickets))
    rows = [
        {"ticket": ticket.ticket, "player": ticket.player, "match_id": ticket.match, **_wait(ticket, variant)}
        for ticket, variant in tickets
    ]
    insert_new(connection, schema.ticket_facts, rows)


def store_tables(connection: Connection, tables: Sequence[tuple[TableClosed, Variant]]) -> None:
    store_variants(connection, (variant for _, variant in tables))
    rows = [{"table_id": table.table, "host": table.host, **_wait(table, variant)} for table, variant in tables]
    insert_new(connection, schema.table_facts, rows)


def _wait(ended: TicketEnded | TableClosed, variant: Variant) -> dict[str, Any]:
    wait_ms = max(0, ended.ended_at - ended.created_at)
    waited = {"ended_at": ended.ended_at, "wait_ms": wait_ms, "coarse_wait_ms": coarse(wait_ms)}
    return {"outcome": ended.outcome, "variant": variant.id, **waited}
