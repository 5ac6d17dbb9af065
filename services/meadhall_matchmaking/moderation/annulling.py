"""Annulling matches. The lobby decides and logs it, and then has the archive and the rules service carry it out."""

from collections.abc import Sequence

from msgspec import Struct

from meadhall.formats import format_field
from meadhall.internal import InternalClient
from meadhall.operations.match_facts import MatchFacts
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall_matchmaking.moderation import audit, lookup, moderation_keys
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments.from_outside import void_tables

MOST_AT_ONCE = 50
_CALLED_OFF = (200, 410)
"""Now, or before although it cannot be replayed."""
_FINISHED = 409


class _Mark(Struct, frozen=True):
    """Tells a repeat from a first request until the archive can."""

    at: int
    format: int = format_field()


def annul(
    lobby: Lobby, services: InternalClient, matches: Sequence[MatchFacts], by: Warrant, player: str | None = None
) -> None:
    """`player` is whose matches these are said to be. If it raises `Unavailable`, `finish_pending` does the rest."""

    def decide(tx: Transaction) -> None:
        new = [one for one in matches if not one.annulled and tx.get(moderation_keys.annulled(one.id), _Mark) is None]
        for match in new:
            tx.put(moderation_keys.annulled(match.id), _Mark(tx.now))
            tx.write("SADD", moderation_keys.ANNULLING, match.id)
            _tell_players(tx, match)
            audit.record(tx, by, "annul", player, {"match": match.id, "game": match.game})
        void_tables(tx, new)

    lobby.transact(decide)
    _carry_out(lobby, services, [match.id for match in matches])


def is_annulled(lobby: Lobby, match_id: str) -> bool:
    """Of a match that the lobby still knows."""
    return bool(lobby.store.redis.exists(moderation_keys.annulled(match_id)))


def finish_pending(lobby: Lobby, services: InternalClient) -> None:
    """In a random order, so that a game whose service is away holds up no other for long."""
    for match_id in lobby.store.redis.srandmember(moderation_keys.ANNULLING, MOST_AT_ONCE):
        _carry_out(lobby, services, [match_id.decode()])


def call_off(services: InternalClient, game: str, match_id: str) -> bool:
    """False if it has been played to its end."""
    status = services.rules(game, "POST", f"/internal/games/{game}/matches/{match_id}/call-off").status_code
    if status not in (*_CALLED_OFF, _FINISHED):
        raise Unavailable(f"the rules service answers {status}")
    return status != _FINISHED


def _tell_players(tx: Transaction, match: MatchFacts) -> None:
    where = {"game": match.game, "match": match.id, "match_url": keys.match_url(match.game, match.id)}
    for identity in tx.get_each([keys.identity(player) for player in match.players], Identity):
        if identity is not None and not identity.deleted:
            inbox.tell(tx, identity.id, "match_annulled", **where)


def _carry_out(lobby: Lobby, services: InternalClient, match_ids: Sequence[str]) -> None:
    """The archive is told of running matches too, since one may end before it is called off."""
    for match in lookup.in_lobby(lobby, match_ids):
        if match.result is None:
            call_off(services, match.game, match.id)
    body = {"matches": match_ids}
    reply = services.stats("POST", "/internal/archive/annulments", json=body, timeout=lookup.ARCHIVE_TIMEOUT_S)
    if not reply.ok:
        raise Unavailable(f"the archive answers {reply.status_code}")

    def finish(tx: Transaction) -> None:
        tx.write("SREM", moderation_keys.ANNULLING, *match_ids)
        for match_id in match_ids:
            tx.write("EXPIRE", moderation_keys.annulled(match_id), tx.settings.lobby_history_s)

    lobby.transact(finish)
