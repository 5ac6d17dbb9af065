"""Builds the Flask app of a process from the services that it runs."""

from collections.abc import Sequence

import structlog
from flask import Flask, Response, request
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.proxy_fix import ProxyFix

from meadhall.engine.registry import game_ids
from meadhall.hosting import component_edits
from meadhall.origins import allowed_origins
from meadhall.runtime import Runtime
from meadhall.web import compression, conventions, problems
from meadhall.web.authentication import proves_internal
from meadhall.web.flask_app import FlaskApp
from meadhall.web.language import offered_by
from meadhall.web.limits import install_limits
from meadhall.web.replies import FastJson, json_reply
from meadhall.web.services import Service

_EXPOSED = ["Content-Language", "ETag", "Location", "Retry-After", "X-Next-Cursor", "X-Request-Id", "X-Server-Time"]
log = structlog.get_logger()


def create_app(services: Sequence[Service], runtime: Runtime) -> Flask:
    app, settings = FlaskApp("meadhall"), runtime.settings
    app.json = FastJson(app)
    app.extensions[Runtime.__qualname__] = runtime
    app.register_error_handler(Exception, problems.answer)
    app.after_request(compression.compress)  # Flask calls these hooks in reverse, so this one last

    @app.before_request
    def hide_internal_routes() -> None:
        environ = request.environ
        if environ["PATH_INFO"].lstrip("/").startswith("internal/") and not proves_internal(environ, settings):
            raise NotFound

    install_limits(app, runtime)
    app.add_url_rule("/healthz", "healthz", lambda: json_reply({"status": "alive"}))
    app.add_url_rule("/metrics", "metrics", lambda: Response(generate_latest(), content_type=CONTENT_TYPE_LATEST))
    if settings.cors_origins:
        _allow_origins(app, settings.cors_origins)
    if settings.components_dir:
        _warn_of_unused_edits(settings.components_dir)
    runtime.start()
    for service in services:
        started = service.start(runtime)
        app.extensions |= {type(part).__qualname__: part for part in (started, *service.more(started))}
        for blueprint in service.blueprints:
            app.register_blueprint(blueprint)
    app.wsgi_app = conventions.around(app.wsgi_app, offered_by(settings))  # type: ignore[method-assign, assignment]
    if settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.trusted_proxies)  # type: ignore[method-assign]
    return app


def _warn_of_unused_edits(folder: str) -> None:
    """Not refused: another service's image may have that game."""
    if not (edits := component_edits(folder)):  # which is what Docker makes of a mistyped mount
        log.warning("MEADHALL_COMPONENTS_DIR has no <game>.toml; is it mounted?", folder=folder)
    for name in edits.keys() - set(game_ids()):
        log.warning("a file in MEADHALL_COMPONENTS_DIR names no installed game", file=edits[name].name)


def _allow_origins(app: Flask, origins: Sequence[str]) -> None:
    CORS(app, origins=allowed_origins(origins), expose_headers=_EXPOSED, max_age=7200, vary_header=False)

    @app.after_request
    def vary_by_origin(response: Response) -> Response:
        """Also a reply that admits nobody, or a cache would give it to an origin that is allowed."""
        response.vary.add("Origin")
        return response
