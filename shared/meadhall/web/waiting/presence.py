"""Whoever waits for a match or for their own events is online."""

from meadhall.players.online import Connection
from meadhall.players.tokens import Caller
from meadhall.runtime import Runtime
from meadhall.streams import keys


def connection_of(runtime: Runtime, caller: Caller | None, subject: str) -> Connection:
    match = subject if keys.is_match_id(subject) else None
    return Connection(runtime.connections, caller.player if caller else None, match)
