"""Redis URLs: those of redis-py, and `redis+sentinel://:PASSWORD@HOST:PORT,HOST:PORT/NAME/DB`."""

import re
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from meadhall.settings import BadSetting

TIMEOUT_S = 2.0
SENTINEL_PORT = 26379
OPTIONS: dict[str, Any] = {
    "socket_timeout": TIMEOUT_S,
    "socket_connect_timeout": TIMEOUT_S,
    "retry": Retry(NoBackoff(), 0),
    "protocol": 2,
}
Address = tuple[str, int]

_SENTINEL_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<login>[^@]*@)?(?P<hosts>[^/]+)/(?P<name>[^/?]+)(?P<rest>.*)"
)


class Target(NamedTuple):
    options: dict[str, Any]
    """For a pool of connections, with its `connection_class`."""
    sentinels: tuple[Address, ...] = ()
    master_name: str = ""
    sentinel_password: str | None = None


def parse(url: str, setting: str) -> Target:
    try:
        if (found := _SENTINEL_URL.fullmatch(url)) is None:
            return Target(_options(url))
        options = _options(f"{found['scheme']}://{found['login'] or ''}{found['name']}{found['rest']}")
        password = options.pop("sentinel_password", options.get("password"))
        return Target(options, tuple(map(_address, found["hosts"].split(","))), found["name"], password)
    except ValueError:
        # Without the cause, which may quote the password.
        raise BadSetting(
            f"{setting} is wrong: it must be redis://:PASSWORD@HOST:PORT/DB or "
            "redis+sentinel://:PASSWORD@HOST:PORT,HOST:PORT/NAME/DB, with rediss for TLS."
        ) from None


def _options(url: str) -> dict[str, Any]:
    options = {"connection_class": redis.Connection} | OPTIONS | parse_url(url)  # type: ignore[no-untyped-call]
    if "ssl_cert_reqs" in options:  # Celery's own spelling is CERT_REQUIRED
        options["ssl_cert_reqs"] = options["ssl_cert_reqs"].lower().removeprefix("cert_")
    return dict(options)


def _address(text: str) -> Address:
    parts = urlsplit(f"//{text}")
    if not parts.hostname:
        raise ValueError(text)
    return parts.hostname, parts.port or SENTINEL_PORT
