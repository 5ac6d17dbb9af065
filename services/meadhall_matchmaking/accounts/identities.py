"""Players and their tokens. The `Identity` is what every service reads; the `Account` is matchmaking's alone."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meadhall.errors import NotFound, Unauthenticated
from meadhall.formats import format_field
from meadhall.players import tokens
from meadhall.players.directory import DELETED_NAME, Identity
from meadhall.streams import keys
from meadhall.streams.messages import PlayerChanged
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import name_index
from meadhall_matchmaking.storage import lobby_keys, push_subscriptions
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

MOST_TOKENS = 100


class TokenNote(Struct, frozen=True):
    created_at: int
    label: str | None = None


class Account(Struct, kw_only=True, omit_defaults=True):
    tokens: dict[str, TokenNote] = {}
    """Oldest first."""
    username: str | None = None
    password_hash: str | None = None
    issuer: str | None = None
    subject: str | None = None
    """With `issuer`, who the operator's own login says that this is."""
    chose_name: bool = False
    """Whether such a player has typed their name, rather than got it from the login."""
    format: int = format_field()

    def login_keys(self) -> list[str]:
        """The keys that lead from a login to this player."""
        by_name = [lobby_keys.username(self.username)] if self.username else []
        return by_name + ([lobby_keys.subject(self.issuer, self.subject)] if self.issuer and self.subject else [])


def register(tx: Transaction, name: str, is_bot: bool = False) -> str:
    player = tokens.new_player_id()
    _write(tx, None, Identity(id=player, revision=1, created_at=tx.now, name=name, is_bot=is_bot))
    tx.put(lobby_keys.account(player), Account())
    return player


def active_identity(tx: Transaction, player: str) -> Identity:
    """Also keeps the transaction from landing after the player's deletion or ban."""
    identity = tx.get(keys.identity(player), Identity)
    if identity is None or identity.deleted:
        raise Unauthenticated("invalid_token", say("This player has been deleted."))
    tokens.require_not_banned(identity)
    return identity


def other_identity(tx: Transaction, player: str) -> Identity:
    """Of somebody whom the caller names."""
    identity = tx.get(keys.identity(player), Identity) if keys.is_player_id(player) else None
    if identity is None or identity.deleted:
        raise NotFound("player_not_found", say("There is no such player."))
    return identity


def account_of(tx: Transaction, player: str) -> Account:
    return tx.get(lobby_keys.account(player), Account) or Account()


def issue_token(tx: Transaction, player: str, label: str | None = None) -> str:
    """Past `MOST_TOKENS`, the oldest makes room: signing in must always be possible."""
    identity, account, new = active_identity(tx, player), account_of(tx, player), tokens.new_token(player)
    account.tokens = dict([*account.tokens.items(), (new.id, TokenNote(tx.now, label))][-MOST_TOKENS:])
    _set_tokens(tx, identity, account, identity.tokens | {new.id: new.hash})
    return new.token


def ids_in(token: str) -> tuple[str, str]:
    """The player's, and the token's own."""
    _, player, token_id, _ = token.split(".")
    return player, token_id


def revoke_tokens(tx: Transaction, player: str, token_ids: set[str]) -> None:
    identity, account = active_identity(tx, player), account_of(tx, player)
    if token_ids & identity.tokens.keys():
        account.tokens = {token_id: note for token_id, note in account.tokens.items() if token_id not in token_ids}
        _set_tokens(tx, identity, account, identity.tokens)
        push_subscriptions.drop_of_tokens(tx, player, token_ids)


def rename(tx: Transaction, player: str, name: str) -> None:
    if (identity := active_identity(tx, player)).name != name:
        revise(tx, identity, name=name)
    if (account := account_of(tx, player)).subject is not None and not account.chose_name:
        tx.put(lobby_keys.account(player), replace(account, chose_name=True))


def set_language(tx: Transaction, player: str, language: str | None) -> None:
    active_identity(tx, player)
    if language is None:
        tx.delete(lobby_keys.language(player))
    else:
        tx.put(lobby_keys.language(player), language)


def language_of(lobby: Lobby, player: str) -> str | None:
    """As the player chose it. The server may have lost that catalogue since."""
    return lobby.get(lobby_keys.language(player), str)


def erase(tx: Transaction, player: str) -> None:
    """Leaves an identity with no name, so that the player's matches stay, anonymised."""
    identity = active_identity(tx, player)
    for key in (*account_of(tx, player).login_keys(), lobby_keys.account(player), lobby_keys.ratings(player)):
        tx.delete(key)
    tx.write("DEL", lobby_keys.inbox(player), lobby_keys.finished_of(player), lobby_keys.language(player))
    revise(tx, identity, name=DELETED_NAME, deleted=True, tokens={})
    tx.schedule(player, tx.now)
    resign_if_deleted(tx, player)


def resign_if_deleted(tx: Transaction, player: str) -> None:
    """Leaves it to `resignations.py`."""
    if (identity := tx.get(keys.identity(player), Identity)) is not None and identity.deleted:
        tx.write("HINCRBY", lobby_keys.LEAVERS, player, 1)


def revise(tx: Transaction, identity: Identity, **changes: Any) -> None:
    _write(tx, identity, replace(identity, revision=identity.revision + 1, **changes))


def announce(tx: Transaction, identity: Identity) -> None:
    changed = PlayerChanged(
        player=identity.id,
        revision=identity.revision,
        at=tx.now,
        created_at=identity.created_at,
        name=identity.name,
        is_bot=identity.is_bot,
        banned=identity.banned,
        deleted=identity.deleted,
    )
    tx.send(keys.LOBBY_EVENTS, changed)


def _write(tx: Transaction, before: Identity | None, identity: Identity) -> None:
    name_index.update(tx, before, identity)
    tx.put(keys.identity(identity.id), identity)
    announce(tx, identity)


def _set_tokens(tx: Transaction, identity: Identity, account: Account, hashes: dict[str, str]) -> None:
    tx.put(lobby_keys.account(identity.id), account)
    revise(tx, identity, tokens={token_id: hashes[token_id] for token_id in account.tokens})
