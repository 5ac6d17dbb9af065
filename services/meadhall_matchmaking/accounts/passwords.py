"""Usernames and passwords. A display name need not be unique, so signing in goes by a username, which is."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from gevent.threadpool import ThreadPool

from meadhall.errors import Forbidden, NotNow, Unauthenticated
from meadhall.text.phrases import say
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

T = TypeVar("T")
HASHING_THREADS = 2
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def set_password(lobby: Lobby, player: str, keep_token: str, username: str, new: str, current: str | None) -> None:
    """Changing a password signs every other device out."""
    before = lobby.get(lobby_keys.account(player), Account) or Account()
    if before.subject is not None:
        raise Forbidden("external_login", say("This player signs in through the operator's own login."))
    is_same = False
    if before.password_hash is not None:
        # Knowing the new password proves as much as knowing the old one, and makes the request safe to repeat.
        forgive = quotas.count_sign_in(lobby, player)
        is_same = _is_right(before.password_hash, new)
        if not is_same and not (current and _is_right(before.password_hash, current)):
            raise _wrong_password()
        forgive()
    _require_free(lobby.get(lobby_keys.username(username), str), player)
    hashed = before.password_hash if is_same else _off_the_loop(lambda: _HASHER.hash(_normal(new)))

    def work(tx: Transaction) -> None:
        identities.active_identity(tx, player)
        account = identities.account_of(tx, player)
        if account.password_hash != before.password_hash:
            raise NotNow("password_changed", say("The password was changed just now by another request."))
        _require_free(tx.get(lobby_keys.username(username), str), player)
        for key in account.login_keys():
            tx.delete(key)
        account.username, account.password_hash = username, hashed
        tx.put(lobby_keys.username(username), player)
        tx.put(lobby_keys.account(player), account)
        if before.password_hash not in (None, hashed):
            identities.revoke_tokens(tx, player, account.tokens.keys() - {keep_token})

    lobby.transact(work)


def replacing(new: str) -> Callable[[Transaction, str], None]:
    """For a player who has proved who they are in another way: a step that sets it, and signs every device out."""
    hashed = _off_the_loop(lambda: _HASHER.hash(_normal(new)))

    def replace(tx: Transaction, player: str) -> None:
        account = identities.account_of(tx, player)
        account.password_hash = hashed
        tx.put(lobby_keys.account(player), account)
        identities.revoke_tokens(tx, player, set(account.tokens))

    return replace


def confirm(lobby: Lobby, player: str, password: str | None) -> None:
    """For what a stolen token alone must not do. A player who has no password passes."""
    if (hashed := (lobby.get(lobby_keys.account(player), Account) or Account()).password_hash) is not None:
        forgive = quotas.count_sign_in(lobby, player)
        if not (password and _is_right(hashed, password)):
            raise _wrong_password()
        forgive()


def check(lobby: Lobby, username: str, password: str) -> Callable[[Transaction], str]:
    """Gives a step that names the player, provided that the password has not changed by then."""
    wrong = Unauthenticated("wrong_credentials", say("The username or the password is wrong."))
    forgive = quotas.count_sign_in(lobby, lobby_keys.username(username))
    player = lobby.get(lobby_keys.username(username), str) or ""
    hashed = (lobby.get(lobby_keys.account(player), Account) or Account()).password_hash
    # An unknown username takes as long as a known one.
    if not _is_right(hashed or _decoy_hash(), password) or hashed is None:
        raise wrong
    forgive()

    def player_in(tx: Transaction) -> str:
        if identities.account_of(tx, player).password_hash != hashed:
            raise wrong
        return player

    return player_in


def _wrong_password() -> Forbidden:
    return Forbidden("wrong_password", say("current_password is missing or wrong."))


def _require_free(holder: str | None, player: str) -> None:
    if holder not in (None, player):
        raise NotNow("username_taken", say("Another player has this username."))


def _is_right(hashed: str, password: str) -> bool:
    def verify() -> bool:
        try:
            return _HASHER.verify(hashed, _normal(password))
        except VerificationError:
            return False

    return _off_the_loop(verify)


def _normal(password: str) -> str:
    return unicodedata.normalize("NFKC", password)


def _off_the_loop(work: Callable[[], T]) -> T:
    outcome: T = _threads().apply(work)
    return outcome


@cache
def _threads() -> ThreadPool:
    """Their own, and few: a rush of sign-ins takes bounded memory, and holds up no other use of threads."""
    return ThreadPool(HASHING_THREADS)


@cache
def _decoy_hash() -> str:
    return _off_the_loop(lambda: _HASHER.hash(""))
