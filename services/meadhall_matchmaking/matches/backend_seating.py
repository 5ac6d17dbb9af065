"""Matches that the operator's own backend starts between players whom it names."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import UnsetType

from meadhall.engine.log.entries import Holder
from meadhall.errors import Forbidden, NotFound
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts.blocks import Blocks
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.storage.lobby import Transaction


def start(
    tx: Transaction,
    terms: RequestedTerms,
    seats: Sequence[Holder],
    key_id: str,
    metadata: str | UnsetType,
    *,
    despite_blocks: bool,
) -> str:
    """A refusal names the players, so that the backend can pair anew."""
    players = [seat.player for seat in seats if seat.player]
    for player, identity in zip(players, tx.get_each(list(map(keys.identity, players)), Identity), strict=True):
        if identity is None or identity.deleted:
            raise NotFound("player_not_found", say("There is no such player."), players=[player])
        if identity.banned:
            raise Forbidden("player_banned", say("One of the players is banned."), players=[player])
        quotas.check_room_for_match(tx, player)
    blocks = Blocks(tx, () if despite_blocks else players)
    for pair in combinations(players, 2):
        if blocks.between(*pair):
            raise Forbidden("blocked", say("A block stands between two of the players."), players=list(pair))
    return known_matches.arrange(tx, terms, seats, askers=(), seated_by=key_id, metadata=metadata)
