"""The streams that the lobby follows (the rules service's feeds, ratings, chat), and its upkeep beside them."""

from collections.abc import Sequence
from functools import partial

from meadhall.hosting import hosted_ids
from meadhall.runtime import Runtime
from meadhall.streams import keys, presence
from meadhall.streams.consumer import consume
from meadhall.streams.messages import Message
from meadhall_matchmaking import making_room, repairs
from meadhall_matchmaking.chat.announcing import announce
from meadhall_matchmaking.chat.chats import Chats
from meadhall_matchmaking.failed_starts import note_failed_starts
from meadhall_matchmaking.matches.progress import note_progress
from meadhall_matchmaking.moderation import upkeep as moderation
from meadhall_matchmaking.queue.ratings import note_ratings
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments import director
from meadhall_matchmaking.tournaments.log import tournaments_in

NAME = "matchmaking"
FEED_BATCH = 500
FEED_GATHER_S = 0.1
CHAT_GATHER_S = 0.015
TRIM_CHAT_EVERY_S = 2.0


def start(runtime: Runtime, lobby: Lobby) -> None:
    store, background = runtime.store, runtime.background

    def feeds() -> list[str]:
        return [keys.feed(tag) for tag in store.tags(hosted_ids(runtime.settings))]

    def take_feed(batch: Sequence[Message]) -> None:
        note_progress(lobby, batch)
        note_failed_starts(lobby, batch)

    consume(store, background, NAME, feeds, take_feed, batch=FEED_BATCH, gather_s=FEED_GATHER_S)
    consume(store, background, NAME, lambda: [keys.RATINGS], partial(note_ratings, lobby))
    consume(store, background, NAME, lambda: [keys.CHAT_POSTS], partial(announce, lobby), gather_s=CHAT_GATHER_S)
    background.repeat("trim chat", Chats(lobby).trim, TRIM_CHAT_EVERY_S)
    background.repeat("make room in the lobby", making_room.RoomMaker(lobby).step, making_room.EVERY_S)
    background.repeat("repair the lobby", repairs.Repairer(lobby).step, repairs.EVERY_S)
    background.repeat(
        "direct tournaments", director.Director(tournaments_in(lobby), runtime.internal).do_due, director.EVERY_S
    )
    moderation.start(runtime, lobby)
    presence.announce(store, background, [NAME])
