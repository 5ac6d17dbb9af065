"""Finds any player or match, in the lobby and the archive. It never asks the rules service, which has the secrets."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from meadhall.errors import NotFound
from meadhall.internal import InternalClient
from meadhall.operations.match_facts import MatchFacts
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import say
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.moderation import moderation_keys
from meadhall_matchmaking.people import search
from meadhall_matchmaking.storage import listing
from meadhall_matchmaking.storage.lobby import Lobby

T = TypeVar("T")
ARCHIVE_TIMEOUT_S = (1.0, 30.0)
_TAG = re.compile(r"#([a-z2-7]{4,16})")


def no_such_match() -> NotFound:
    return NotFound("match_not_found", say("There is no such match."))


def match_id_in(text: str) -> str | None:
    """In an id, a `match_url` or the address of a match's page."""
    return next(filter(keys.is_match_id, re.split(r"[/?#\s]", text)), None)


def players(lobby: Lobby, services: InternalClient, typed: str, after: str | None, most: int) -> search.Found:
    """By id, by tag, or by the start of a name. A name that merely looks like an id or a tag is found too."""
    ids = [typed] if keys.is_player_id(typed) else []
    if tag := _TAG.fullmatch(typed.lower()):
        ids = _ask_archive(services, "players", list[str], start=f"{keys.IdKind.PLAYER}-{tag[1]}")
    exact = [] if after else lobby.get_all([keys.identity(player) for player in ids], Identity)
    named, more = search.search(lobby, typed, after, most)
    return search.Found(exact + [identity for identity in named if identity.id not in ids], more)


def in_lobby(lobby: Lobby, match_ids: Sequence[str]) -> list[MatchFacts]:
    found = [
        MatchFacts(
            id=known.id,
            game=now.game,
            seats=now.seats,
            rated=now.rated,
            private=now.private,
            started_at=known.started_at,
            ended_at=now.at if now.result else None,
            result=now.result,
            metadata=known.metadata or None,
        )
        for known, now in known_matches.load(lobby, match_ids)
    ]
    return _marked(lobby, found)


def matches(lobby: Lobby, services: InternalClient, match_ids: Sequence[str]) -> dict[str, MatchFacts]:
    """Those that exist. Running ones are found while the archive is away."""
    valid = list(filter(keys.is_match_id, match_ids))
    found = {match.id: match for match in in_lobby(lobby, valid)}
    if over := [match_id for match_id in valid if match_id not in found or found[match_id].result]:
        archived = _ask_archive(services, "matches", list[MatchFacts], id=over)
        found |= {match.id: match for match in _marked(lobby, archived)}
    return found


def running_of(lobby: Lobby, player: str) -> list[MatchFacts]:
    found = in_lobby(lobby, known_matches.ids_of(lobby, player, "running"))
    return sorted(found, key=lambda match: -match.started_at)


def archived_of(
    lobby: Lobby, services: InternalClient, player: str, cursor: str | None, limit: int
) -> tuple[list[MatchFacts], str | None]:
    """Newest first, with the cursor of the next page."""
    found = _ask_archive(services, f"players/{player}/matches", list[MatchFacts], before=cursor, limit=limit + 1)
    shown = found[:limit]
    return _marked(lobby, shown), listing.entry(shown[-1].ended_at or 0, shown[-1].id) if found[limit:] else None


def _marked(lobby: Lobby, found: Sequence[MatchFacts]) -> list[MatchFacts]:
    """The lobby knows of an annulment before the archive does."""
    marks = lobby.store.redis.mget([moderation_keys.annulled(match.id) for match in found]) if found else []
    return [replace(match, annulled=True) if mark else match for match, mark in zip(found, marks, strict=True)]


def _ask_archive(services: InternalClient, path: str, kind: type[T], **query: Any) -> T:
    reply = services.stats("GET", f"/internal/archive/{path}", params=query, timeout=ARCHIVE_TIMEOUT_S)
    if reply.status_code != 200:  # as from a statistics service that has yet to be upgraded
        raise Unavailable(f"the archive answers {reply.status_code}")
    return msgspec.json.decode(reply.content, type=kind)
