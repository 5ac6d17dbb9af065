"""What the lobby knows of a match: how it was arranged, and the newest word from the rules service."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Holder
from meadhall.errors import NotFound
from meadhall.formats import format_field
from meadhall.streams import keys
from meadhall.streams.messages import Fork, MatchArranged, MatchProgressed, PlayersSeated, Turn
from meadhall.text.phrases import say
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


class RequestedTerms(Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any]
    """With every default filled in, so that equal wishes compare equal."""
    clock: Clock
    rated: bool
    private: bool = False
    no_undo: bool | UnsetType = UNSET
    no_away: bool | UnsetType = UNSET
    """Both are true or unset, so that the usual terms are written as every release writes them, and share a pool."""

    @property
    def allows_away(self) -> bool:
        return not self.no_away and not self.clock.is_live


class RatingChange(Struct, frozen=True):
    """What a match did to a player's rating."""

    before: float
    after: float
    provisional: bool


class KnownMatch(Struct, kw_only=True, omit_defaults=True):
    id: str
    terms: RequestedTerms | None = None
    """None if the lobby has no note of arranging it, as after a restore."""
    table: str | None = None
    tickets: dict[str, str] = {}
    """By player."""
    tournament: str | None = None
    seated_by: str | None = None
    """The id of the key with which the operator's backend started it."""
    metadata: str | UnsetType = UNSET
    players: list[str] = []
    """Only if no table or ticket names them."""
    bots_charged_to: list[str] = []
    started_at: int = 0
    progress: MatchProgressed | None = None
    """None until the match can be played."""
    warn_at: dict[int, int] = {}
    """By seat: when to warn of its deadline."""
    rematch: str | None = None
    ratings: dict[str, RatingChange] = {}
    """By player. The statistics keep none for a private match."""
    format: int = format_field()


def arrange(
    tx: Transaction,
    terms: RequestedTerms,
    seats: Sequence[Holder],
    *,
    askers: Sequence[str],
    table: str | None = None,
    tickets: dict[str, str] | None = None,
    seed: str | None = None,
    fork: Fork | None = None,
    tournament: str | None = None,
    seated_by: str | None = None,
    metadata: str | UnsetType = UNSET,
) -> str:
    """Tells the rules service to start a match. Its bots, if it has any, count against the `askers`."""
    match_id = keys.new_match_id(tx.lobby.store.partitions)
    charged = list(askers) if any(seat.bot for seat in seats) else []
    for player in charged:
        tx.write("SADD", lobby_keys.bot_matches_of(player), match_id)
    players = [seat.player for seat in seats if seat.player]
    for player in players:
        tx.write("SADD", lobby_keys.running_of(player), match_id)
    known = KnownMatch(
        id=match_id,
        terms=terms,
        table=table,
        tickets=tickets or {},
        tournament=tournament,
        seated_by=seated_by,
        metadata=metadata,
        players=[] if table or tickets else players,
        bots_charged_to=charged,
        started_at=tx.now,
    )
    tx.put(lobby_keys.match(match_id), known)
    arranged = MatchArranged(
        match=match_id,
        game=terms.game,
        seats=tuple(seats),
        options=terms.options,
        clock=terms.clock,
        rated=terms.rated,
        private=terms.private,
        seed=seed,
        fork=fork,
        no_undo=terms.no_undo,
        no_away=terms.no_away,
        metadata=metadata,
    )
    tx.send(keys.arranged(terms.game), arranged)
    if players:
        tx.send(keys.LOBBY_SEATS, PlayersSeated(game=terms.game, players=tuple(players)))
    return match_id


def subject_of_start(match_id: str) -> str:
    return f"start:{match_id}"


def has_ended(known: KnownMatch) -> bool:
    return known.progress is not None and known.progress.result is not None


def release_bots(tx: Transaction, known: KnownMatch) -> None:
    for player in known.bots_charged_to:
        tx.write("SREM", lobby_keys.bot_matches_of(player), known.id)


def load(lobby: Lobby, match_ids: Sequence[str]) -> list[tuple[KnownMatch, MatchProgressed]]:
    """Those that can be played, or have been."""
    found = lobby.get_all([lobby_keys.match(match_id) for match_id in match_ids], KnownMatch)
    return [(known, known.progress) for known in found if known.progress is not None]


def ids_of(lobby: Lobby, player: str, status: str) -> list[str]:
    """Of the player's `running` or `finished` matches."""
    redis = lobby.store.redis
    ids = (
        redis.smembers(lobby_keys.running_of(player))
        if status == "running"
        else redis.zrange(lobby_keys.finished_of(player), 0, -1)
    )
    return [match_id.decode() for match_id in ids]


def watched(known: KnownMatch | None, viewer: str | None) -> MatchProgressed:
    """A private match exists only for its players."""
    now = known.progress if known else None
    if now is None or (now.private and seat_of(now, viewer) is None):
        raise NotFound("match_not_found", say("There is no such match."))
    return now


def players_in(progress: MatchProgressed) -> list[str]:
    return [holder.player for holder in progress.seats if holder.player]


def playable_url(lobby: Lobby, game: str, match_id: str | None) -> str | None:
    return keys.match_url(game, match_id) if match_id and load(lobby, [match_id]) else None


def seat_of(progress: MatchProgressed, player: str | None) -> int | None:
    return next((seat for seat, holder in enumerate(progress.seats) if player and holder.player == player), None)


def still_seats(known: KnownMatch, player: str) -> bool:
    """As far as the lobby has heard, for one of the player's own matches."""
    now = known.progress
    return now is None or (now.result is None and seat_of(now, player) not in now.left)


def turn_of(progress: MatchProgressed, player: str | None) -> Turn | None:
    seat = seat_of(progress, player)
    return next((turn for turn in progress.turns if turn.seat == seat), None)
