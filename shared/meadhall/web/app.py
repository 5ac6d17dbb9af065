"""Builds the Flask app of a process from the services that it runs."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from flask_cors import CORS, cross_origin
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.proxy_fix import ProxyFix

from meadhall.web import conventions, problems
from meadhall.web.bodies import FastJson, json_reply
from meadhall.web.callers import proves_internal
from meadhall.web.limits import install_limits
from meadhall.web.runtime import Runtime, Service
from meadhall.web.shortcuts import add_shortcut, hooks_of

REQUEST_SECONDS = conventions.REQUEST_SECONDS
_EXPOSED = ["ETag", "Location", "Retry-After", "X-Next-Cursor", "X-Request-Id", "X-Server-Time"]


def create_app(services: Sequence[Service], runtime: Runtime) -> Flask:
    def hide_internal_routes(environ: WSGIEnvironment) -> None:
        if environ["PATH_INFO"].lstrip("/").startswith("internal/") and not proves_internal(environ, runtime.settings):
            raise NotFound

    app = Flask("meadhall", static_folder=None)
    app.json = FastJson(app)
    app.url_map.merge_slashes = False
    app.extensions[Runtime.__qualname__] = runtime
    app.register_error_handler(Exception, problems.answer)
    conventions.add_gate(app, conventions.begin)
    conventions.add_gate(app, hide_internal_routes)
    app.after_request(_finish)
    install_limits(app, runtime)
    app.add_url_rule("/healthz", "healthz", lambda: json_reply({"status": "alive"}))
    app.add_url_rule("/metrics", "metrics", lambda: Response(generate_latest(), content_type=CONTENT_TYPE_LATEST))
    cors_headers = _allow_origins(app, list(runtime.settings.cors_origins))
    own_hooks = hooks_of(app)
    runtime.start()
    for service in services:
        started = service.start(runtime)
        app.extensions[type(started).__qualname__] = started
        for blueprint in service.blueprints:
            app.register_blueprint(blueprint)
        for shortcut in service.shortcuts:
            add_shortcut(app, shortcut, started, cors_headers, own_hooks)
    if runtime.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=runtime.settings.trusted_proxies)  # type: ignore[method-assign]
    return app


def _allow_origins(app: Flask, origins: list[str]) -> Callable[[str | None], Sequence[tuple[str, str]]]:
    """Gives the headers that Flask's replies to an origin now get."""
    if not origins:
        return lambda _: ()
    CORS(app, origins=origins, expose_headers=_EXPOSED, max_age=7200)
    empty_reply = cross_origin(origins=origins, expose_headers=_EXPOSED)(lambda: "")

    @lru_cache(maxsize=64)
    def headers_for(origin: str | None) -> Sequence[tuple[str, str]]:
        with app.test_request_context(environ_overrides={} if origin is None else {"HTTP_ORIGIN": origin}):
            return [header for header in empty_reply().headers if not header[0].startswith("Content-")]

    return headers_for


def _finish(response: Response) -> Response:
    rule = request.url_rule
    response.headers.extend(conventions.finish(request.environ, rule.rule if rule else "", response.status_code))
    return response
