"""Mail with a link that proves who reads it."""

import hashlib
from collections.abc import Callable
from urllib.parse import urlsplit

from meadhall.errors import Gone, LimitReached, NotNow
from meadhall.notices import links, outbox
from meadhall.notices.destinations import Address
from meadhall.notices.links import Link, Purpose
from meadhall.notices.outbox import Mail, Notice
from meadhall.players.tokens import caller_address
from meadhall.streams import window_counters
from meadhall.text.phrases import Phrase, say
from meadhall.translations.choice import chosen
from meadhall.translations.languages import languages, translator
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

TO_AN_ADDRESS_AN_HOUR = 3
TO_AN_ADDRESS_A_DAY = 10
BY_A_PLAYER_AN_HOUR = 10
FROM_A_NETWORK_AN_HOUR = 60
_HOUR_S = 3600


def require_email(lobby: Lobby) -> None:
    if not lobby.notices.has_email:
        raise NotNow("email_off", say("This server sends no e-mail."))


def count(lobby: Lobby, purpose: Purpose, address: str, player: str | None = None) -> None:
    """Whether or not the address is known. Its own limits hold even without `rate_limits`: they protect strangers."""
    local, _, domain = address.lower().rpartition("@")
    mailbox = f"{local.partition('+')[0].replace('.', '')}@{domain}"  # many hosts take all such spellings for one
    hourly = {f"{purpose} mail to {mailbox}": TO_AN_ADDRESS_AN_HOUR}
    if lobby.quotas.rate_limits:
        hourly[f"mail from {caller_address.get()}"] = FROM_A_NETWORK_AN_HOUR
        hourly |= {f"mail by {player}": BY_A_PLAYER_AN_HOUR} if player else {}
    daily = {f"a day's {purpose} mail to {mailbox}": TO_AN_ADDRESS_A_DAY}
    for allowed, window_s in ((hourly, _HOUR_S), (daily, DAY_S)):
        if wait_s := window_counters.count(lobby.store, allowed, window_s):
            raise LimitReached("emails", say("Too many e-mails have been asked for. Try again later."), wait_s)


def stamp_of(*facts: str) -> str:
    return hashlib.sha256(" ".join(facts).encode()).hexdigest()


def send(tx: Transaction, to: Address, link: Link, words: list[Phrase], usual_language: str = "") -> None:
    """`words` are the subject, and then the paragraphs, which lead up to the link."""
    language = chosen(identities.language_of(tx.lobby, link.player) or usual_language, languages())
    subject, *paragraphs = map(translator(language).render, words)
    notice = Notice(topic=link.purpose, at=tx.now, mail=Mail(to.id, language, subject, "\n\n".join(paragraphs), link))
    place = outbox.place_of_mail(link.player, link.purpose, has_link=True)
    for command in outbox.commands_to_send(tx.lobby.notices, place, notice):
        tx.write(*command)


def site_name(lobby: Lobby) -> str:
    return urlsplit(lobby.notices.site).netloc


def follow(tx: Transaction, secret: str, purpose: Purpose, stamp_now: Callable[[Transaction, str], str | None]) -> str:
    """The player for whom the link was made, provided that it still holds."""
    link = tx.get(links.key_of(secret), Link)
    if link is None or link.purpose != purpose or link.stamp != stamp_now(tx, link.player):
        raise void_link()
    identities.active_identity(tx, link.player)
    return link.player


def void_link() -> Gone:
    return Gone("link_void", say("This link has expired, or has already been used."))
