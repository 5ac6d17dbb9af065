"""Errors as `application/problem+json` (RFC 9457). Every refusal is mapped to HTTP here."""

from http import HTTPStatus
from typing import Annotated, NotRequired, TypedDict, cast

import msgspec
import structlog
from flask import Response, has_request_context, request
from prometheus_client import Counter
from werkzeug.exceptions import HTTPException
from werkzeug.routing.exceptions import WebsocketMismatch

from meadhall.engine.errors import BadComponents, BadRecord, Conflict, Refusal
from meadhall.errors import Invalid, LimitReached, NotNow, Problem, Unauthenticated
from meadhall.presenting import Moment, about
from meadhall.streams.store import is_unavailable
from meadhall.text.phrases import say
from meadhall.text.translator import ENGLISH
from meadhall.translations.languages import translator
from meadhall.web.language import request_language
from meadhall.web.outage_log import Asked, log_refusal

MEDIA_TYPE = "application/problem+json"
REFUSED = Counter("meadhall_limited_requests", "Requests refused with 429", ["limit"])
log = structlog.get_logger()


class ProblemReply(TypedDict):
    type: str
    title: str
    status: int
    code: Annotated[str, about("Stable, for programs.")]
    detail: Annotated[str, about("Names the cause, for people, in the language of the request.")]
    errors: NotRequired[Annotated[dict[str, str], about("What is wrong, by field, always in English.")]]
    until: NotRequired[Annotated[Moment, about("When a mute or a ban ends.")]]
    retry_after_s: NotRequired[Annotated[int, about("As `Retry-After`, which a socket's frame cannot have.")]]


def answer(error: Exception) -> Response:
    return response_to(problem_for(error, Asked.now()))


def problem_for(error: Exception, asked: Asked) -> Problem:
    """Also counts or logs it."""
    if isinstance(error, LimitReached):
        REFUSED.labels(error.limit).inc()
    if (problem := _problem_of(error)) is None:
        path = request.path if has_request_context() else asked.route
        log.error("request failed", method=asked.method, path=path, exc_info=error)
        return Problem(500, "internal_error", say("Something went wrong on the server. It has been logged."))
    if problem.status == 503:
        log_refusal(problem, error, asked)
    return problem


def body_of(problem: Problem, language: str | None = None) -> ProblemReply:
    """By default in the language of the present request."""
    reader = translator(language or request_language.get(), problem.game)
    detail = problem.detail if problem.phrase is None or reader is ENGLISH else reader.render(problem.phrase)
    body: ProblemReply = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": detail.encode(errors="replace").decode(),
    }
    if (wait := _headers_of(problem).get("Retry-After", "")).isdigit():
        body["retry_after_s"] = int(wait)
    return cast("ProblemReply", {**body, **problem.extra})


def response_to(problem: Problem) -> Response:
    body = msgspec.json.encode(body_of(problem))
    return Response(body, problem.status, _headers_of(problem), content_type=MEDIA_TYPE)


def _headers_of(problem: Problem) -> dict[str, str]:
    headers = dict(problem.headers or {})
    if isinstance(problem, Unauthenticated):
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(problem, LimitReached):
        headers["Retry-After"] = str(problem.retry_after_s)
    return headers


def _problem_of(error: Exception) -> Problem | None:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Refusal) and not isinstance(error, BadRecord | BadComponents):
        problem = (NotNow if isinstance(error, Conflict) else Invalid)(error.code, error.phrase or str(error))
        problem.game = error.game
        return problem
    if isinstance(error, HTTPException):
        return _from_werkzeug(error)
    if is_unavailable(error):
        detail = say("A store is away just now. The request is safe to repeat.")
        return Problem(503, "store_away", detail, {"Retry-After": "1"})
    return None


def _from_werkzeug(error: HTTPException) -> Problem:
    path = request.path[:200]
    if isinstance(error, WebsocketMismatch):
        if request.path.endswith("/socket"):
            return Problem(426, "upgrade_required", say("This is a WebSocket."), {"Upgrade": "websocket"})
        return Problem(400, "not_a_socket", say("{path} is no WebSocket. Their paths end in /socket.", path=path))
    status = HTTPStatus(error.code or 500)
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    details = {
        404: say("There is nothing at {path}. The API is described at /docs.", path=path),
        405: say(
            "{path} takes {methods}, not {given}.", path=path, methods=headers.get("Allow"), given=request.method[:20]
        ),
    }
    return Problem(status.value, status.name.lower(), details.get(status) or error.description or "", headers)
