"""The conformance suite must catch the faults that it exists for."""

import pytest
from msgspec.structs import replace

from meadhall.conformance import Case, Nonconformance, check_case
from meadhall.engine import Action, Unavailable, say
from meadhall.games.king_and_assassins import GAME, game
from meadhall.games.king_and_assassins.events import town as events
from meadhall.games.king_and_assassins.rules import actions, steps


def leak_in_the_view(patch):
    view_of = game.view_of
    patch.setattr(game, "view_of", lambda state, viewer: replace(view_of(state, viewer), cards_left=tuple(state.deck)))


def leak_in_an_event(patch):
    patch.setattr(events.AssassinsChosen, "seen_by", lambda self, viewer: self)


def leak_in_who_is_asked(patch):
    patch.setattr(steps.KingsTurn, "asks", lambda self, state: (0,) if "citizen-1" in state.assassins else (0, 1))
    offer = steps.KingsTurn.offer
    patch.setattr(steps.KingsTurn, "offer", lambda self, state, seat: offer(self, state, 0))


def imagine_without_varying(patch):
    view_of = game.view_of
    patch.setattr(game, "view_of", lambda state, viewer: view_of(state, 1))


def change_state_outside_apply(patch):
    decide = steps.KingsTurn.decide

    def sloppy(self, state, seat, action, chance):
        state.wounds = 1
        return decide(self, state, seat, action, chance)

    patch.setattr(steps.KingsTurn, "decide", sloppy)


def lose_a_component(patch):
    patch.setattr(events.CitizenCaptured, "apply", lambda self, state: state.remove(self.target))


def keep_more_than_plain_data(patch):
    class Fussy(list):
        def __eq__(self, other):
            return isinstance(other, Fussy) and list(self) == list(other)

    patch.setattr(events.CardsShuffled, "apply", lambda self, state: setattr(state, "deck", Fussy(self.order)))


def explaining(explain):
    """The fault of a king's turn that says this of what is unavailable."""
    return lambda patch: patch.setattr(steps.KingsTurn, "unavailable", lambda self, state, seat: explain(state))


def warning(warn):
    return lambda patch: patch.setattr(actions.EndTurn, "warning", lambda self, state, seat: warn(state))


def wounding(state):
    state.wounds += 1


class Excuse(Action, frozen=True, tag="excuse"):
    reason: str


class Stray(Action, frozen=True, tag="stray"):
    pass


WOUND, NO = actions.Wound("king"), say("No.")
EXPLANATION_FAULTS = {
    "is on offer, and is called unavailable": explaining(lambda state: [Unavailable(actions.EndTurn(), NO)]),
    "a reason is not a phrase": explaining(lambda state: [Unavailable(WOUND, "No.")]),
    "a text or label is empty": explaining(lambda state: [Unavailable(WOUND, say(" "))]),
    "label is empty": warning(lambda state: say("")),
    "1001 actions are called unavailable": explaining(lambda state: [Unavailable(WOUND, NO)] * 1001),
    "has a field named reason": explaining(lambda state: [Unavailable(Excuse("fog"), NO)]),
    "changes in JSON": explaining(lambda state: [Unavailable(Stray(), NO)]),
    "another list of reasons": explaining(lambda state: [Unavailable(WOUND, say("{a}", a=list(state.assassins)))]),
    "another list of warnings": warning(lambda state: say("{a}", a=list(state.assassins))),
    "a reason changed the state": explaining(wounding),
    "a warning changed the state": warning(wounding),
}
FAULTS = {
    keep_more_than_plain_data: "another way in a copy",
    leak_in_the_view: "another view",
    leak_in_an_event: "learns a secret",
    leak_in_who_is_asked: "from who is asked",
    imagine_without_varying: "another view|never varies",
    change_state_outside_apply: "only `apply` may change",
    lose_a_component: "appeared or vanished",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(fault, monkeypatch):
    fault(monkeypatch)
    with pytest.raises(Nonconformance, match=FAULTS[fault]):
        check_case(Case(GAME, 2, {}), shorten=False)


@pytest.mark.parametrize("complaint", EXPLANATION_FAULTS)
def test_a_faulty_reason_or_warning_is_found(complaint, monkeypatch):
    EXPLANATION_FAULTS[complaint](monkeypatch)
    with pytest.raises(Nonconformance, match=complaint):
        check_case(Case(GAME, 2, {}), shorten=False)
