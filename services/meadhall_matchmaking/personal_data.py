"""All that the lobby holds about a player beyond their account, to hand over or to erase."""

from typing import Annotated, Any, TypedDict

from meadhall.moments import rfc3339
from meadhall.presenting import about
from meadhall_matchmaking.accounts import blocks
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.moderation import own_data as moderation
from meadhall_matchmaking.notices import own_data
from meadhall_matchmaking.people import friends
from meadhall_matchmaking.slow_play import habits
from meadhall_matchmaking.storage import chat_log, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments import from_outside


class PersonalData(TypedDict):
    friends: dict[str, friends.Status]
    blocks: list[str]
    slow_play: habits.SlowPlayData
    moderation: moderation.ModerationData
    messages: Annotated[list[dict[str, Any]], about("Those that you wrote.")]
    notices: own_data.NoticeData


def export(lobby: Lobby, player: str) -> PersonalData:
    return {
        "friends": friends.of(lobby, player),
        "blocks": blocks.made_by(lobby, player),
        "slow_play": habits.export(lobby, player),
        "notices": own_data.export(lobby, player),
        "moderation": moderation.export(lobby, player),
        "messages": [
            {"chat": rooms.id_for(room, player), "id": message.id, "text": message.text, "at": rfc3339(message.at)}
            for room, message in chat_log.written_by(lobby.store, player)
        ],
    }


def erase(lobby: Lobby, player: str) -> None:
    """Of a deleted player. It is repeated until it has succeeded."""

    def work(tx: Transaction) -> None:
        friends.erase(tx, player)
        habits.erase(tx, player)
        own_data.erase(tx, player)
        tx.write("DEL", lobby_keys.blocks(player), lobby_keys.mute(player), lobby_keys.inbox(player))
        tx.write("SREM", lobby_keys.HIDDEN, player)

    lobby.transact(work)
    chat_log.erase(lobby.store, player)
    moderation.erase(lobby, player)
    from_outside.erase(lobby, player)
