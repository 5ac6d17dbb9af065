"""Who has blocked whom. A block keeps two players apart, whichever of them made it."""

from collections.abc import Iterable

from msgspec import Struct

from meadhall.errors import Forbidden
from meadhall.formats import format_field
from meadhall.text.phrases import say
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


class BlockList(Struct, frozen=True):
    players: list[str] = []
    """Oldest first."""
    format: int = format_field()


class Blocks:
    """Those among some players, read in one round trip. Read in a transaction, they still stand when it commits."""

    def __init__(self, reader: Lobby | Transaction, players: Iterable[str]) -> None:
        among = list(dict.fromkeys(players))
        lists = reader.get_each([lobby_keys.blocks(player) for player in among], BlockList)
        self._by = {player: set(blocked.players) for player, blocked in zip(among, lists, strict=True) if blocked}

    def between(self, one: str, other: str) -> bool:
        return other in self._by.get(one, ()) or one in self._by.get(other, ())

    def by_player(self) -> dict[str, set[str]]:
        """Each block under both of its players."""
        apart: dict[str, set[str]] = {}
        for player, others in self._by.items():
            for other in others:
                apart.setdefault(player, set()).add(other)
                apart.setdefault(other, set()).add(player)
        return apart


def made_by(reader: Lobby | Transaction, player: str) -> list[str]:
    return (reader.get(lobby_keys.blocks(player), BlockList) or BlockList()).players


def apart_from(reader: Lobby | Transaction, player: str | None, others: Iterable[str]) -> set[str]:
    """Those of the others who have blocked the player, or whom the player has blocked."""
    candidates = set(others) - {player}
    if player is None or not candidates:
        return set()
    blocks = Blocks(reader, [player, *candidates])
    return {other for other in candidates if blocks.between(player, other)}


def require_none(tx: Transaction, player: str, others: Iterable[str]) -> None:
    """The refusal does not say who has blocked whom."""
    if apart_from(tx, player, others):
        raise Forbidden("blocked", say("A block stands between you and another player."))
