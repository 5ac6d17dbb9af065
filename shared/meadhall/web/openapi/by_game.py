"""Ties the parts of a schema that are a game's own to one game."""

from collections.abc import Sequence
from copy import deepcopy

from meadhall.presenting import OF_THE_GAME
from meadhall.web.openapi.json_schema import Schema, reference, referred_to, union_by, within


def split_by_game(schemas: dict[str, Schema], games: Sequence[str]) -> dict[str, Schema]:
    """A schema with fields marked `of_the_game` becomes a union of one `<game>.<Name>` for each game.

    That needs something that tells the game: a field `game`, or a reference to a schema that has one. Otherwise a
    marked field takes that part of any game.
    """
    marked = {name: schema for name, schema in schemas.items() if any(OF_THE_GAME in one for one in within(schema))}
    naming = {name for name, schema in marked.items() if "game" in schema["properties"]}
    tied = naming | {name for name, schema in marked.items() if naming & set(map(referred_to, within(schema)))}
    split = dict(schemas)
    for name, schema in marked.items():
        if name not in tied:
            split[name] = _filled_in(schema, "", set())
            continue
        names = {game: f"{game}.{name}" for game in games}
        for game, own in names.items():
            split[own] = _filled_in(schema, f"{game}.", tied)
            if name in naming:
                split[own]["properties"]["game"] = {"type": "string", "enum": [game]}
        split[name] = union_by("game", names) if name in naming else {"anyOf": list(map(reference, names.values()))}
    return split


def _filled_in(template: Schema, prefix: str, tied: set[str]) -> Schema:
    filled = deepcopy(template)
    for schema in within(filled):
        if referred_to(schema) in tied:
            schema |= reference(prefix + referred_to(schema))
        elif OF_THE_GAME in schema:
            part, may_be_null = reference(prefix + schema.pop(OF_THE_GAME)), "null" in schema.pop("type", ())
            schema.pop("additionalProperties", None)
            schema |= {"anyOf": [part, {"type": "null"}]} if may_be_null else part
    return filled
