"""A player's e-mail address. Nothing but the request to verify it goes there until its owner has."""

import hmac
import secrets

from msgspec import Struct
from msgspec.structs import replace

from meadhall.errors import NotNow
from meadhall.formats import format_field
from meadhall.notices import links
from meadhall.notices.destinations import Address, address_key
from meadhall.notices.links import Link
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import identities, passwords
from meadhall_matchmaking.notices import choices, link_mail, marks, notice_keys
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

MOST_HOLDERS = 5
"""A household may share an address. If one account could take it from another, a stranger's link would do harm."""
REPEAT_MS = 60_000
"""Within this time the same request is taken for a repeat, and sends nothing."""


class Holders(Struct, frozen=True):
    players: list[str] = []
    format: int = format_field()


def of(reader: Lobby | Transaction, player: str) -> Address | None:
    return reader.get(address_key(player), Address)


def verified(tx: Transaction, player: str) -> Address | None:
    return address if (address := of(tx, player)) and address.verified else None


def holders_of(tx: Transaction, digest: str) -> list[str]:
    return (tx.get(notice_keys.holders(digest), Holders) or Holders()).players


def give(lobby: Lobby, player: str, typed: str, password: str | None, language: str) -> Address:
    """It takes the password, since whoever reads the address can reset that."""
    link_mail.require_email(lobby)
    passwords.confirm(lobby, player, password)
    if standing := lobby.transact(lambda tx: _standing(tx, player, typed)):
        return standing
    link_mail.count(lobby, "verify", typed, player)
    return lobby.transact(lambda tx: _standing(tx, player, typed) or _ask(tx, player, typed, language))


def verify(tx: Transaction, secret: str) -> Address:
    """Following the link again changes nothing."""
    player = link_mail.follow(tx, secret, "verify", _stamp)
    if (address := of(tx, player)) is None:
        raise link_mail.void_link()
    if not address.verified:
        digest = notice_keys.digest_of(address.address)
        if len(holders := holders_of(tx, digest)) >= MOST_HOLDERS:
            raise NotNow("address_full", say("At most {most} accounts may share an address.", most=MOST_HOLDERS))
        tx.put(notice_keys.holders(digest), Holders([*holders, player]))
        tx.put(address_key(player), address := replace(address, verified=True))
        marks.open_channel(tx, player, "email")
    return address


def remove(tx: Transaction, player: str) -> None:
    if (address := of(tx, player)) is None:
        return
    tx.delete(address_key(player))
    digest = notice_keys.digest_of(address.address)
    if others := [holder for holder in holders_of(tx, digest) if holder != player]:
        tx.put(notice_keys.holders(digest), Holders(others))
    else:
        tx.delete(notice_keys.holders(digest))


def require_unsubscriber(tx: Transaction, token: str) -> str:
    player = token.partition(".")[0]
    address = of(tx, player) if keys.is_player_id(player) else None
    signed = links.unsubscribe_tokens(tx.lobby.store, tx.lobby.notices, player, address.id) if address else []
    if not any(hmac.compare_digest(one.encode(), token.encode()) for one in signed):
        raise link_mail.void_link()
    return player


def unsubscribe(tx: Transaction, token: str) -> None:
    """From all notices. The address stays, for resetting a password."""
    choices.unsubscribe(tx, require_unsubscriber(tx, token))


def _standing(tx: Transaction, player: str, typed: str) -> Address | None:
    address = of(tx, player)
    is_same = address and address.address == typed
    return address if address and is_same and (address.verified or tx.now - address.asked_at < REPEAT_MS) else None


def _ask(tx: Transaction, player: str, typed: str, language: str) -> Address:
    identities.active_identity(tx, player)
    before = of(tx, player)
    # The links that were sent to the same address stay good.
    its_id = before.id if before and before.address == typed else secrets.token_hex(8)
    remove(tx, player)
    tx.put(address_key(player), address := Address(id=its_id, address=typed, asked_at=tx.now))
    site = link_mail.site_name(tx.lobby)
    words = [  # with nothing that the player typed, since the address may be a stranger's
        say("Confirm your address for {site}", site=site),
        say("Somebody has given this address for their account at {site}.", site=site),
        say("If that was not you, ignore this message. You will get no notices."),
        say("To confirm it, open this link within a day:"),
    ]
    link_mail.send(tx, address, Link(player, "verify", link_mail.stamp_of(its_id), DAY_S), words, language)
    return address


def _stamp(tx: Transaction, player: str) -> str | None:
    return link_mail.stamp_of(address.id) if (address := of(tx, player)) else None
