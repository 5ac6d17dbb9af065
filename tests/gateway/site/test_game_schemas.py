"""Each game's own schemas, against its golden playthroughs."""

from types import SimpleNamespace
from typing import Annotated, Any, Generic, TypedDict, TypeVar

import msgspec
import pytest

from meadhall.engine import Action
from meadhall.engine.definition.annotations import OPEN_OBJECT, info_type
from meadhall.engine.records.record import write_record
from meadhall.engine.registry import game_ids, load_game
from meadhall.text.translator import ENGLISH
from meadhall.web.openapi.python_types import schemas_of
from meadhall_rules.presenter.events import show_version
from meadhall_rules.presenter.game_schemas import game_schemas
from meadhall_rules.presenter.match import fixed_fields, names_of, shared_fields, show_match, show_unavailable
from tests.engine import bidding
from tests.games.golden.pins import read_pins

T = TypeVar("T")
REASONS_EVERY = 7
MOST_UNSEEN = 6
"""Kinds of action or event too rare for the golden matches, such as `time_returned`."""


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize("game_id", game_ids())
def test_whole_matches_are_as_described(contract, document, game_id):
    game, actions, unavailable, events = load_game(game_id), {}, {}, set()
    pins = read_pins(game, game.rules_version)
    for name in pins.logs:
        for match, entry in pins.replay(game, name):
            seats = [{"player": holder.player, "name": holder.player} for holder in match.terms.seats]
            shared = shared_fields(match, match, fixed_fields(match, seats), False)
            viewers = [None, *range(len(seats))]
            # Whoever is asked, and each other viewer in turn.
            for viewer in {*match.position.to_act[:1], viewers[entry.version % len(viewers)]}:
                shown = as_sent(show_match(match, shared, viewer))
                contract.check(f"{game_id}.Match", shown)
                if shown["decision"] and entry.version % REASONS_EVERY == 0:
                    reasons = show_unavailable(match, viewer, ENGLISH, shown["names"])["items"]
                    unavailable |= {action["type"]: action for action in as_sent(reasons)}
                actions |= {action["type"]: action for action in shown["actions"]}
            for viewer in viewers:
                version = as_sent(show_version(entry, match.components, viewer, names_of(seats)))
                contract.check(f"{game_id}.MatchVersion", version)
                events |= {event["type"] for event in version["events"]}
        contract.check("Record", msgspec.json.decode(write_record(match, pins.stored(name))))
    for action in unavailable.values():
        contract.check(f"{game_id}.UnavailableAction", action)
    for action in actions.values():
        contract.check(f"{game_id}.PostedAction", action)
        contract.check(f"{game_id}.PostedAction", {name: action[name] for name in action.keys() - {"label", "info"}})
    for kind, seen in (("Action", actions), ("Event", events)):
        unseen = document["components"]["schemas"][f"{game_id}.{kind}"]["discriminator"]["mapping"].keys() - seen
        assert len(unseen) <= MOST_UNSEEN, unseen


class Cost(TypedDict):
    cost: int


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        (Cost, (Cost, False)),
        (Cost | None, (Cost, True)),
        (Annotated[dict[str, Any], Cost], (Cost, False)),
        (object, (OPEN_OBJECT, True)),
        (Any, (OPEN_OBJECT, True)),
        (None, (OPEN_OBJECT, True)),
        (dict[str, object], (OPEN_OBJECT, True)),
        ("KnownOnlyToMypy", (OPEN_OBJECT, True)),
    ],
)
def test_info_has_the_type_of_its_annotation_or_else_is_an_open_object(annotation, expected):
    class Act(Action, frozen=True):
        def info(self, state, seat) -> annotation: ...

    assert info_type(Act) == expected


def test_a_game_without_annotations_is_described(monkeypatch):
    game = bidding.BIDDING
    monkeypatch.setattr(type(game), "catalogue", lambda self, components: {"any": 1})
    monkeypatch.setattr(game.vocabulary.actions[0], "info", lambda self, state, seat: {"any": 1})
    schemas = game_schemas(SimpleNamespace(games=SimpleNamespace(by_id={game.id: game})))
    action = schemas[f"{game.id}.actions.{game.vocabulary.actions[0].__name__}"]
    assert schemas[f"{game.id}.Catalogue"] == action["properties"]["info"] == {"type": "object"}
    assert "info" not in action["required"]


class Full(msgspec.Struct, Generic[T], forbid_unknown_fields=True):
    needed: T
    plain: int = 0
    made: list[int] = []
    unset: int | msgspec.UnsetType = msgspec.UNSET


class Sparse(msgspec.Struct, omit_defaults=True):
    needed: Full[int]
    anything: object = None
    plain: int = 0


def test_a_default_is_required_only_where_it_is_always_written():
    sent, posted = (schemas_of([Sparse], str, posted=posted)[1] for posted in (False, True))
    assert sent["Sparse"]["required"] == posted["Full_int_"]["required"] == ["needed"]
    assert sent["Full_int_"]["required"] == ["needed", "plain", "made"]
    assert ("additionalProperties" in sent["Full_int_"], posted["Full_int_"]["additionalProperties"]) == (False, False)
