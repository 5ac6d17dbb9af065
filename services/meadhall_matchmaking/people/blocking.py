"""Making and lifting a block. `accounts/blocks.py` is what the rest of the lobby asks."""

from meadhall.errors import LimitReached
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import blocks, identities
from meadhall_matchmaking.people import friends
from meadhall_matchmaking.queue import tickets
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Transaction
from meadhall_matchmaking.tables import seating

MOST_BLOCKS = 1000


def block(tx: Transaction, player: str, other: str) -> None:
    """A match that the two already share goes on."""
    friends.require_another(player, other)
    identities.active_identity(tx, player)
    identities.other_identity(tx, other)
    if other in (blocked := blocks.made_by(tx, player)):
        return
    if len(blocked) >= MOST_BLOCKS:
        found = tx.lobby.get_all([keys.identity(one) for one in blocked], Identity)
        blocked = [identity.id for identity in found if not identity.deleted]
    if len(blocked) >= MOST_BLOCKS:
        raise LimitReached("blocks", say("A player may block {most} others.", most=MOST_BLOCKS), 3600)
    _save(tx, player, other, [*blocked, other])
    friends.end(tx, player, other)
    seating.keep_apart(tx, player, other)


def unblock(tx: Transaction, player: str, other: str) -> None:
    if other in (blocked := blocks.made_by(tx, player)):
        _save(tx, player, other, [one for one in blocked if one != other])


def _save(tx: Transaction, player: str, other: str, blocked: list[str]) -> None:
    if blocked:
        tx.put(lobby_keys.blocks(player), blocks.BlockList(blocked))
    else:
        tx.delete(lobby_keys.blocks(player))
    for one in (player, other):
        tickets.look_again(tx, one)
