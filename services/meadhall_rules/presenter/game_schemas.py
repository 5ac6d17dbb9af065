"""JSON Schemas of what is each game's own, named `<game>.<Name>`, and the unions of those over all games."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Annotated, Any

from meadhall.engine import AnyGame
from meadhall.engine.definition.annotations import catalogue_type, info_type, known_by
from meadhall.engine.definition.parts import tag_of
from meadhall.engine.definition.vocabulary import union_of
from meadhall.engine.log.entries import StoredEntry
from meadhall.engine.log.notices import ENGINE_NOTICES
from meadhall.runtime import Runtime
from meadhall.web.openapi.json_schema import Schema, reference, referred_to, union_by, within
from meadhall.web.openapi.python_types import schemas_of

_OF_ANY_GAME = ("Options", "View", "Step", "Action", "PostedAction", "UnavailableAction", "Event")
_TEXT = {"type": "string", "description": "For people."}
_REASON = {"type": "string", "description": "Why it is not on offer, for people."}
_Stored = Annotated[Any, known_by("type")]
"""An action, event or step in a record, which has the shape of the rules version that wrote it."""
_ENTRY = StoredEntry[_Stored, _Stored, _Stored]


def game_schemas(runtime: Runtime) -> Mapping[str, Any]:
    games = runtime.games.by_id.values()
    schemas = {kind: {"anyOf": [reference(f"{game.id}.{kind}") for game in games]} for kind in _OF_ANY_GAME}
    # A generic class's name goes on with those of its parameters.
    [entry], parts = schemas_of([_ENTRY], lambda name: f"stored.{name.partition('_')[0]}")
    schemas |= parts
    for game in games:
        schemas |= _GameSchemas(game).all() | {f"{game.id}.Entry": entry}
    return schemas


class _GameSchemas:
    """An infix, such as `types`, keeps a game's own class named, say, Event apart from the union of that name."""

    def __init__(self, game: AnyGame) -> None:
        self._game, words = game, game.vocabulary
        self._notices = (*words.notices, *ENGINE_NOTICES)
        self._infos = {action: info for action in words.actions if (info := info_type(action))}
        self._wholes = {
            "Options": game.options_type,
            "View": game.view_type,
            "Step": union_of(words.steps),
            "Catalogue": catalogue_type(game),
            "StoredComponents": game.components_type,
        }
        self._parts: dict[str, Schema] = {}
        infos = [info.type for info in self._infos.values()]
        self._sent = self._describe([*self._wholes.values(), *words.actions, *self._notices, *infos], "types")
        self._posted = self._describe([game.options_type, *words.actions], "posted")

    def all(self) -> dict[str, Schema]:
        actions = self._game.vocabulary.actions
        kinds = {kind: self._sent[whole] for kind, whole in self._wholes.items()} | {
            "PostedOptions": self._posted[self._game.options_type],
            "Action": _by_type({action: self._offered_action(action) for action in actions}),
            "PostedAction": _by_type({action: self._posted_action(action) for action in actions}),
            "UnavailableAction": _by_type({action: self._unavailable_action(action) for action in actions}),
            "Event": _by_type({notice: self._event(notice) for notice in self._notices}),
        }
        return self._with_their_parts({f"{self._game.id}.{kind}": schema for kind, schema in kinds.items()})

    def _describe(self, types: list[Any], infix: str) -> dict[Any, Schema]:
        roots, parts = schemas_of(types, f"{self._game.id}.{infix}.{{}}".format, posted=infix == "posted")
        self._parts |= parts
        return dict(zip(types, roots, strict=True))

    def _offered_action(self, action: Any) -> str:
        always = ["label", "info"] if action in self._infos and not self._infos[action].may_be_none else ["label"]
        return self._extended(self._sent[action], "actions", self._beside(action), always)

    def _posted_action(self, action: Any) -> str:
        return self._extended(self._posted[action], "posted_actions", self._beside(action), ())

    def _unavailable_action(self, action: Any) -> str:
        return self._extended(self._sent[action], "unavailable_actions", {"reason": _REASON}, ["reason"])

    def _event(self, notice: Any) -> str:
        return self._extended(self._sent[notice], "events", {"text": _TEXT}, ["text"])

    def _beside(self, action: Any) -> dict[str, Schema]:
        return {"label": _TEXT} | ({"info": self._sent[self._infos[action].type]} if action in self._infos else {})

    def _extended(self, plain: Schema, infix: str, fields: dict[str, Schema], required: Iterable[str]) -> str:
        """Adds a copy with more fields, and names it. The class may also be nested in another, and is plain there."""
        part = self._parts[referred_to(plain)]
        name = f"{self._game.id}.{infix}.{referred_to(plain).removeprefix(f'{self._game.id}.').partition('.')[2]}"
        more = {"properties": part["properties"] | fields, "required": [*dict.fromkeys([*part["required"], *required])]}
        self._parts[name] = deepcopy(part | more)
        return name

    def _with_their_parts(self, schemas: dict[str, Schema]) -> dict[str, Schema]:
        pending = list(schemas.values())
        while pending:
            for name in map(referred_to, within(pending.pop())):
                if name and name not in schemas:
                    schemas[name] = self._parts[name]
                    pending.append(schemas[name])
        return schemas


def _by_type(names: Mapping[Any, str]) -> Schema:
    return union_by("type", {tag_of(kind): name for kind, name in names.items()})
