"""The audit log: who did what to whom, when and why. It names everybody by their id."""

from functools import partial
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from meadhall.formats import format_field
from meadhall.moments import now_ms, rfc3339
from meadhall.presenting import Moment, about
from meadhall.streams import keys
from meadhall_matchmaking.moderation import indexes, moderation_keys
from meadhall_matchmaking.moderation.settings import bounds
from meadhall_matchmaking.notifications.operator_webhooks import tell_operator
from meadhall_matchmaking.storage import listing
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

LONGEST_REASON = 500
COMMAND_LINE = "command-line"
SERVER = "server"


class Warrant(NamedTuple):
    """Who acts, and why."""

    actor: str = COMMAND_LINE
    reason: str | None = None


class Details(TypedDict):
    until: NotRequired[Annotated[Moment, about("Of a mute, or of a ban that ends.")]]
    match: NotRequired[str]
    tournament: NotRequired[str]
    report: NotRequired[str]
    upheld: NotRequired[bool]
    key: NotRequired[Annotated[str, about("The id of a key that was made or revoked.")]]
    scopes: NotRequired[list[str]]
    count: NotRequired[Annotated[int, about("How many things a command dealt with.")]]
    game: NotRequired[str]


class Entry(Struct, frozen=True, kw_only=True):
    id: str
    at: int
    actor: str
    act: str
    player: str | None
    reason: str | None
    details: Details
    format: int = format_field()


def record(tx: Transaction, by: Warrant, act: str, player: str | None = None, details: Details | None = None) -> None:
    """In the transaction of the act itself, so that neither lands without the other."""
    entry = Entry(
        id=keys.new_id("e"), at=tx.now, actor=by.actor, act=act, player=player, reason=by.reason, details=details or {}
    )
    tx.put(moderation_keys.audit_entry(entry.id), entry)
    for index in _indexes_of(entry):
        tx.write("ZADD", index, 0, listing.entry(entry.at, entry.id))
    facts = {"id": entry.id, "actor": by.actor, "act": act, "reason": by.reason, "details": entry.details}
    tell_operator(tx, "admin_acted", "An act has been added to the audit log.", player, **facts)


def note(lobby: Lobby, act: str, details: Details | None = None) -> None:
    """For a command whose work lies outside the lobby."""
    lobby.transact(lambda tx: record(tx, Warrant(), act, None, details))


def until(moment: int | None) -> Details:
    return {} if moment is None else {"until": rfc3339(moment)}


def page(lobby: Lobby, player: str | None, cursor: str | None, limit: int) -> tuple[list[Entry], str | None]:
    """Newest first."""
    index = moderation_keys.audit_of(player) if player else moderation_keys.AUDIT
    ids, more = indexes.page(lobby, index, cursor, limit, newest_first=True)
    return lobby.get_all(_keys_of(ids), Entry), more


def about_player(lobby: Lobby, player: str) -> list[Entry]:
    return lobby.get_all(_keys_of(indexes.all_in(lobby, moderation_keys.audit_of(player))), Entry)


def erase_reasons(lobby: Lobby, player: str) -> None:
    """A moderator's words may repeat the player's name or messages."""

    def work(tx: Transaction, entry_id: str) -> None:
        if entry := tx.get(key := moderation_keys.audit_entry(entry_id), Entry):
            tx.put(key, replace(entry, reason=None))

    for entry in about_player(lobby, player):
        if entry.reason is not None:
            lobby.transact(partial(work, entry_id=entry.id))


def trim(lobby: Lobby) -> None:
    too_old = indexes.count_before(lobby, moderation_keys.AUDIT, now_ms() - 1000 * bounds().audit_history_s)
    too_many = lobby.store.redis.zcard(moderation_keys.AUDIT) - bounds().audit_kept
    ids = indexes.oldest(lobby, moderation_keys.AUDIT, max(too_old, too_many))

    def work(tx: Transaction) -> None:
        for entry in filter(None, tx.get_each(_keys_of(ids), Entry)):
            tx.delete(moderation_keys.audit_entry(entry.id))
            for index in _indexes_of(entry):
                tx.write("ZREM", index, listing.entry(entry.at, entry.id))

    if ids:
        lobby.transact(work)


def _indexes_of(entry: Entry) -> list[str]:
    return [moderation_keys.AUDIT, *([moderation_keys.audit_of(entry.player)] if entry.player else [])]


def _keys_of(ids: list[str]) -> list[str]:
    return [moderation_keys.audit_entry(entry_id) for entry_id in ids]
