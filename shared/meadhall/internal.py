"""Calls from one service to another's `/internal` routes, proved by the shared secret key."""

import hmac
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from meadhall.logs import request_id
from meadhall.settings import Settings
from meadhall.streams.store import Unavailable

HEADER = "X-Meadhall-Internal"
TIMEOUT_S = (1.0, 3.0)


def derived_key(secret_key: str, purpose: str) -> str:
    return hmac.new(secret_key.encode(), purpose.encode(), "sha256").hexdigest()


class InternalClient:
    """Raises `Unavailable` while the other service cannot answer; any other reply is the caller's to judge."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = requests.Session()
        self._session.trust_env = False  # these calls carry secrets, and must not go to a proxy
        self._session.headers[HEADER] = derived_key(settings.secret_keys[0], "internal")
        self._session.mount("http://", HTTPAdapter(pool_connections=32, pool_maxsize=32))

    def rules(self, game: str, method: str, path: str, **request: Any) -> requests.Response:
        separate = self._settings.separate_games
        service = "others" if separate and game not in separate else game
        return self._call(method, self._settings.rules_url.replace("{game}", service) + path, **request)

    def stats(self, method: str, path: str, **request: Any) -> requests.Response:
        return self._call(method, self._settings.stats_url + path, **request)

    def _call(self, method: str, url: str, **request: Any) -> requests.Response:
        headers = {"X-Request-Id": request_id.get(), **request.pop("headers", {})}
        timeout = request.pop("timeout", TIMEOUT_S)
        try:
            reply = self._session.request(method, url, headers=headers, timeout=timeout, **request)
        except requests.RequestException as error:
            raise Unavailable(f"{url} does not answer ({type(error).__name__})") from error
        if reply.status_code in (502, 503, 504):
            raise Unavailable(f"{url} answers {reply.status_code}")
        return reply
