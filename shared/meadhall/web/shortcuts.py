"""Takes the busiest routes past Flask's contexts, routing and response objects, which cost a fifth of a move.

A shortcut leads to the same work as its Flask route, through the same gates. Flask still words every error, and takes
any request with a query or an unusual path. It takes them all once somebody else has added a hook to the app.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask

from meadhall.web import conventions
from meadhall.web.runtime import Shortcut

_encode = msgspec.json.Encoder().encode


def hooks_of(app: Flask) -> list[object]:
    tables = (app.before_request_funcs, app.after_request_funcs, app.teardown_request_funcs)
    return [hook for table in tables for hooks in table.values() for hook in hooks]


def add_shortcut(
    app: Flask,
    shortcut: Shortcut,
    started: object,
    cors_headers: Callable[[str | None], Iterable[tuple[str, str]]],
    own_hooks: list[object],
) -> None:
    """`own_hooks` are those whose work the gates, `conventions.finish` and `cors_headers` do."""
    long_way, gates = app.wsgi_app, conventions.gates_of(app)
    skips_nothing = cache(lambda: hooks_of(app) == own_hooks)  # at the first request, after which Flask takes no hook
    path = re.compile(re.sub(r"<\w+>", r"([\\w-]+)", shortcut.rule), re.ASCII)

    def wsgi_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_plain = environ["REQUEST_METHOD"] == shortcut.method and not environ.get("QUERY_STRING")
        if not is_plain or (values := path.fullmatch(environ["PATH_INFO"])) is None or not skips_nothing():
            return long_way(environ, start_response)
        try:
            for gate in gates:
                gate(environ)
            body = _encode(shortcut.work(started, environ, *values.groups()))
        except Exception as error:
            with app.request_context(environ):
                return app.finalize_request(app.handle_user_exception(error))(environ, start_response)
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
        headers += cors_headers(environ.get("HTTP_ORIGIN"))
        start_response("200 OK", headers + conventions.finish(environ, shortcut.rule, 200))
        return (body,)

    app.wsgi_app = wsgi_app  # type: ignore[method-assign]
