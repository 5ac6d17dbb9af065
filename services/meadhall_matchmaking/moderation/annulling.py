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

MOST_AT_ONCE = 50
_OVER = (200, 409, 410)
"""To calling off: done, finished meanwhile, and called off before although it cannot be replayed."""


class _Mark(Struct, frozen=True):
    """Tells a repeat from a first request until the archive can."""

    at: int
    format: int = format_field()


def annul(
    lobby: Lobby, services: InternalClient, matches: Sequence[MatchFacts], by: Warrant, player: str | None = None
) -> None:
    """`player` is whose matches these are said to be. If it raises `Unavailable`, `finish_pending` does the rest."""

    def decide(tx: Transaction) -> None:
        for match in matches:
            if not match.annulled and tx.get(mark := moderation_keys.annulled(match.id), _Mark) is None:
                tx.put(mark, _Mark(tx.now))
                tx.write("SADD", moderation_keys.ANNULLING, match.id)
                _tell_players(tx, match)
                audit.record(tx, by, "annul", player, {"match": match.id, "game": match.game})

    lobby.transact(decide)
    _carry_out(lobby, services, [match.id for match in matches])


def is_annulled(lobby: Lobby, match_id: str) -> bool:
    """Of a match that the lobby still knows."""
    return bool(lobby.store.redis.exists(moderation_keys.annulled(match_id)))


def finish_pending(lobby: Lobby, services: InternalClient) -> None:
    """In a random order, so that a game whose service is away holds up no other for long."""
    for match_id in lobby.store.redis.srandmember(moderation_keys.ANNULLING, MOST_AT_ONCE):
        _carry_out(lobby, services, [match_id.decode()])


def _tell_players(tx: Transaction, match: MatchFacts) -> None:
    where = {"game": match.game, "match": match.id, "match_url": keys.match_url(match.game, match.id)}
    for identity in tx.get_each([keys.identity(player) for player in match.players], Identity):
        if identity is not None and not identity.deleted:
            inbox.tell(tx, identity.id, "match_annulled", **where)


def _carry_out(lobby: Lobby, services: InternalClient, match_ids: Sequence[str]) -> None:
    """The archive is told of running matches too, since one may end before it is called off."""
    for match in lookup.in_lobby(lobby, match_ids):
        if match.result is None:
            path = f"/internal/games/{match.game}/matches/{match.id}/call-off"
            if (status := services.rules(match.game, "POST", path).status_code) not in _OVER:
                raise Unavailable(f"the rules service answers {status}")
    body = {"matches": match_ids}
    reply = services.stats("POST", "/internal/archive/annulments", json=body, timeout=lookup.ARCHIVE_TIMEOUT_S)
    if not reply.ok:
        raise Unavailable(f"the archive answers {reply.status_code}")

    def finish(tx: Transaction) -> None:
        tx.write("SREM", moderation_keys.ANNULLING, *match_ids)
        for match_id in match_ids:
            tx.write("EXPIRE", moderation_keys.annulled(match_id), tx.settings.lobby_history_s)

    lobby.transact(finish)
