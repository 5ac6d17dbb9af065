"""What a player does in a chat. Messages of somebody who is blocked, or who blocks the reader, are left out."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from meadhall.errors import Forbidden, NotFound
from meadhall.streams import keys
from meadhall.streams.connection import memory
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import blocks, mutes
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.chat.rooms import Room
from meadhall_matchmaking.storage import chat_log
from meadhall_matchmaking.storage.chat_log import ChatMessage
from meadhall_matchmaking.storage.lobby import Lobby

SHARE_OF_MEMORY = 0.1
"""Of Redis's limit. Above it the oldest messages go."""
_REFUSED_AT = 1.5
"""Times that share, which chat reaches only while no consumer trims it."""
MOST_UNREAD = 99
_LIMIT_TRUSTED_S = 10


class Overview(NamedTuple):
    room: str
    unread: int
    last: ChatMessage


class Chats:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._budget, self._budget_until = 0, 0.0

    def post(self, room: Room, player: str, text: str, request: str = "") -> ChatMessage:
        lobby = self.lobby
        if not room.may_write:
            raise Forbidden("not_friends", say("Only friends can write to each other."))
        mutes.require_not_muted(lobby, player)
        readers = sorted(set(room.members) - {player} - blocks.apart_from(lobby, player, room.members))
        a_minute = lobby.quotas.limit_messages if lobby.quotas.rate_limits else 0
        bounds = chat_log.Bounds(a_minute, int(_REFUSED_AT * self._memory_budget()), lobby.settings.chat_history_s)
        return chat_log.post(lobby.store, room.name, player, text, readers, request, bounds)

    def read(self, room: Room, player: str, after: int) -> list[ChatMessage]:
        return self.heard_by(player, chat_log.read(self.lobby.store, room.name, after))

    def heard_by(self, player: str, messages: Sequence[ChatMessage]) -> list[ChatMessage]:
        apart = blocks.apart_from(self.lobby, player, [message.author for message in messages])
        return [message for message in messages if message.author not in apart]

    def overviews(self, player: str, most: int, *, unread_only: bool) -> list[Overview]:
        """Newest first, of the chats that the player can still enter."""
        store = self.lobby.store
        listed = [room for room in chat_log.rooms_of(store, player) if room[1] > room[2] or not unread_only]
        found = []
        for name, newest, read in listed:
            with suppress(Forbidden, NotFound):
                rooms.enter(self.lobby, rooms.id_for(name, player), player)
                (lately,) = chat_log.newest(store, [name], MOST_UNREAD if newest > read else 10)
                heard = self.heard_by(player, lately)
                unread = sum(message.number > read for message in heard)
                if heard and (unread or not unread_only):
                    found.append(Overview(name, unread, heard[-1]))
            if len(found) == most:
                break
        return found

    def trim(self) -> None:
        chat_log.trim(self.lobby.store, self.lobby.settings.chat_history_s, self._memory_budget())

    def _memory_budget(self) -> int:
        if time.monotonic() > self._budget_until:
            self._budget = int(SHARE_OF_MEMORY * memory.limit_bytes(self.lobby.store.node_of(keys.CHAT)))
            self._budget_until = time.monotonic() + _LIMIT_TRUSTED_S
        return self._budget
