"""The lobby's copy of the ratings, for pairing. The statistics service works them out."""

from collections.abc import Sequence

from msgspec import Struct

from meadhall.formats import format_field
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.messages import NEW_PLAYER_RATING, Message, RatingChanged
from meadhall_matchmaking.matches.known_matches import KnownMatch, RatingChange, has_ended
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


class Rating(Struct, frozen=True):
    rating: float
    at: int
    rated_matches: int
    format: int = format_field()


def rating_of(tx: Transaction, player: str, game: str) -> float:
    known = _ratings_of(tx, player).get(game)
    return NEW_PLAYER_RATING if known is None else known.rating


def note_ratings(lobby: Lobby, batch: Sequence[Message]) -> None:
    changes = [message for message in batch if isinstance(message, RatingChanged)]

    def work(tx: Transaction) -> None:
        tx.prefetch([key(change.player) for change in changes for key in (lobby_keys.ratings, keys.identity)])
        tx.prefetch([lobby_keys.match(change.match) for change in changes if change.match])
        for change in changes:
            if change.match:
                _keep_with_match(tx, change)
            _note(tx, change)

    lobby.transact(work)


def _keep_with_match(tx: Transaction, change: RatingChanged) -> None:
    key = lobby_keys.match(change.match)
    if (known := tx.get(key, KnownMatch)) is None or (change.player in known.ratings and not change.annulled):
        return
    if change.annulled:
        known.ratings.pop(change.player, None)
    else:
        before = NEW_PLAYER_RATING if change.before is None else change.before
        known.ratings[change.player] = RatingChange(before, change.rating, change.provisional)
    if has_ended(known):
        history.put(tx, key, known)
    else:  # the rating has overtaken the news of the end
        tx.put(key, known)


def _note(tx: Transaction, change: RatingChanged) -> None:
    identity, ratings = tx.get(keys.identity(change.player), Identity), _ratings_of(tx, change.player)
    old, new = ratings.get(change.game), Rating(change.rating, change.at, change.rated_matches)
    if identity is None or identity.deleted or (old and (old.at, old.rated_matches) >= (new.at, new.rated_matches)):
        return
    tx.put(lobby_keys.ratings(change.player), ratings | {change.game: new})
    if not change.match:
        return
    inbox.tell(
        tx,
        change.player,
        "rating_changed",
        game=change.game,
        match=change.match,
        match_url=keys.match_url(change.game, change.match),
        before=change.before,
        rating=change.rating,
        provisional=change.provisional,
    )


def _ratings_of(tx: Transaction, player: str) -> dict[str, Rating]:
    return tx.get(lobby_keys.ratings(player), dict[str, Rating]) or {}
