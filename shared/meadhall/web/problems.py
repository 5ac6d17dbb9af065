"""Errors as `application/problem+json` (RFC 9457). Every refusal is mapped to HTTP here."""

from http import HTTPStatus
from typing import Annotated, NotRequired, TypedDict

import msgspec
import structlog
from flask import Response, request
from prometheus_client import Counter
from werkzeug.exceptions import HTTPException

from meadhall.engine.errors import BadComponents, BadRecord, Conflict, Refusal
from meadhall.errors import Invalid, LimitReached, NotNow, Problem, Unauthenticated
from meadhall.presenting import about
from meadhall.streams.store import is_unavailable
from meadhall.web.outage_log import log_refusal

MEDIA_TYPE = "application/problem+json"
REFUSED = Counter("meadhall_limited_requests", "Requests refused with 429", ["limit"])
log = structlog.get_logger()


class ProblemReply(TypedDict):
    type: str
    title: str
    status: int
    code: Annotated[str, about("Stable, for programs.")]
    detail: Annotated[str, about("Names the cause, for people.")]
    errors: NotRequired[Annotated[dict[str, str], about("What is wrong, by field.")]]


def answer(error: Exception) -> Response:
    if isinstance(error, LimitReached):
        REFUSED.labels(error.limit).inc()
    problem = _problem_of(error)
    if problem.status == 503:
        log_refusal(problem, error)
    return response_to(problem)


def response_to(problem: Problem) -> Response:
    body: ProblemReply = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail.encode(errors="replace").decode(),
    }
    headers = dict(problem.headers or {})
    if isinstance(problem, Unauthenticated):
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(problem, LimitReached):
        headers["Retry-After"] = str(problem.retry_after_s)
    return Response(msgspec.json.encode({**body, **problem.extra}), problem.status, headers, content_type=MEDIA_TYPE)


def _problem_of(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Refusal) and not isinstance(error, BadRecord | BadComponents):
        return (NotNow if isinstance(error, Conflict) else Invalid)(error.code, str(error))
    if isinstance(error, HTTPException):
        return _from_werkzeug(error)
    if is_unavailable(error):
        detail = "A store is away just now. The request is safe to repeat."
        return Problem(503, "store_away", detail, {"Retry-After": "1"})
    log.error("request failed", method=request.method, path=request.path, exc_info=error)
    return Problem(500, "internal_error", "Something went wrong on the server. It has been logged.")


def _from_werkzeug(error: HTTPException) -> Problem:
    status = HTTPStatus(error.code or 500)
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    details = {
        404: f"There is nothing at {request.path[:200]}. The API is described at /docs.",
        405: f"{request.path[:200]} takes {headers.get('Allow')}, not {request.method[:20]}.",
    }
    return Problem(status.value, status.name.lower(), details.get(status) or error.description or "", headers)
