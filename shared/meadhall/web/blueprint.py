"""The blueprint of every API route."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import flask_smorest

from meadhall.web.bodies import MAX_BODY_BYTES, raw_body
from meadhall.web.openapi.reply_schemas import ReplySchemas
from meadhall.web.validation import StrictParser

View = TypeVar("View")
_MORE_PARAMETERS = "more_parameters"


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """No route runs before the request's whole body is there, even one that has no use for it.

    `arguments` refuses unknown fields and parameters with a problem reply.
    """

    ARGUMENTS_PARSER = StrictParser()

    def __init__(self, *args: Any, most_body_bytes: int = MAX_BODY_BYTES, schema_prefix: str = "", **kwargs: Any):
        super().__init__(*args, **kwargs)
        self.reply_schemas = ReplySchemas(schema_prefix)
        self.before_request(partial(_receive_body, most_body_bytes))
        self._prepare_doc_cbks.append(_add_parameters)

    def doc(self, **document: Any) -> Callable[[View], View]:
        """flask-smorest's own wraps the route, and so costs every request. Here the route just takes on its notes.

        `parameters` are added to those of `arguments`, where flask-smorest would put them in their place.
        """
        parameters = document.pop("parameters", ())

        def decorate(view: View) -> View:
            notes = vars(flask_smorest.Blueprint.doc(**document)(view))
            vars(view).update({name: note for name, note in notes.items() if name != "__wrapped__"})
            notes["_apidoc"].setdefault(_MORE_PARAMETERS, []).extend(parameters)
            return view

        return decorate

    def replies(
        self,
        shape: type | None = None,
        *,
        status: int = 200,
        description: str = "",
        listed: bool = False,
        files: Iterable[str] = (),
        headers: Iterable[str] = (),
    ) -> Callable[[View], View]:
        """Documents a reply by the type that the route really sends: JSON of that shape, a page of such, or files."""
        response = self.reply_schemas.response(status, description, shape, listed, files, headers)
        return self.doc(responses={str(status): response})

    def socket(self, *, sends: Sequence[type], takes: Sequence[type]) -> Callable[[View], View]:
        """Documents a WebSocket by the types of its frames."""
        return self.doc(responses={"101": self.reply_schemas.socket(sends, takes)})

    if TYPE_CHECKING:  # flask-smorest has no types of its own

        def route(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def arguments(self, schema: Any, **options: Any) -> Callable[[View], View]: ...
        def response(self, status: int, schema: Any = None, **options: Any) -> Callable[[View], View]: ...
        def alt_response(self, status: int, response: Any = None, **options: Any) -> Callable[[View], View]: ...


def _add_parameters(operation: dict[str, Any], notes: dict[str, Any], **_: Any) -> dict[str, Any]:
    if more := notes.get(_MORE_PARAMETERS):
        operation["parameters"] = [*operation.get("parameters", ()), *more]
    return operation


def _receive_body(most_bytes: int) -> None:
    raw_body(most_bytes=most_bytes)
