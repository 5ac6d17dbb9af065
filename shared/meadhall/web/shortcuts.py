"""Takes the busiest routes past Flask's contexts, routing and response objects, which cost a fifth of a move.

A shortcut leads to the same work as its Flask route, through the same gates. Flask still words every error, and takes
any request with a query or an unusual path.
"""

import re
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask

from meadhall.web import conventions
from meadhall.web.runtime import Shortcut

_encode = msgspec.json.Encoder().encode


def add_shortcut(
    app: Flask, shortcut: Shortcut, started: object, cors_headers: Callable[[str | None], Iterable[tuple[str, str]]]
) -> None:
    long_way, gates = app.wsgi_app, conventions.gates_of(app)
    path = re.compile(re.sub(r"<\w+>", r"([\\w-]+)", shortcut.rule), re.ASCII)

    def wsgi_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_plain = environ["REQUEST_METHOD"] == shortcut.method and not environ.get("QUERY_STRING")
        if not is_plain or (values := path.fullmatch(environ["PATH_INFO"])) is None:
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
