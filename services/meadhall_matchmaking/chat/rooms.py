"""Which room a player reaches under a chat's id, and who else is in it."""

from typing import Literal, NamedTuple

from meadhall.errors import Forbidden, NotFound
from meadhall.streams import keys
from meadhall.streams.keys import IdKind
from meadhall.text.phrases import say
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.people import friends
from meadhall_matchmaking.storage import chat_log, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tables import seating

Kind = Literal["table", "match", "spectators", "friend"]
_SPECTATORS = "/spectators"
_PAIR = "+"
_SPECTATORS_HEARD_LATELY = 50
"""Spectators are not known until they speak. Those who wrote one of so many last messages are told of the next."""


class Room(NamedTuple):
    name: str
    members: list[str]
    """Who is told of a new message."""
    may_write: bool = True


def enter(lobby: Lobby, chat_id: str, player: str) -> Room:
    if keys.is_match_id(chat_id):
        return _of_match(lobby, chat_id, player)
    if chat_id.startswith(f"{IdKind.TABLE}-"):
        table = seating.visible(lobby.get(lobby_keys.table(chat_id), seating.Table), player)
        if player not in table.concerned:
            raise Forbidden("not_in_chat", say("This chat is for those at the table."))
        return Room(table.id, sorted(table.concerned))
    if keys.is_player_id(chat_id) and chat_id != player and lobby.identity(chat_id):
        pair = sorted([player, chat_id])
        return Room(_PAIR.join(pair), pair, friends.of(lobby, player).get(chat_id) == "friends")
    raise NotFound("chat_not_found", say("There is no such chat."))


def kind_of(room: str) -> Kind:
    if room.endswith(_SPECTATORS):
        return "spectators"
    return "friend" if _PAIR in room else "match" if keys.is_match_id(room) else "table"


def id_for(room: str, player: str) -> str:
    """The id under which the player reaches the room."""
    return next(part for part in room.removesuffix(_SPECTATORS).split(_PAIR) if part != player)


def subject_of(room: str) -> str:
    return f"chat:{room}"


def _of_match(lobby: Lobby, match_id: str, player: str) -> Room:
    known = lobby.get(lobby_keys.match(match_id), KnownMatch)
    seated = known_matches.players_in(known_matches.watched(known, player))
    if player in seated:
        return Room(match_id, seated)
    (lately,) = chat_log.newest(lobby.store, [match_id + _SPECTATORS], _SPECTATORS_HEARD_LATELY)
    return Room(match_id + _SPECTATORS, sorted({message.author for message in lately}))
