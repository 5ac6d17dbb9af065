"""Flask, through its documented hooks, remembering what it would work out anew for every request."""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Request
from werkzeug.routing import MapAdapter

ROUTES_KEPT = 4096
_ROUTED_BY = (
    "PATH_INFO",
    "REQUEST_METHOD",
    "HTTP_HOST",
    "HTTP_CONNECTION",
    "HTTP_UPGRADE",
    "SCRIPT_NAME",
    "wsgi.url_scheme",
)


class FlaskApp(Flask):
    def __init__(self, name: str) -> None:
        super().__init__(name, static_folder=None)
        self.url_map.merge_slashes = False
        self.ensure_sync = cache(self.ensure_sync)  # type: ignore[method-assign]  # it inspects every hook and route
        self._adapters: dict[tuple[str | None, ...], MapAdapter] = {}

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """All the moves of a match go to one URL, which is then routed only once."""
        if request is None or request.environ.get("QUERY_STRING"):  # a query seldom comes twice, and may hold a ticket
            return super().create_url_adapter(request)
        key = tuple(map(request.environ.get, _ROUTED_BY))
        if (adapter := self._adapters.get(key)) is None and (adapter := super().create_url_adapter(request)):
            if len(self._adapters) >= ROUTES_KEPT:
                self._adapters.clear()
            adapter.match = _remembering(adapter.match)  # type: ignore[method-assign]
            self._adapters[key] = adapter
        return adapter


def _remembering(match: Callable[..., Any]) -> Callable[..., Any]:
    remembered = cache(match)

    def match_again(*given: Any, **named: Any) -> Any:
        rule, values = remembered(*given, **named)
        return rule, dict(values)  # a request may change its own

    return match_again
