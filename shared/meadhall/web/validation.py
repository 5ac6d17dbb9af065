"""Checks a body or a query against its marshmallow schema, and says what is wrong."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from flask import Request
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser
from webargs.multidictproxy import MultiDictProxy

from meadhall.errors import Invalid, Problem, about_field
from meadhall.presenting import OF_THE_GAME
from meadhall.text.phrases import Phrase, render, say, say_in, sentences, with_commas
from meadhall.web import language
from meadhall.web.bodies import json_body
from meadhall.web.faults import UNKNOWN_FIELD, phrase_of

MOST_ERRORS_NAMED = 10
_FIELDS_ALLOWED = say("Allowed: {fields}.")
_NO_FIELDS_ALLOWED = say_in("fields", "Allowed: none.")


def load(schema: Schema, data: Mapping[str, Any]) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        raise invalid(error.messages, schema) from None
    return loaded


def invalid(errors: Any, schema: Schema | None = None) -> Problem:
    """From marshmallow's nested messages."""
    found = dict(list(_flattened(errors, ""))[:MOST_ERRORS_NAMED])
    detail = [about_field(field, sentences(faults)) if field else sentences(faults) for field, faults in found.items()]
    if schema is not None and [UNKNOWN_FIELD] in found.values():
        known = [field.data_key or name for name, field in schema.load_fields.items()]
        detail.append(_FIELDS_ALLOWED.filled(fields=with_commas(known)) if known else _NO_FIELDS_ALLOWED)
    in_english = {field: render(sentences(faults)) for field, faults in found.items()}
    return Invalid("invalid_request", sentences(detail), errors=in_english)


def _flattened(errors: Any, path: str) -> Iterator[tuple[str, list[Phrase | str]]]:
    if isinstance(errors, Mapping):
        for key, inner in errors.items():
            yield from _flattened(inner, path if key == "_schema" else f"{path}.{str(key)[:60]}".lstrip("."))
    else:
        messages = errors if isinstance(errors, list) else [errors]
        yield path, [phrase_of(message if isinstance(message, str) else str(message)) for message in messages]


class StrictParser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION = {**FlaskParser.DEFAULT_UNKNOWN_BY_LOCATION, "json": RAISE, "query": RAISE}

    def load_json(self, req: Request, schema: Schema) -> Any:
        return json_body()

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        arguments = req.args.copy()
        arguments.poplist("ticket")  # a credential, which `callers` reads
        arguments.poplist(language.PARAMETER)
        return MultiDictProxy(arguments, schema)

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: Any) -> NoReturn:
        raise invalid(next(iter(error.messages_dict.values())), schema)  # keyed by the location


def described(description: str, of_the_game: str = "") -> dict[str, Any]:
    """A field's `metadata`, for the OpenAPI document. `of_the_game` names its shape, if that is the game's own."""
    return {"description": description} | ({OF_THE_GAME: of_the_game} if of_the_game else {})
