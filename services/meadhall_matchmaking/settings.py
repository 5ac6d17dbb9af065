"""Matchmaking's own settings. `docs/matchmaking.md` describes them."""

import re
from pathlib import Path
from typing import Annotated

from cryptography.hazmat.primitives.serialization import load_pem_public_key
from msgspec import Meta

from meadhall.settings import MIN_KEY_LENGTH, BadSetting, FromEnvironment, Most
from meadhall_matchmaking.issuers import spellings_of

Seconds = Annotated[int, Meta(ge=1, le=10**9)]
DAY_S = 24 * 3600


class LobbySettings(FromEnvironment, frozen=True, kw_only=True):
    guests: bool = True
    live_table_expiry_s: Seconds = 1800
    table_expiry_s: Seconds = 7 * DAY_S
    live_ticket_lapse_s: Seconds = 30
    ticket_lapse_s: Seconds = 7 * DAY_S
    rating_window: Annotated[float, Meta(ge=0)] = 200.0
    rating_window_growth: Annotated[float, Meta(ge=0)] = 50.0
    deadline_warning_s: Seconds = 6 * 3600
    lobby_history_s: Seconds = 7 * DAY_S
    lobby_recent_s: Seconds = 600
    chat_history_s: Seconds = 30 * DAY_S
    tournament_history_s: Seconds = 90 * DAY_S


class Quotas(FromEnvironment, frozen=True, kw_only=True):
    rate_limits: bool = True
    limit_registrations: Most = 2000
    limit_sign_ins: Most = 10
    limit_open_tables: Most = 50
    limit_tickets: Most = 20
    limit_bot_matches: Most = 100
    limit_running_matches: Most = 500
    limit_messages: Most = 60
    limit_invitations: Most = 100
    limit_exports: Most = 10
    limit_tournaments: Most = 20


class JwtSettings(FromEnvironment, frozen=True, kw_only=True):
    """The operator's own login, whose JWTs can be exchanged for tokens."""

    jwt_issuers: tuple[str, ...] = ()
    jwt_audience: str = ""
    jwt_secret: str = ""
    jwt_public_key_file: str = ""
    jwt_jwks_url: str = ""
    jwt_name_claim: str = "name"

    def __post_init__(self) -> None:
        if sum(map(bool, (self.jwt_secret, self.jwt_public_key_file, self.jwt_jwks_url))) != bool(self.jwt_issuers):
            raise BadSetting(
                "MEADHALL_JWT_ISSUERS goes with exactly one of "
                "MEADHALL_JWT_SECRET, MEADHALL_JWT_PUBLIC_KEY_FILE and MEADHALL_JWT_JWKS_URL."
            )
        if 0 < len(self.jwt_secret) < MIN_KEY_LENGTH:
            raise BadSetting(f"MEADHALL_JWT_SECRET must have at least {MIN_KEY_LENGTH} characters.")
        if self.jwt_jwks_url and not self.jwt_jwks_url.startswith(("https://", "http://")):
            raise BadSetting("MEADHALL_JWT_JWKS_URL must be an http:// or https:// URL.")
        if self.jwt_jwks_url:
            self.key_set_urls()
        if self.jwt_public_key_file:
            try:
                load_pem_public_key(Path(self.jwt_public_key_file).read_bytes())
            except (OSError, ValueError):
                raise BadSetting("MEADHALL_JWT_PUBLIC_KEY_FILE must name a readable public key in PEM.") from None

    def issuers(self) -> list[str]:
        return [spelling for issuer in self.jwt_issuers for spelling in spellings_of(issuer)]

    def audiences(self) -> list[str]:
        """The whole text is one too, since an audience may have a comma in it."""
        return [audience for part in (self.jwt_audience, *self.jwt_audience.split(",")) if (audience := part.strip())]

    def key_set_urls(self) -> dict[str, str]:
        """By issuer, in each of its spellings."""
        urls = re.split(r"\s*,\s*(?=https?://)", self.jwt_jwks_url)
        logins = [spellings_of(issuer) for issuer in self.jwt_issuers]
        if len(urls) != len(logins):
            logins = list(dict.fromkeys(logins))
        if len(urls) == 1:
            urls *= len(logins)
        if len(urls) != len(logins):
            raise BadSetting("MEADHALL_JWT_JWKS_URL must have one URL, or one for each of MEADHALL_JWT_ISSUERS.")
        return {issuer: url for spellings, url in zip(logins, urls, strict=True) for issuer in spellings}
