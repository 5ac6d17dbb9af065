"""The settings of push and e-mail. `docs/people/notices.md` describes them."""

import re
from email.utils import parseaddr
from typing import Annotated, Literal

from msgspec import Meta

from meadhall.notices import push_services
from meadhall.settings import MIN_KEY_LENGTH, BadSetting, FromEnvironment

Seconds = Annotated[int, Meta(ge=0, le=10**7)]
_SITE = re.compile(r"https?://[A-Za-z0-9.:\[\]-]+/?")
_ADDRESS = re.compile(r"[!-?A-~]+@[A-Za-z0-9.-]+")


class NoticeSettings(FromEnvironment, frozen=True, kw_only=True):
    """Matchmaking and the workers must be given the same."""

    push: bool = True
    push_secret: str = ""
    push_services: tuple[str, ...] = ()
    push_contact: str = ""
    push_gap_s: Seconds = 15
    smtp_host: str = ""
    smtp_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_username: str = ""
    smtp_password: str = ""
    mail_from: str = ""
    mail_gap_s: Seconds = 3600
    public_url: str = ""
    reset_link_s: Annotated[int, Meta(ge=1, le=10**6)] = 3600
    notice_timeout_s: Annotated[float, Meta(gt=0, le=60)] = 10.0
    notice_retries_s: tuple[Seconds, ...] = (5, 30, 300, 1800, 7200)

    def __post_init__(self) -> None:
        if 0 < len(self.push_secret) < MIN_KEY_LENGTH:
            raise BadSetting(f"MEADHALL_PUSH_SECRET must have at least {MIN_KEY_LENGTH} characters.")
        if not all(map(push_services.is_origin, self.push_services)):
            raise BadSetting("MEADHALL_PUSH_SERVICES is wrong: each is an origin, such as https://*.push.example.com.")
        if self.push_contact and not self.push_contact.startswith(("mailto:", "https://")):
            raise BadSetting("MEADHALL_PUSH_CONTACT must begin with mailto: or https://.")
        if self.public_url and not _SITE.fullmatch(self.public_url):
            raise BadSetting("MEADHALL_PUBLIC_URL must be the site's address with no path: https://play.example.com.")
        if self.smtp_host:
            self._check_mail()

    def _check_mail(self) -> None:
        if not (self.mail_from and self.public_url):
            raise BadSetting("MEADHALL_MAIL_FROM and MEADHALL_PUBLIC_URL must be set when MEADHALL_SMTP_HOST is.")
        if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}", self.smtp_host):
            raise BadSetting("MEADHALL_SMTP_HOST must be a host's name alone. Its port goes in MEADHALL_SMTP_PORT.")
        if not (self.mail_from.isprintable() and _ADDRESS.fullmatch(self.sender[1])):
            raise BadSetting("MEADHALL_MAIL_FROM must be an address, such as: The Hall <hall@example.com>.")
        if bool(self.smtp_username) != bool(self.smtp_password):
            raise BadSetting("MEADHALL_SMTP_USERNAME and MEADHALL_SMTP_PASSWORD go together.")
        if not (self.smtp_username + self.smtp_password).isascii():
            raise BadSetting("MEADHALL_SMTP_USERNAME and MEADHALL_SMTP_PASSWORD must be in ASCII.")

    @property
    def has_push(self) -> bool:
        return self.push and bool(self.push_secret)

    @property
    def has_email(self) -> bool:
        return bool(self.smtp_host)

    @property
    def is_on(self) -> bool:
        return self.has_push or self.has_email

    @property
    def site(self) -> str:
        return self.public_url.rstrip("/")

    @property
    def sender(self) -> tuple[str, str]:
        """A name, which may be empty, and an address."""
        return parseaddr(self.mail_from)
