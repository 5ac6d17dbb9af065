"""Copies what a report is about, so that a new name or a chat that moves on changes nothing of it."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from meadhall.errors import Forbidden, NotFound
from meadhall.internal import InternalClient
from meadhall.operations.match_facts import MatchFacts
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.moderation import lookup
from meadhall_matchmaking.storage import chat_log
from meadhall_matchmaking.storage.chat_log import ChatMessage
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

BEFORE, AFTER, RECENT = 10, 5, 20
MOST_TEXT_BYTES = 8000
"""Of a report's messages together. The longest message has half as many."""


class Claim(Struct, frozen=True):
    """What the reporter says."""

    player: str
    reason: str | None
    """None once the reporter has been deleted."""
    match: str | None = None
    message: str | None = None


class Quote(Struct, frozen=True):
    id: str
    author: str
    name: str
    text: str
    at: int


class Evidence(Struct, frozen=True):
    name: str
    chat: rooms.Kind | None
    messages: list[Quote]
    match: MatchFacts | None


class _Passage(NamedTuple):
    room: str | None
    messages: list[ChatMessage]
    """The most telling first."""


def gather(tx: Transaction, services: InternalClient, reporter: str, accused: Identity, claim: Claim) -> Evidence:
    """Only what the reporter could see, but also what a block hides from them."""
    lobby = tx.lobby
    if claim.message:
        room, messages = _around(lobby, reporter, accused.id, chat_log.number_in(claim.message))
    else:
        room, messages = _recent(lobby, reporter, claim.match or accused.id)
    match_id = claim.match or (room and lookup.match_id_in(room))
    match = _visible_match(lobby, services, reporter, match_id) if match_id else None
    return Evidence(accused.name, rooms.kind_of(room) if room else None, _quotes(tx, messages), match)


def _around(lobby: Lobby, reporter: str, author: str, number: int) -> _Passage:
    room = chat_log.room_of(lobby.store, author, number)
    if room is None or _room_under(lobby, rooms.id_for(room, reporter), reporter) != room:
        raise NotFound("message_not_found", say("That player has no such message in a chat that you can read."))
    (before,) = chat_log.newest(lobby.store, [room], BEFORE + 1, up_to=number)
    nearby = before + chat_log.read(lobby.store, room, number, AFTER)
    by_distance = sorted(range(len(nearby)), key=lambda place: abs(place - len(before) + 1))
    return _Passage(room, [nearby[place] for place in by_distance])


def _recent(lobby: Lobby, reporter: str, chat_id: str) -> _Passage:
    room = _room_under(lobby, chat_id, reporter)
    messages = chat_log.newest(lobby.store, [room], RECENT)[0] if room else []
    return _Passage(room if messages else None, messages[::-1])


def _room_under(lobby: Lobby, chat_id: str, player: str) -> str | None:
    with suppress(Forbidden, NotFound):
        return rooms.enter(lobby, chat_id, player).name
    return None


def _visible_match(lobby: Lobby, services: InternalClient, reporter: str, match_id: str) -> MatchFacts:
    found = lookup.in_lobby(lobby, [match_id]) or list(lookup.matches(lobby, services, [match_id]).values())
    if not found or (found[0].private and reporter not in found[0].players):
        raise lookup.no_such_match()
    return found[0]


def _quotes(tx: Transaction, messages: list[ChatMessage]) -> list[Quote]:
    """The transaction reads each author, so that no copy lands after its author's deletion."""
    authors = tx.get_each([keys.identity(message.author) for message in messages], Identity)
    quotes, room_left = [], MOST_TEXT_BYTES
    for message, author in zip(messages, authors, strict=True):
        if (room_left := room_left - len(message.text.encode())) < 0:
            break
        if author is not None and not author.deleted:
            quotes.append(Quote(message.id, author.id, author.name, message.text, message.at))
    return sorted(quotes, key=lambda quote: quote.id)
