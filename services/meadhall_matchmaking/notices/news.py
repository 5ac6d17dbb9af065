"""Which of a player's events are still worth telling. Each question is asked of Redis once, and only if it arises."""

from functools import cached_property
from typing import Any, NamedTuple

from meadhall import formats
from meadhall.moments import rfc3339
from meadhall.streams.messages import MatchProgressed
from meadhall_matchmaking.accounts import blocks
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.notices.choices import Channel
from meadhall_matchmaking.notifications import inbox, topics
from meadhall_matchmaking.notifications.topics import Topic
from meadhall_matchmaking.people import friends
from meadhall_matchmaking.storage import chat_log, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tables import seating

Event = dict[str, Any]
_UNTIL_DONE = ("turns", "deadlines")
"""Having seen these is not enough: they are told for as long as the player has yet to move."""


class _Entry(NamedTuple):
    place: tuple[int, ...]
    """The parts of its id, which sort as the events came."""
    event: Event


def place_of(event_id: str) -> tuple[int, ...]:
    return tuple(map(int, event_id.split("-")))


class News:
    """The events after the one with that id. Those up to `seen_until` came before the player last looked."""

    def __init__(self, lobby: Lobby, player: str, after: str, seen_until: int) -> None:
        self._lobby, self._player, self._seen_until = lobby, player, rfc3339(max(0, seen_until))
        stored = lobby.store.redis.xrange(lobby_keys.inbox(player), f"({after}")
        self.newest_id: str | None = stored[-1][0].decode() if stored else None
        self._entries = [
            _Entry(place_of(id_.decode()), formats.read(fields[b"event"], Event)) for id_, fields in stored
        ]

    def on(self, topic: Topic, channel: Channel, after: str) -> list[Event]:
        """Oldest first."""
        start = place_of(after)
        unread = [entry for entry in self._entries if entry.place > start]
        if topic == "turns":
            return self._turns(channel, unread)
        return [
            event
            for place, event in unread
            if topics.OF_EVENT.get(event["type"]) == topic
            and (event["at"] > self._seen_until or topic in _UNTIL_DONE)
            and _suits(channel, bool(event.get("live")))
            and self._stands(event)
        ]

    def _turns(self, channel: Channel, unread: list[_Entry]) -> list[Event]:
        """All that wait for the player, if any of them is new: the notice replaces the one before."""
        new = {event["match"] for _, event in unread if event["type"] == "your_turn"}
        has_overflowed = len(unread) >= inbox.KEPT
        waiting = (
            [now for now in self._own_turns.values() if _suits(channel, now.live)] if new or has_overflowed else []
        )
        if not (has_overflowed or any(now.match in new for now in waiting)):
            return []
        waiting.sort(key=lambda now: now.at)
        return [{"type": "your_turn", "game": now.game, "match": now.match, "live": now.live} for now in waiting]

    def _stands(self, event: Event) -> bool:
        if "by" in event and event["by"] in self._blocked:
            return False
        match event["type"]:
            case "deadline_near":
                now = self._own_turns.get(event["match"])
                turn = known_matches.turn_of(now, self._player) if now else None
                return turn is not None and turn.since <= event["version"]
            case "match_found":  # only a live match cannot wait for the first turn, whose notice says as much
                return event["live"] and event["match"] in self._running.keys() - self._own_turns.keys()
            case "challenge_received" | "rematch_offered":
                return event["table"] in self._invitations
            case "friend_request":
                return self._friends.get(event["by"]) == "asking"
            case "friend_added":
                return self._friends.get(event["by"]) == "friends"
            case "chat_message":
                return chat_log.number_in(event["message"]) > self._last_read.get(event["room"], 0)
        return True

    @cached_property
    def _running(self) -> dict[str, MatchProgressed]:
        match_ids = known_matches.ids_of(self._lobby, self._player, "running")
        return {known.id: now for known, now in known_matches.load(self._lobby, match_ids)}

    @cached_property
    def _own_turns(self) -> dict[str, MatchProgressed]:
        return {match: now for match, now in self._running.items() if known_matches.turn_of(now, self._player)}

    @cached_property
    def _invitations(self) -> set[str]:
        return {table.id for table in seating.open_for(self._lobby, self._player) if self._player not in table.players}

    @cached_property
    def _friends(self) -> dict[str, friends.Status]:
        return friends.of(self._lobby, self._player)

    @cached_property
    def _blocked(self) -> set[str]:
        return set(blocks.made_by(self._lobby, self._player))

    @cached_property
    def _last_read(self) -> dict[str, int]:
        return {room: read for room, _, read in chat_log.rooms_of(self._lobby.store, self._player)}


def _suits(channel: Channel, is_live: bool) -> bool:
    """Mail is too slow for a live match."""
    return channel == "push" or not is_live
