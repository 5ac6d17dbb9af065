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
from meadhall_matchmaking.tournaments import commands
from meadhall_matchmaking.tournaments.log import tournaments_in

Kind = Literal["table", "match", "spectators", "friend", "tournament"]
_SPECTATORS = "/spectators"
_PAIR = "+"
_HEARD_LATELY = 50
"""Among spectators and in a large tournament, those who wrote one of so many last messages are told of the next."""
_MOST_ALL_TOLD = 32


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
    if _is_of_tournament(chat_id):
        return _of_tournament(lobby, chat_id, player)
    if keys.is_player_id(chat_id) and chat_id != player and lobby.identity(chat_id):
        pair = sorted([player, chat_id])
        return Room(_PAIR.join(pair), pair, friends.of(lobby, player).get(chat_id) == "friends")
    raise NotFound("chat_not_found", say("There is no such chat."))


def kind_of(room: str) -> Kind:
    if room.endswith(_SPECTATORS):
        return "spectators"
    if _is_of_tournament(room):
        return "tournament"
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
    return Room(match_id + _SPECTATORS, sorted(_heard_lately(lobby, match_id + _SPECTATORS)))


def _of_tournament(lobby: Lobby, tournament_id: str, player: str) -> Room:
    tournament = commands.visible(tournaments_in(lobby).load(tournament_id), player)
    if not tournament.is_in_chat(player):
        raise Forbidden("not_in_chat", say("This chat is for those in the tournament."))
    is_small = len(tournament.entrants) <= _MOST_ALL_TOLD
    told = tournament.active if is_small else filter(tournament.is_in_chat, _heard_lately(lobby, tournament_id))
    return Room(tournament_id, sorted({tournament.plan.host, *told}))


def _is_of_tournament(chat_id: str) -> bool:
    return chat_id.startswith(f"{IdKind.TOURNAMENT}-")


def _heard_lately(lobby: Lobby, room: str) -> set[str]:
    (lately,) = chat_log.newest(lobby.store, [room], _HEARD_LATELY)
    return {message.author for message in lately}
