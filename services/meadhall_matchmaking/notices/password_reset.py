"""Resetting a forgotten password by a link to a verified address."""

from functools import partial

from meadhall.notices import links
from meadhall.notices.links import Link
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say, say_count
from meadhall_matchmaking.accounts import identities, passwords
from meadhall_matchmaking.notices import addresses, link_mail, notice_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

_BATCH = 100


def request(lobby: Lobby, address: str) -> None:
    """It does not look the address up, so neither the reply nor the time that it takes can tell if it is known."""
    link_mail.require_email(lobby)
    link_mail.count(lobby, "reset", address)
    lobby.transact(lambda tx: tx.write("SADD", notice_keys.RESET_REQUESTS, notice_keys.digest_of(address)))


def answer_requests(lobby: Lobby) -> None:
    for digest in lobby.store.redis.srandmember(notice_keys.RESET_REQUESTS, _BATCH):
        lobby.transact(partial(_answer, digest=digest.decode()))


def reset(lobby: Lobby, secret: str, password: str) -> tuple[str, str]:
    """Gives the player and their username. The new hash voids every link that was sent before."""
    lobby.transact(lambda tx: link_mail.follow(tx, secret, "reset", _stamp))  # a guess costs us no hashing
    replace_password = passwords.replacing(password)

    def work(tx: Transaction) -> tuple[str, str]:
        player = link_mail.follow(tx, secret, "reset", _stamp)
        replace_password(tx, player)
        tx.delete(links.key_of(secret))
        return player, identities.account_of(tx, player).username or ""

    return lobby.transact(work)


def _answer(tx: Transaction, digest: str) -> None:
    if tx.ask("SISMEMBER", notice_keys.RESET_REQUESTS, digest) != "1":
        return
    tx.write("SREM", notice_keys.RESET_REQUESTS, digest)
    site, lasts_s = link_mail.site_name(tx.lobby), tx.lobby.notices.reset_link_s
    for player in addresses.holders_of(tx, digest):
        identity, address = tx.get(keys.identity(player), Identity), addresses.of(tx, player)
        if identity and not identity.banned and address and (stamp := _stamp(tx, player)):
            username = identities.account_of(tx, player).username or ""
            words = [
                say("Reset your password for {site}", site=site),
                say("Somebody has asked to reset the password of {username} at {site}.", username=username, site=site),
                say("If that was not you, ignore this message. Your password stays as it is."),
                say_count(
                    "To choose a new one, open this link within {count} minute. It works once:",
                    "To choose a new one, open this link within {count} minutes. It works once:",
                    count=max(1, lasts_s // 60),
                ),
            ]
            link_mail.send(tx, address, Link(player, "reset", stamp, lasts_s), words)


def _stamp(tx: Transaction, player: str) -> str | None:
    address, hashed = addresses.verified(tx, player), identities.account_of(tx, player).password_hash
    return link_mail.stamp_of(address.id, hashed) if address and hashed else None
