"""Sends one e-mail, in plain text, through the operator's SMTP server."""

import smtplib
import ssl
from contextlib import closing, suppress
from email import policy
from email.headerregistry import Address as Mailbox
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from meadhall import formats
from meadhall.notices import destinations, links
from meadhall.notices.destinations import Address
from meadhall.notices.outbox import Mail
from meadhall.notices.settings import NoticeSettings
from meadhall.streams.store import Store
from meadhall_workers.notices.outcomes import Failure

_USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_POLICY = policy.SMTP.clone(refold_source="none")
"""Leaves raw headers as they are. A long URL would otherwise be folded into encoded words, which no client follows."""


def send(settings: NoticeSettings, store: Store, player: str, mail: Mail) -> Failure | None:
    stored = store.redis.get(destinations.address_key(player))
    if stored is None or (to := formats.read(stored, Address)).id != mail.address_id:
        return None
    message = _message(settings, store, player, to, mail).as_bytes()
    try:
        with closing(_connect(settings)) as server:
            _secure(settings, server)
            server.sendmail(settings.sender[1], [to.address], message)
            with suppress(OSError):  # it has been taken, and must not be sent again
                server.quit()
    except smtplib.SMTPRecipientsRefused as refusal:
        code, _ = refusal.recipients[to.address]
        return Failure(f"the recipient is refused with {code}", is_final=code >= 500)
    except smtplib.SMTPResponseException as refusal:
        # A refused login or sender is for the operator to mend, perhaps before the next attempt.
        is_final = isinstance(refusal, smtplib.SMTPDataError) and refusal.smtp_code >= 500
        return Failure(f"{type(refusal).__name__} {refusal.smtp_code}", is_final)
    except OSError as error:
        return Failure(f"{type(error).__name__}: {error}")
    return None


def _connect(settings: NoticeSettings) -> smtplib.SMTP:
    place = settings.smtp_host, settings.smtp_port or _USUAL_PORTS[settings.smtp_security], _domain(settings)
    if settings.smtp_security == "tls":
        return smtplib.SMTP_SSL(*place, timeout=settings.notice_timeout_s, context=ssl.create_default_context())
    return smtplib.SMTP(*place, timeout=settings.notice_timeout_s)


def _secure(settings: NoticeSettings, server: smtplib.SMTP) -> None:
    if settings.smtp_security == "starttls":
        server.starttls(context=ssl.create_default_context())
    if settings.smtp_username:
        server.login(settings.smtp_username, settings.smtp_password)


def _domain(settings: NoticeSettings) -> str:
    return settings.sender[1].rpartition("@")[2]


def _message(settings: NoticeSettings, store: Store, player: str, to: Address, mail: Mail) -> EmailMessage:
    message, (name, sender) = EmailMessage(_POLICY), settings.sender
    message["From"] = Mailbox(name, addr_spec=sender)
    message.set_raw("To", to.address)  # parsed, an address that looks like an encoded word would be decoded
    message["Subject"] = mail.subject
    message["Date"] = formatdate(usegmt=True)
    message.set_raw("Message-ID", make_msgid(domain=_domain(settings)))
    message["Auto-Submitted"] = "auto-generated"
    page: str
    if mail.link:
        page, token = mail.link.purpose, links.issue(store, mail.link)
    else:
        page, token = "unsubscribe", links.unsubscribe_tokens(store, settings, player, to.id)[0]
        message.set_raw("List-Unsubscribe", f"<{settings.site}/v1/email/unsubscribe?token={token}>")
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    # After the #, a secret reaches no server's log.
    message.set_content(f"{mail.text}\n{settings.site}/#/email/{page}?token={token}\n", cte="quoted-printable")
    message["Content-Language"] = mail.language
    return message
