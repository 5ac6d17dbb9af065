"""The OpenAPI document, and a page that shows it with no outside help."""

import importlib
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import msgspec
from flask import Blueprint, Response, send_from_directory

from meadhall.runtime import Runtime
from meadhall.web.openapi import describe
from meadhall.web.services import current
from meadhall_gateway.web.server import MODULES

PAGE = Path(__file__).with_name("docs_page")
POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

blueprint = Blueprint("documentation", __name__)


class Documentation:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @cached_property
    def openapi(self) -> bytes:
        services = [importlib.import_module(module).SERVICE for module in MODULES.values()]
        return msgspec.json.encode(describe(services, self._runtime))


@blueprint.get("/openapi.json")
def get_openapi() -> Response:
    return Response(current(Documentation).openapi, content_type="application/json")


@blueprint.get("/docs")
def get_page() -> Response:
    page = send_from_directory(PAGE, "index.html")
    page.headers["Content-Security-Policy"] = POLICY
    return page


@blueprint.get("/docs/<name>")
def get_page_part(name: str) -> Response:
    swagger = find_spec("flask_swagger_ui")
    if name.startswith("swagger-ui") and swagger is not None and swagger.origin is not None:
        return send_from_directory(Path(swagger.origin).with_name("dist"), name)
    return send_from_directory(PAGE, name)
