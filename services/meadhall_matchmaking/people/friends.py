"""Friendships and requests. Each of the two players has their own record of it, and both are written together."""

from typing import Literal

from msgspec import Struct

from meadhall.errors import Invalid, LimitReached, NotNow
from meadhall.formats import format_field
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import blocks, identities
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

Status = Literal["friends", "asked", "asking"]
"""Of the other player: `asked` has yet to answer, and `asking` waits for an answer."""
MOST_FRIENDS = 500
"""With those who have been asked."""
MOST_ASKING = 100


class _FriendList(Struct, frozen=True):
    statuses: dict[str, Status] = {}
    format: int = format_field()


def of(reader: Lobby | Transaction, player: str) -> dict[str, Status]:
    return (reader.get(lobby_keys.friends(player), _FriendList) or _FriendList()).statuses


def ask(tx: Transaction, player: str, other: str) -> Status:
    """Or accepts, if the other asked first."""
    require_another(player, other)
    identities.active_identity(tx, player)
    identities.other_identity(tx, other)
    blocks.require_none(tx, player, [other])
    own, theirs = of(tx, player), of(tx, other)
    if own.get(other) in ("friends", "asked"):
        return own[other]
    if sum(status != "asking" for status in own.values()) >= MOST_FRIENDS:
        raise LimitReached("friends", say("A player may have {most} friends and requests.", most=MOST_FRIENDS), 3600)
    if other in own:
        own[other] = theirs[player] = "friends"
    elif sum(status == "asking" for status in theirs.values()) >= MOST_ASKING:
        raise NotNow("player_busy", say("This player has too many friend requests to answer."))
    else:
        own[other], theirs[player] = "asked", "asking"
    _save(tx, player, own)
    _save(tx, other, theirs)
    inbox.tell(tx, other, "friend_added" if own[other] == "friends" else "friend_request", by=player)
    return own[other]


def end(tx: Transaction, player: str, other: str) -> None:
    """A friendship or a request, either way. The other is not told."""
    for one, without in ((player, other), (other, player)):
        if without in (theirs := of(tx, one)):
            del theirs[without]
            _save(tx, one, theirs)


def erase(tx: Transaction, player: str) -> None:
    others = list(of(tx, player))
    tx.prefetch([lobby_keys.friends(other) for other in others])
    for other in others:
        end(tx, other, player)


def require_another(player: str, other: str) -> None:
    if other == player:
        raise Invalid("yourself", say("That player is you."))


def _save(tx: Transaction, player: str, statuses: dict[str, Status]) -> None:
    if statuses:
        tx.put(lobby_keys.friends(player), _FriendList(statuses))
    else:
        tx.delete(lobby_keys.friends(player))
