"""Tells the readers of new messages, many in one transaction. Chat itself never writes to the lobby."""

from collections.abc import Sequence

from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.messages import ChatPosted, Message
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


def announce(lobby: Lobby, batch: Sequence[Message]) -> None:
    posts = [message for message in batch if isinstance(message, ChatPosted)]
    players = list({player for post in posts for player in (post.author, *post.readers)})

    def work(tx: Transaction) -> None:
        found = tx.get_each([keys.identity(player) for player in players], Identity)
        living = {identity.id for identity in found if identity and not identity.deleted}
        for player in set(players) - living:
            identities.resign_if_deleted(tx, player)  # erases them again, in case the message came after
        for post in posts:
            tx.notify(rooms.subject_of(post.room))
            for reader in living.intersection(post.readers) if post.author in living else ():
                chat = rooms.id_for(post.room, reader)
                inbox.tell(tx, reader, "chat_message", by=post.author, chat=chat, room=post.room, message=post.message)

    lobby.transact(work)
