"""The origins of `MEADHALL_CORS_ORIGINS`, spelled as a browser sends them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv6Address

from meadhall.settings import BadSetting

_LABEL = r"[a-z0-9_-]+"
_ORIGIN = re.compile(
    rf"(?P<scheme>[a-z][a-z0-9+.-]*)://"
    rf"(?:(?P<wildcard>\*\.)?(?P<name>{_LABEL}(?:\.{_LABEL})*\.?)|\[(?P<address>[0-9a-f:.]+)\])"
    r"(?::(?P<port>[0-9]{1,5}))?/?"
)
_DEFAULT_PORTS = {"http": 80, "https": 443}


def allowed_origins(entries: Iterable[str]) -> list[str | re.Pattern[str]]:
    """For flask-cors, which takes any text with a `*` or a bracket for a regular expression, and matches its start."""
    return [entry if entry in ("*", "null") else _allowed(entry) for entry in entries]


def is_allowed(origin: str, entries: Iterable[str]) -> bool:
    return any(
        allowed in ("*", origin.lower()) if isinstance(allowed, str) else allowed.match(origin)
        for allowed in allowed_origins(entries)
    )


def _allowed(entry: str) -> str | re.Pattern[str]:
    parts = _ORIGIN.fullmatch(entry.lower()) if entry.isascii() else None
    if parts is None or not (host := _host(parts)) or not 0 < int(parts["port"] or 1) <= 65535:
        raise BadSetting(
            f"MEADHALL_CORS_ORIGINS is wrong: {entry[:100]!r} is no origin. Each needs a scheme and a host in ASCII, "
            "as in https://example.com:8443. It has no path, and * stands only for subdomains, as in "
            "https://*.example.com, or alone for all."
        )
    scheme, port = parts["scheme"], int(parts["port"] or 0)
    place = host if port in (0, _DEFAULT_PORTS.get(scheme)) else f"{host}:{port}"
    if not (parts["wildcard"] or parts["address"]):
        return f"{scheme}://{place}"
    subdomains = rf"(?:{_LABEL}\.)+" if parts["wildcard"] else ""
    return re.compile(rf"{re.escape(scheme)}://{subdomains}{re.escape(place)}\Z", re.ASCII | re.IGNORECASE)


def _host(parts: re.Match[str]) -> str | None:
    if parts["address"]:
        with suppress(ValueError):
            return f"[{IPv6Address(parts['address'])}]"
    return parts["name"]
