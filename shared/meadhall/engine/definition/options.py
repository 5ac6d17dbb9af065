"""Reading a table's player count and options, with refusals that name the allowed values."""

import json
from collections.abc import Mapping
from typing import Any

import msgspec

from meadhall.engine.definition.state import Options
from meadhall.engine.errors import BadSetup
from meadhall.text.phrases import Phrase, either, say, sentences, with_commas


def read_options(
    game_name: str, options_type: type[Options], counts: range, players: int, given: Mapping[str, object] | None
) -> Options:
    if players not in counts:
        raise BadSetup(
            say(
                "{game} takes {counts} players, not {given}.",
                game=game_name,
                counts=either(list(counts)),
                given=players,
            )
        )
    schemas = option_schemas(options_type)
    for key, value in (given or {}).items():
        if key not in schemas:
            raise BadSetup(_unknown(game_name, key, list(schemas)))
        try:
            msgspec.convert({key: value}, options_type)
        except (msgspec.ValidationError, UnicodeError):
            wrong = say("Option {option} must be {allowed}, not {given}.", option=key, given=_quoted(value))
            raise BadSetup(wrong.filled(allowed=_allowed(schemas[key]))) from None
    return msgspec.convert(dict(given or {}), options_type)


def option_schemas(options_type: type[Options]) -> dict[str, dict[str, Any]]:
    """A JSON Schema for each option, with its default."""
    definitions = msgspec.json.schema(options_type)["$defs"]
    return dict(definitions[options_type.__name__]["properties"])


def single_changes(options_type: type[Options]) -> list[dict[str, object]]:
    """Each other value of each option that lists its values."""
    changes: list[dict[str, object]] = []
    for name, schema in option_schemas(options_type).items():
        values = [False, True] if schema.get("type") == "boolean" else schema.get("enum", [])
        changes += [{name: value} for value in values if value != schema.get("default")]
    return changes


def _unknown(game_name: str, key: str, known: list[str]) -> Phrase:
    unknown = say("{game} has no option {option}.", game=game_name, option=_quoted(key))
    others = say("Its options are: {options}.", options=with_commas(known)) if known else say("It takes no options.")
    return sentences([unknown, others])


def _allowed(schema: Mapping[str, Any]) -> Phrase:
    if "anyOf" in schema:
        return either([_allowed(branch) for branch in schema["anyOf"] if branch.get("type") != "null"])
    if "enum" in schema:
        return either([json.dumps(value) for value in schema["enum"]])
    if "minimum" in schema and "maximum" in schema:
        return say("a whole number from {min} to {max}", min=schema["minimum"], max=schema["maximum"])
    if items := schema.get("prefixItems"):
        return say("a list of {length}, each {allowed}", length=len(items), allowed=_allowed(items[0]))
    return (
        either(["true", "false"])
        if schema.get("type") == "boolean"
        else say("of type {type}", type=str(schema.get("type")))
    )


def _quoted(value: object) -> str:
    return json.dumps(value, default=str)[:60]
