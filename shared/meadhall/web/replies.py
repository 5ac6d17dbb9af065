"""JSON replies, and pages of lists."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request
from flask.json.provider import JSONProvider
from werkzeug.datastructures import Headers

_encode = msgspec.json.Encoder().encode


class _JsonResponse(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """Werkzeug copies them in order to mend those of a redirect, or of a reply without a body."""
        return self.headers if self.status_code == 200 else super().get_wsgi_headers(environ)


def json_reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return _JsonResponse(_encode(value), status, headers, content_type="application/json", direct_passthrough=True)


def unless_unchanged(body: bytes, content_type: str = "application/json", etag: str | None = None) -> Response:
    """What a client may keep, but must ask about each time, since the next release may change it."""
    reply = Response(body, content_type=content_type, headers={"Cache-Control": "no-cache"})
    reply.set_etag(etag or etag_of(body), weak=True)
    reply.make_conditional(request)
    return reply


def etag_of(body: bytes) -> str:
    return hashlib.blake2b(body, digest_size=12).hexdigest()


class FastJson(JSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return _encode(obj).decode()

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        return msgspec.json.decode(s)


def list_reply(items: Iterable[object], **next_page: object) -> Response:
    """`next_page` holds the parameters by which the next page differs. On the last page it is empty, or None."""
    path = None
    if next_page and None not in next_page.values():
        kept = [(key, value) for key, value in request.args.items(multi=True) if key not in (*next_page, "ticket")]
        path = f"{request.path}?{urlencode([*kept, *next_page.items()])}"
    return json_reply({"items": list(items), "next": path})


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
