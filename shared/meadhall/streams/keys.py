"""The Redis keys that more than one service knows. Keys written together share a `{hash tag}`."""

import base64
import re
import secrets
from enum import StrEnum

LOBBY = "{lobby}"
LOBBY_EVENTS = f"{LOBBY}:events"
LOBBY_SEATS = f"{LOBBY}:seats"
CHAT = "{chat}"
CHAT_POSTS = f"{CHAT}:posts"
RATINGS = "{stats}:ratings"
PARKED = "{operations}:parked"
PRESENCE = "{operations}:presence"
RULES_PROCESSES = "{operations}:rules"
PARTITIONS = "{operations}:partitions"
CLOCK = "{operations}:clock"
WAKE_CHANNEL = "meadhall:due"

_MATCH_ID = re.compile(r"m(0|[1-9][0-9]{0,3})-[a-z2-7]{16}")
_PLAYER_ID = re.compile(r"p-[a-z2-7]{16}")


class IdKind(StrEnum):
    """What an id names. The value is its prefix, which for a match is followed by its partition."""

    MATCH = "m"
    PLAYER = "p"
    TOKEN = "k"
    TABLE = "t"
    TICKET = "q"
    TOURNAMENT = "n"
    DELIVERY = "w"


def kind_of(any_id: str) -> IdKind:
    """Raises `ValueError` for an unknown prefix."""
    return IdKind.MATCH if is_match_id(any_id) else IdKind(any_id.partition("-")[0])


def new_id(prefix: str) -> str:
    """80 random bits. An id is public, and never a proof of anything."""
    return f"{prefix}-{base64.b32encode(secrets.token_bytes(10)).decode().lower()}"


def new_match_id(partitions: int) -> str:
    return new_id(f"{IdKind.MATCH}{secrets.randbelow(partitions)}")


def is_match_id(text: str) -> bool:
    return _MATCH_ID.fullmatch(text) is not None


def is_player_id(text: str) -> bool:
    return _PLAYER_ID.fullmatch(text) is not None


def match_url(game: str, match_id: str) -> str:
    return f"/v1/games/{game}/matches/{match_id}"


def partition_tag(game: str, partition: int | str) -> str:
    return f"{{{game}:{partition}}}"


def match_tag(game: str, match_id: str) -> str:
    return partition_tag(game, match_id[1 : match_id.index("-")])


def game_of(tag: str) -> str:
    return tag[1:].rpartition(":")[0]


def identity(player: str) -> str:
    return f"{LOBBY}:identity:{player}"


def arranged(game: str) -> str:
    return f"{LOBBY}:arranged:{game}"


def match_log(tag: str, match_id: str) -> str:
    return f"{tag}:match:{match_id}"


def feed(tag: str) -> str:
    return f"{tag}:feed"


def causes(tag: str) -> str:
    """By match, the id of the request that last changed it. Workers log it, and must not read the secret log."""
    return f"{tag}:causes"


def tallied(tag: str) -> str:
    return f"{tag}:tallied"


def groups_of(stream: str) -> tuple[str, ...]:
    """Who must have handled an entry before it may be trimmed, including a service that has never yet run."""
    return _GROUPS[_kind_of_stream(stream)]


def has_tails(stream: str) -> bool:
    """Whether processes also follow it without a group."""
    return _kind_of_stream(stream) in ("events", "feed")


def _kind_of_stream(stream: str) -> str:
    return stream.partition("}:")[2].partition(":")[0]


_GROUPS = {
    "events": ("stats",),
    "seats": ("stats",),
    "arranged": ("rules",),
    "feed": ("matchmaking",),
    "tallied": ("stats",),
    "ratings": ("matchmaking",),
    "posts": ("matchmaking",),
}
