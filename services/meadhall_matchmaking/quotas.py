"""What one player or address may have and do in the lobby. `docs/matchmaking.md` lists these limits."""

from collections.abc import Callable

from meadhall.errors import LimitReached
from meadhall.players.tokens import caller_address
from meadhall.streams import window_counters
from meadhall.text.phrases import say, say_count
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

SIGN_IN_WINDOW_S = 300
REGISTRATION_WINDOW_S = 3600
_HOUR_S = 3600
_SHARED_ADDRESS_FACTOR = 10
_TOO_MANY_SIGN_INS = say_count(
    "Too many failed attempts to sign in. Try again in {count} second.",
    "Too many failed attempts to sign in. Try again in {count} seconds.",
)
_NO_ROOM = {
    "open tables": say("A player may have {most} open tables at once. End one first."),
    "tickets": say("A player may have {most} tickets at once. End one first."),
    "bot matches": say("A player may have {most} bot matches at once. End one first."),
    "tournaments": say("A player may host {most} tournaments at once. End one first."),
}
# Translators: {what} comes from an outside program, and is not translated.
_NO_ROOM_FOR_OTHERS = say("A player may have {most} {what} at once. End one first.")


def count_registration(lobby: Lobby) -> None:
    most = lobby.quotas.limit_registrations
    if wait_s := _count(lobby, {f"registrations {caller_address.get()}": most}, REGISTRATION_WINDOW_S):
        raise LimitReached("registrations", say("One address may register {most} players an hour.", most=most), wait_s)


def count_invitation(lobby: Lobby, player: str) -> None:
    """A friend request or a challenge, either of which disturbs somebody."""
    most = lobby.quotas.limit_invitations
    if wait_s := _count(lobby, {f"invitations {player}": most}, _HOUR_S):
        detail = say("A player may send {most} friend requests and challenges an hour.", most=most)
        raise LimitReached("invitations", detail, wait_s)


def count_export(lobby: Lobby, player: str) -> None:
    most = lobby.quotas.limit_exports
    if wait_s := _count(lobby, {f"exports {player}": most}, _HOUR_S):
        raise LimitReached("exports", say("A player may download their data {most} times an hour.", most=most), wait_s)


def count_slow_play_change(lobby: Lobby, player: str, most: int) -> None:
    """Each makes the log of every slow match longer. Coming back and switching off are never refused."""
    if wait_s := _count(lobby, {f"habits {player}": most}, DAY_S):
        detail = say("A player may change these settings {most} times a day.", most=most)
        raise LimitReached("slow_play_changes", detail, wait_s)


def count_sign_in(lobby: Lobby, login: str | None) -> Callable[[], None]:
    """Counts an attempt before it is judged, so that parallel guesses count too. Call the result if it was right.

    The tight limit is for one login from one address: a stranger's guesses do not lock its owner out.
    """
    most, address = lobby.quotas.limit_sign_ins, caller_address.get()
    allowed = {f"sign-ins from {address}": most * _SHARED_ADDRESS_FACTOR}
    if login is not None:
        allowed |= {f"sign-ins as {login}": most * _SHARED_ADDRESS_FACTOR, f"sign-ins at {address} as {login}": most}
    if wait_s := _count(lobby, allowed, SIGN_IN_WINDOW_S):
        raise LimitReached("sign_ins", _TOO_MANY_SIGN_INS.filled(count=wait_s), wait_s)

    def forgive() -> None:
        if lobby.quotas.rate_limits:
            window_counters.uncount(lobby.store, allowed)

    return forgive


def check_room(tx: Transaction, most: int, what: str, *count: str) -> None:
    """Refuses a player who already holds `most` of something. `count` is the Redis command that counts it."""
    if tx.lobby.quotas.rate_limits and int(tx.ask(*count)) >= most:
        detail = _NO_ROOM.get(what, _NO_ROOM_FOR_OTHERS).filled(most=most, what=what)
        raise LimitReached(what.replace(" ", "_"), detail, 30)


def check_room_for_bots(tx: Transaction, player: str) -> None:
    check_room(tx, tx.lobby.quotas.limit_bot_matches, "bot matches", "SCARD", lobby_keys.bot_matches_of(player))


def check_room_for_match(tx: Transaction, player: str) -> None:
    """Open tables and waiting tickets count too. They start at another's request, when it is too late to refuse."""
    if not tx.lobby.quotas.rate_limits:
        return
    held = (
        tx.ask("SCARD", lobby_keys.running_of(player)),
        tx.ask("SCARD", lobby_keys.tables_of(player)),
        tx.ask("HLEN", lobby_keys.tickets_of(player)),
    )
    if sum(map(int, held)) >= (most := tx.lobby.quotas.limit_running_matches):
        detail = say(
            "A player may have {most} running matches at once, counting open tables and tickets. End one first."
        )
        raise LimitReached("running_matches", detail.filled(most=most), 30)


def _count(lobby: Lobby, allowed: dict[str, int], window_s: int) -> int:
    return window_counters.count(lobby.store, allowed, window_s) if lobby.quotas.rate_limits else 0
