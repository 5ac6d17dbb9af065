"""Warnings and reasons as they are sent, and games that had their own use for the hooks' names."""

import pytest

from meadhall.engine import Action, Step, Unavailable, Who, say
from meadhall.engine.definition.explanations import unavailable_to, warning_of
from meadhall.games.king_and_assassins.rules.actions import EndTurn, Wound
from meadhall.games.king_and_assassins.rules.steps import KingsTurn
from meadhall.text.translator import ENGLISH
from meadhall_rules.presenter.match import fixed_fields, shared_fields, show_match, show_unavailable
from tests.engine.tables import at_kings_turn

SEATS = [{"player": "p0", "name": "Ada"}, {"player": "p1", "name": "Bo"}]


def shown(match, viewer):
    return show_match(match, shared_fields(match, match, fixed_fields(match, SEATS), False), viewer)


def test_a_warning_stands_beside_its_action_and_not_in_it(monkeypatch):
    match = at_kings_turn().match
    monkeypatch.setattr(EndTurn, "warning", lambda self, state, seat: say("{who} is idle.", who=Who(seat)))
    reply = shown(match, 0)
    [place] = [warning["action"] for warning in reply["warnings"] if warning["text"] == "Ada is idle."]
    assert reply["actions"][place] == {"type": "end_turn", "label": "End the turn"}
    assert ["warnings" in shown(match, viewer) for viewer in (1, None)] == [False, False]


def test_reasons_are_for_the_seat_that_is_asked(monkeypatch):
    table = at_kings_turn()
    item = Unavailable(Wound("king"), say("{who} is no assassin.", who=Who(0)))
    monkeypatch.setattr(KingsTurn, "unavailable", lambda self, state, seat: [item])
    king, *others = (show_unavailable(table.match, viewer, ENGLISH, ["Ada", "Bo"]) for viewer in (0, 1, None))
    items = [{"type": "wound", "figure": "king", "reason": "Ada is no assassin."}]
    assert king == {"decision": table.decision(0), "version": 2, "items": items, "next": None}
    assert others == [{"decision": None, "version": 2, "items": [], "next": None}] * 2


OWN_USES = {
    "a field": lambda name: {"__annotations__": {name: str}, name: "fog"},
    "a constant": lambda name: {name: 3},
    "a property": lambda name: {name: property(lambda self: 1 / 0)},
    "a static method": lambda name: {name: staticmethod(lambda card, state, seat: 1 / 0)},
    "a method of other things": lambda name: {name: lambda self, state, card: 1 / 0},
    "a method that gives a flag": lambda name: {name: lambda self, state, seat: True},
    "a method that gives cards": lambda name: {name: lambda self, state, seat: ["ace"]},
}


@pytest.mark.parametrize("use", OWN_USES.values(), ids=OWN_USES)
def test_a_games_own_member_of_the_same_name_is_left_alone(use):
    position = at_kings_turn().match.position
    action = type(Action)("Own", (Action,), use("warning"), frozen=True)()
    position.steps = (type(Step)("Own", (Step,), use("unavailable"), frozen=True)(),)
    assert (warning_of(action, position.state, 0), unavailable_to(position, 0)) == (None, [])
