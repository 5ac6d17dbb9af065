"""Callers of `/v1/admin`."""

from meadhall.moments import now_ms, rfc3339
from meadhall_matchmaking.moderation import admin_keys
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.storage.lobby import Lobby
from tests.support.people import Person


def moderator(stack, *scopes, label="Maria"):
    """With a key of these scopes, or of all. Its `id` is the key's."""
    caller = Person(stack.url)
    key, caller.token = admin_keys.create(Lobby(stack.store), label, scopes or Scope, Warrant())
    caller.id = key.id
    return caller


def in_seconds(seconds):
    return rfc3339(now_ms() + round(1000 * seconds))
