"""How far a player has been told of their events, for each channel and topic."""

from msgspec import Struct

from meadhall.formats import format_field
from meadhall_matchmaking.notices import notice_keys
from meadhall_matchmaking.notices.choices import Channel
from meadhall_matchmaking.notifications import inbox, topics
from meadhall_matchmaking.storage import reachable
from meadhall_matchmaking.storage.lobby import Transaction


class Mark(Struct, array_like=True):
    after: str
    """The id of the last event that has been dealt with."""
    sent_at: int = 0


class Marks(Struct):
    by_channel: dict[str, dict[str, Mark]] = {}
    """And then by topic."""
    format: int = format_field()


def of(tx: Transaction, player: str) -> Marks:
    return tx.get(notice_keys.marks(player), Marks) or Marks()


def put(tx: Transaction, player: str, marks: Marks) -> None:
    tx.put(notice_keys.marks(player), marks)


def open_channel(tx: Transaction, player: str, channel: Channel) -> None:
    """For a channel by which the player could not be reached until now. What came before is not told."""
    marks, newest = of(tx, player), inbox.newest_id(tx.lobby, player)
    marks.by_channel[channel] = {topic: Mark(newest) for topic in topics.ALL}
    put(tx, player, marks)
    reachable.add(tx, player)
