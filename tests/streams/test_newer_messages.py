"""In a rolling upgrade, a process may meet a message of the next release."""

import json
import queue

import msgspec
import pytest

from meadhall.formats import NewerFormat
from meadhall.players.directory import Directory
from meadhall.streams import keys, messages
from meadhall.streams.background import Background

KNOWN = {"type": "match_start_failed", "match": "m"}
UNKNOWN = [{"type": "not_invented_yet"}, {"type": "match_start_failed", "match": ["m"]}, {}]


@pytest.mark.parametrize("fields", [KNOWN, *UNKNOWN], ids=str)
def test_a_higher_format_is_told_whatever_else_is_in_it(fields):
    with pytest.raises(NewerFormat):
        messages.decode(json.dumps(fields | {"format": messages.FORMAT + 1}).encode())


@pytest.mark.parametrize("data", [*map(json.dumps, UNKNOWN), '{"format": "2"}', "[2]", "{"])
def test_damage_is_not_taken_for_a_higher_format(data):
    with pytest.raises(msgspec.DecodeError):
        messages.decode(data.encode())


def test_a_directory_forgets_everybody_at_a_newer_message_and_follows_on(store):
    background, heard = Background(), queue.Queue()
    changed = messages.PlayerChanged(player="ada", revision=2, at=1, created_at=1, name="Ada")
    Directory(store).follow(background, heard.put, lambda: heard.put("everybody"))
    try:
        assert heard.get(timeout=40) == "everybody"
        store.redis.xadd(keys.LOBBY_EVENTS, {messages.FIELD: json.dumps({"format": messages.FORMAT + 1})})
        assert heard.get(timeout=40) == "everybody"
        store.redis.xadd(keys.LOBBY_EVENTS, {messages.FIELD: messages.encode(changed)})
        assert heard.get(timeout=40) == "ada"
    finally:
        background.stopping.set()
